// Turns messages into text, through Fluent.

import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  type FluentVariable,
  type Scope,
} from '@fluent/bundle';
import type { Variables } from './generated/variables.js';

export type MessageId = keyof Variables;

/** What a message's variable can hold. A nested message is a name or a noun phrase. */
export type Value =
  string | number | bigint | Message | { and: readonly Value[] } | { or: readonly Value[] };

/** Something to say, in no language yet. It is plain data, so the state can hold it. */
export type Message = readonly [id: MessageId, values: Values];
type Values = Readonly<Record<string, Value>>;

/** The compiler refuses a message that English lacks, or one without its variables. */
export type Phrase<Id extends MessageId> = [Variables[Id]] extends [never]
  ? [id: Id]
  : [id: Id, values: Record<Variables[Id], Value>];

export function message<Id extends MessageId>(...[id, values]: Phrase<Id>): Message {
  return [id, values ?? {}];
}

/** The start of a text that is quoted back to whoever wrote it. */
export function shortened(text: string, max = 40): string {
  const start = [...text.slice(0, 2 * max)].slice(0, max).join('');
  return start === text ? text : `${start}…`;
}

export interface Catalogue {
  locale: string;
  listLocale?: string;
  /** With the reader's region, on which the separators in numbers depend. */
  numberLocale?: string;
  /** For the numbers whose messages give no options of their own. */
  numberOptions?: Intl.NumberFormatOptions;
  /** Fluent sources. Each is parsed only when a message is not in those before it. */
  files: string[];
}

/** A number with a true minus sign, and all the digits of a bigint. */
class Numeral extends FluentNumber {
  constructor(
    private readonly exact: number | bigint,
    options?: Intl.NumberFormatOptions,
  ) {
    super(Number(exact), options);
  }

  override toString(scope: Scope): string {
    const format = scope.memoizeIntlObject(Intl.NumberFormat, this.opts);
    return format.format(this.exact).replace('-', '−');
  }
}

const FUNCTIONS: Record<string, FluentFunction> = {
  /** As NUMBER, with all the options of `Intl.NumberFormat`. */
  NUMERAL: ([number], options) => {
    const entries = Object.entries(options).map(([name, value]) => [name, value.valueOf()]);
    return new Numeral(number?.valueOf() as number, Object.fromEntries(entries));
  },
  CAPITALISED: ([text]) => `${text}`.replace(/^./u, (first) => first.toUpperCase()),
};

const HAN_MEETS_LATIN = /^(\p{sc=Han}\w|\w\p{sc=Han})$/u;

export class Words {
  readonly locale: string;
  readonly #bundle: FluentBundle;
  readonly #unparsed: string[];
  readonly #listLocale: string;
  readonly #numberOptions?: Intl.NumberFormatOptions;

  /** @param fallback for the messages that the catalogue lacks, or has with a fault */
  constructor(
    { locale, listLocale = locale, numberLocale = locale, numberOptions, files }: Catalogue,
    private readonly fallback?: Words,
  ) {
    this.locale = locale;
    // Isolation marks would end up in copied text and in the functions' messages.
    this.#bundle = new FluentBundle(numberLocale, { functions: FUNCTIONS, useIsolating: false });
    this.#unparsed = [...files];
    this.#listLocale = listLocale;
    this.#numberOptions = numberOptions;
  }

  /** Adds the Fluent sources of a part that has just been loaded. */
  add(...files: string[]): void {
    this.#unparsed.push(...files);
  }

  readonly say: {
    <Id extends MessageId>(...phrase: Phrase<Id>): string;
    (...message: Message): string;
  } = (id: MessageId, values: Values = {}): string => {
    const entries = Object.entries(values).map(([name, value]) => [name, this.#variable(value)]);
    return this.#format(id, Object.fromEntries(entries));
  };

  number(value: number | bigint): string {
    return this.say('number', { value });
  }

  /** A typed whole number without this locale's digits and group separators: `17.868` gives `17868`. */
  plainNumber(text: string): string {
    const format = new Intl.NumberFormat(this.#bundle.locales);
    const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
    const latin = text.replace(
      /\p{Nd}/gu,
      (digit) => `${digits.includes(digit) ? digits.indexOf(digit) : digit}`,
    );
    const group = format.formatToParts(1e6).find(({ type }) => type === 'group')?.value ?? ',';
    const grouped = latin.replaceAll(group, '_');
    return /^\D*\d{1,3}(_\d{3})+\s*$/.test(grouped) ? grouped.replaceAll('_', '') : latin;
  }

  /** One after another, as a paragraph. */
  sentences(messages: Message[]): string {
    const texts = messages.map((each) => this.say(...each));
    return texts.length > 0
      ? texts.reduce((first, second) => this.say('two-sentences', { first, second }))
      : '';
  }

  #format(id: MessageId, variables: Record<string, FluentVariable>): string {
    const { fallback } = this;
    while (!this.#bundle.hasMessage(id) && this.#unparsed.length > 0)
      this.#bundle.addResource(new FluentResource(this.#unparsed.shift() as string));
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!fallback) return this.#bundle.formatPattern(pattern ?? id, variables);
    const errors: Error[] = [];
    const text = pattern && this.#bundle.formatPattern(pattern, variables, errors);
    if (errors.length > 0) console.warn(`n-queens: the message ${id} in ${this.locale}: ${errors}`);
    return text && errors.length === 0 ? text : fallback.#format(id, variables);
  }

  #variable(value: Value): FluentVariable {
    if (typeof value === 'string') return value;
    if (typeof value !== 'object') return new Numeral(value, this.#numberOptions);
    if ('and' in value) return this.#list('conjunction', value.and);
    if ('or' in value) return this.#list('disjunction', value.or);
    return this.say(...value);
  }

  #list(type: Intl.ListFormatType, items: readonly Value[]): string {
    const texts = items.map((value) => this.say('number', { value }));
    const parts = new Intl.ListFormat(this.#listLocale, { type }).formatToParts(texts);
    // Chinese sets a space between its own letters and digits or Latin ones, and `Intl` sets none.
    const spaced = (text: string, next: string) =>
      HAN_MEETS_LATIN.test(`${text.at(-1)}${next[0]}`) && text ? `${text} ${next}` : text + next;
    return parts.map(({ value }) => value).reduce(spaced, '');
  }
}
