// Writes the events of protocol.ts. The tracers that are written in TypeScript share it.

import { COLUMN_BITS, type Ending, EVENTS } from './protocol.js';
import type { Reporter } from './reporter.js';

/**
 * Chunks of events start small and double up to this size, so that a program that hangs early has
 * still sent its first steps.
 */
const MAX_CHUNK = 40_000;
const MAX_CHUNK_CHARACTERS = 200_000;

/** Thrown to unwind the program after the run's ending has been sent. */
export class Ended {}

/** One call. `Variable` is what a tracer keeps for each variable of the call. */
export class Frame<Variable> {
  readonly depth: number;
  site?: number;
  result: unknown;
  variables?: Map<number, Variable>;

  constructor(
    readonly id: number,
    public caller?: Frame<Variable>,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
  }
}

export class EventLog<Variable> {
  readonly top: Frame<Variable> = new Frame(0);
  running: Frame<Variable> = this.top;
  events: number[] = [];
  #frames = 1;
  #chunk = 16;
  readonly #textIds = new Map<string | number, number>();
  #newTexts: string[] = [];
  #newCharacters = 0;

  constructor(readonly reporter: Reporter) {}

  intern(text: string | number): number {
    const known = this.#textIds.get(text);
    if (known !== undefined) return known;
    const written = `${text}`;
    this.#newTexts.push(written);
    this.#newCharacters += written.length;
    if (this.#newCharacters > MAX_CHUNK_CHARACTERS) this.#chunk = 0;
    return this.#textIds.set(text, this.#textIds.size).size - 1;
  }

  end(ending: Ending): void {
    this.#flush();
    this.reporter.end(ending);
  }

  /** Ends the run from inside the program. */
  stop(ending: Ending): never {
    this.end(ending);
    throw new Ended();
  }

  get runningLine(): number | undefined {
    const { site } = this.running;
    return site && site >> COLUMN_BITS;
  }

  print(text: string, channel: number): void {
    const shortened = text.slice(0, this.reporter.limits.output + 1);
    this.events.push(EVENTS.print, this.intern(shortened), channel);
    this.#flushIfDue();
  }

  enter(): void {
    this.events.push(EVENTS.enter);
  }

  endOfInput(): void {
    this.events.push(EVENTS.endOfInput);
  }

  line(site: number): void {
    this.running.site = site;
    this.events.push(site);
  }

  /** Like `line`, for a statement that may run many times without a call in between. */
  turn(site: number): void {
    this.line(site);
    this.#flushIfDue();
  }

  call(name: number, first: number, last: number): Frame<Variable> {
    if (this.running.depth >= this.reporter.limits.depth)
      this.stop({ kind: 'limit', limit: 'depth' });
    this.#flushIfDue();
    this.events.push(EVENTS.call, name, first, last);
    this.running = new Frame(this.#frames++, this.running);
    return this.running;
  }

  /** @param result the id of the return value's text */
  return(result: number): void {
    this.running = this.running.caller as Frame<Variable>;
    this.events.push(EVENTS.return, result);
  }

  #flushIfDue(): void {
    if (this.events.length > this.#chunk) this.#flush();
  }

  #flush(): void {
    this.reporter.send(new Int32Array(this.events), this.#newTexts);
    this.#chunk = Math.min(2 * this.#chunk + 16, MAX_CHUNK);
    [this.events, this.#newTexts, this.#newCharacters] = [[], [], 0];
  }
}
