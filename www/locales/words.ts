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

/** A message that has not been translated yet. It is plain data, so the state can hold it. */
export type Message = readonly [id: MessageId, values: Values];
type Values = Readonly<Record<string, Value>>;

/** Makes it a compile error to use a message that English lacks, or to omit its variables. */
export type Phrase<Id extends MessageId> = [Variables[Id]] extends [never]
  ? [id: Id]
  : [id: Id, values: Record<Variables[Id], Value>];

export function message<Id extends MessageId>(...[id, values]: Phrase<Id>): Message {
  return [id, values ?? {}];
}

/** Truncates user input, for quoting in a message. */
export function shortened(text: string, max = 40): string {
  const start = [...text.slice(0, 2 * max)].slice(0, max).join('');
  return start === text ? text : `${start}…`;
}

export interface Catalogue {
  locale: string;
  listLocale?: string;
  /** A locale that includes the reader's region, which determines the separators in numbers. */
  numberLocale?: string;
  /** The default options, for numbers whose message specifies none. */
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
  /** Like Fluent's NUMBER, but accepts all the options of `Intl.NumberFormat`. */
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

  /** @param fallback used for messages that are missing from the catalog or fail to format */
  constructor(
    { locale, listLocale = locale, numberLocale = locale, numberOptions, files }: Catalogue,
    private readonly fallback?: Words,
  ) {
    this.locale = locale;
    // Unicode bidi isolation marks would end up in copied text and in the functions' messages.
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

  /**
   * Converts a whole number typed in this locale to ASCII digits without group separators. For
   * example, `17.868` gives `17868` in Spanish.
   */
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

  /** Formats messages and joins them into a paragraph. */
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
    // Chinese puts a space between Han characters and digits or Latin letters. `Intl` does not.
    const spaced = (text: string, next: string) =>
      HAN_MEETS_LATIN.test(`${text.at(-1)}${next[0]}`) && text ? `${text} ${next}` : text + next;
    return parts.map(({ value }) => value).reduce(spaced, '');
  }
}
