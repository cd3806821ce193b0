// Standard input, in the ways that scripts read it.

import type { Timers } from './timers.js';

type Listener = (text?: string) => void;

/** The program has asked for a line after the last. */
export class OutOfInput {}

class Emitter {
  // Not a #private field, because the program accesses this object through a proxy.
  private readonly listeners = new Map<string, Listener[]>();

  constructor(private readonly onListen: (event: string) => void) {}

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    this.onListen(event);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isDone = false;
    return this.on(event, (text) => {
      if (!isDone) listener(text);
      isDone = true;
    });
  }

  emit(event: string, text?: string): void {
    for (const listener of this.listeners.get(event) ?? []) listener(text);
  }
}

const doNothing = () => {};

export class Input {
  #rest: string;

  /** @param ask prints a prompt */
  constructor(
    text: string,
    private readonly timers: Timers,
    private readonly ask: (question: string) => void,
  ) {
    this.#rest = text;
  }

  readAll(): string {
    const text = this.#rest;
    this.#rest = '';
    return text;
  }

  readLine(question: unknown = ''): string {
    if (question) this.ask(`${question}`);
    if (!this.#rest) throw new OutOfInput();
    const [line = ''] = this.#rest.split('\n', 1);
    this.#rest = this.#rest.slice(line.length + 1);
    return line;
  }

  /** `process.stdin` */
  stream(): object {
    let isFlowing = false;
    const stream: Emitter = new Emitter(() => {
      if (isFlowing) return;
      isFlowing = true;
      this.timers.add(() => {
        stream.emit('readable');
        if (this.#rest) stream.emit('data', this.readAll());
        stream.emit('end');
        stream.emit('close');
      });
    });
    const same = () => stream;
    const read = () => this.readAll() || null;
    return Object.assign(stream, { fd: 0, read, setEncoding: same, resume: same, pause: same });
  }

  /** Emulates `createInterface` of both `readline` and `readline/promises`. */
  createInterface(): object {
    let isOpen = true;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      lines.emit('close');
    };
    const next = () => {
      if (!isOpen || !this.#rest) return close();
      this.timers.add(next);
      lines.emit('line', this.readLine());
    };
    const lines: Emitter = new Emitter((event) => event === 'line' && this.timers.add(next));
    const question = (text: string, listener?: Listener) =>
      new Promise((resolve) => this.timers.add(() => (listener ?? resolve)(this.readLine(text))));
    const nextLine = async () => (this.#rest ? { value: this.readLine() } : { done: true });
    const iterator = { next: nextLine, [Symbol.asyncIterator]: () => iterator };
    return Object.assign(lines, {
      close,
      question,
      prompt: doNothing,
      setPrompt: doNothing,
      pause: doNothing,
      [Symbol.asyncIterator]: () => iterator,
    });
  }
}
