// The worker's end of the protocol, for every language.

import {
  DEVICE_MEMORY,
  type Ending,
  EVENTS,
  type Files,
  type Job,
  type Reply,
  type Request,
  type Source,
  type TracerLimits,
} from './protocol.js';

/** How many operands each event has, by its negated number. */
const OPERANDS = [0, 3, 1, 1, 3, 3, 2, 2, 0, 0, 3, 0];
/** The events that are still sent after the recording has ended. */
const UNRECORDED: number[] = [EVENTS.print, EVENTS.warn, EVENTS.endOfInput];

/** Sends one run to the page, and counts it against the recording's limits. */
export class Reporter {
  /** Whether the recording has reached its limit. Values then no longer need to be serialized. */
  isFull = false;
  #hasEnded = false;
  #steps = 0;
  #bytes = 0;

  constructor(
    private readonly post: (reply: Reply) => void,
    readonly limits: TracerLimits,
    isRecorded: boolean,
  ) {
    if (!isRecorded) this.#endRecording();
  }

  /** @param texts the texts that were interned since the previous call */
  send(all: Int32Array, texts: string[]): void {
    const unrecorded: number[] = [];
    for (let at = 0; at < all.length; at++) {
      const event = all[at] as number;
      if (event >= EVENTS.return) this.#steps++;
      if (event > 0) continue;
      const operands = OPERANDS[-event] as number;
      if (this.isFull && UNRECORDED.includes(event))
        unrecorded.push(...all.subarray(at, at + 1 + operands));
      at += operands;
    }
    this.#post(this.isFull ? Int32Array.from(unrecorded) : all, texts);
    for (const text of texts) this.#bytes += text.length;
    const { recordedSteps, recordedBytes } = this.limits;
    if (!this.isFull && (this.#steps >= recordedSteps || this.#bytes >= recordedBytes))
      this.#endRecording();
  }

  #endRecording(): void {
    this.isFull = true;
    this.#post(Int32Array.of(EVENTS.full), []);
  }

  /** Only the first call has an effect, since a program may catch the exception that stops it. */
  end(ending: Ending): void {
    if (!this.#hasEnded) this.post({ kind: 'end', ending });
    this.#hasEnded = true;
  }

  #post(events: Int32Array, texts: string[]): void {
    if (!this.#hasEnded) this.post({ kind: 'chunk', events, texts, steps: this.#steps });
  }
}

export interface Tracer {
  /** Returns an `Outline` as JSON. Throws if the program has a syntax error. */
  outline(source: Source): string | Promise<string>;
  run(source: Source, job: Job, reporter: Reporter): Promise<void>;
}

/** Engines have no common error class for a failed allocation. */
export const isOutOfMemory = (error: unknown): boolean =>
  /out of memory|allocat|bad_alloc/i.test(`${error}`);

const causeOf = (error: unknown): string =>
  isOutOfMemory(error) ? DEVICE_MEMORY : `${Object(error).message ?? error}`;

/** Waits for the port that the sandbox's frame passes on, and does whatever the page asks for. */
export function serve(start: (files: Files) => Promise<Tracer>): void {
  const listen = ({ ports }: MessageEvent) => {
    const port = ports[0] as MessagePort;
    const post: (reply: Reply) => void = port.postMessage.bind(port);
    let tracer: Tracer;
    let limits: TracerLimits;
    port.onmessage = async ({ data }: MessageEvent<Request>) => {
      if (data.kind === 'run')
        return tracer.run(data.source, data.job, new Reporter(post, limits, data.job.isRecorded));
      try {
        if (data.kind === 'outline')
          return post({ kind: 'outline', outline: await tracer.outline(data.source) });
        [tracer, limits] = [await start(data.files), data.limits];
        post({ kind: 'ready' });
      } catch (error) {
        post(
          data.kind === 'start'
            ? { kind: 'failed', cause: causeOf(error) }
            : { kind: 'outline', outline: '' },
        );
      }
    };
  };
  addEventListener('message', listen, { once: true });
}
