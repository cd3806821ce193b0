// Standard input and output.

import { current, type JavaArray, JavaObject, Throwable } from './objects.js';
import { format } from './strings.js';

/** The size of a `BufferedWriter`'s buffer. */
const BUFFER_CHARACTERS = 8192;

export class Output extends JavaObject {
  override className = 'PrintStream';
  #buffer = '';
  #isClosed = false;

  /** @param isBuffered a program that never flushes such an output prints nothing */
  constructor(
    private readonly target: Output | number,
    private readonly isBuffered = false,
  ) {
    super();
  }

  print(text: string): void {
    if (!this.#isClosed) this.#buffer += text;
    if (!this.isBuffered || this.#buffer.length > BUFFER_CHARACTERS) this.flush();
  }

  println(text = ''): void {
    this.print(`${text}\n`);
  }

  printf(pattern: string, values: JavaArray): this {
    this.print(format(pattern, values));
    return this;
  }

  flush(): void {
    const { target } = this;
    if (typeof target !== 'number') {
      target.print(this.#buffer);
      target.flush();
    } else if (this.#buffer) current.recorder.print(this.#buffer, target);
    this.#buffer = '';
  }

  close(): void {
    this.flush();
    this.#isClosed = true;
    if (typeof this.target !== 'number') this.target.close();
  }
}

export function parseInteger(text: string, bits: number): bigint {
  const number = /^[-+]?\d+$/.test(text) ? BigInt(text) : undefined;
  if (number === undefined || BigInt.asIntN(bits, number) !== number)
    throw new Throwable('NumberFormatException', `For input string: "${text}"`);
  return number;
}

/** Every `Scanner` and reader shares this one position, as they do at a keyboard. */
export class Input extends JavaObject {
  override className = 'Scanner';

  constructor(private rest: string) {
    super();
  }

  /** Returns whether the pattern matches, and notes if the program has seen the end. */
  #has(pattern: RegExp): boolean {
    if (!this.rest.trim() && !pattern.test(this.rest)) current.recorder.endOfInput();
    return pattern.test(this.rest);
  }

  #take(pattern: RegExp): string {
    const [whole, text] = pattern.exec(this.rest) ?? [];
    const { recorder } = current;
    if (!whole) recorder.stop({ kind: 'outOfInput', line: recorder.runningLine });
    this.rest = this.rest.slice(whole?.length);
    return text as string;
  }

  hasNext(): boolean {
    return this.#has(/\S/);
  }

  hasNextInt(): boolean {
    return this.#has(/^\s*[-+]?\d+(\s|$)/);
  }

  hasNextLine(): boolean {
    return this.#has(/[\s\S]/);
  }

  next(): string {
    return this.#take(/^\s*(\S+)/);
  }

  nextLong(): bigint {
    if (this.hasNext() && !this.hasNextInt()) throw new Throwable('InputMismatchException');
    return BigInt(this.next());
  }

  nextInt(): number {
    return Number(this.nextLong());
  }

  nextLine(): string {
    return this.#take(/^(.*)\n?/);
  }

  readLine(): string | null {
    return this.hasNextLine() ? this.nextLine() : null;
  }

  close(): void {}
}

export class StringTokenizer extends JavaObject {
  override className = 'StringTokenizer';
  readonly #tokens: string[];

  constructor(text: string) {
    super();
    this.#tokens = text.match(/\S+/g) ?? [];
  }

  hasMoreTokens(): boolean {
    return this.#tokens.length > 0;
  }

  nextToken(): string {
    if (!this.hasMoreTokens()) throw new Throwable('NoSuchElementException');
    return this.#tokens.shift() as string;
  }
}
