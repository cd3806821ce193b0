// The worker's end of the protocol, for either language.

import {
  type Ending,
  type Entry,
  EVENTS,
  type Files,
  type Reply,
  type Request,
  type TracerLimits,
} from './protocol.js';

/** How many operands each event has, by its negated number. */
const OPERANDS = [0, 3, 1, 1, 3, 3, 2, 1, 0];

/** Sends one run to the page, and counts it against the recording's limits. */
export class Reporter {
  entry: Entry = 'fixed';
  /** From now on, values need not be described. */
  isFull = false;
  #steps = 0;
  #bytes = 0;

  constructor(
    private readonly post: (reply: Reply) => void,
    readonly limits: TracerLimits,
  ) {}

  /** @param texts those that are new */
  send(all: Int32Array, texts: string[]): void {
    const prints: number[] = [];
    for (let at = 0; at < all.length; at++) {
      const event = all[at] as number;
      if (event >= EVENTS.return) this.#steps++;
      if (event === EVENTS.print) prints.push(event, all[at + 1] as number);
      if (event < 0) at += OPERANDS[-event] as number;
    }
    this.#post(this.isFull ? Int32Array.from(prints) : all, texts);
    for (const text of texts) this.#bytes += text.length;
    const { recordedSteps, recordedBytes } = this.limits;
    if (!this.isFull && (this.#steps >= recordedSteps || this.#bytes >= recordedBytes)) {
      this.isFull = true;
      this.#post(Int32Array.of(EVENTS.full), []);
    }
  }

  /** Only the first counts: the page has stopped listening by the second. */
  end(ending: Ending): void {
    this.post({ kind: 'end', ending });
  }

  #post(events: Int32Array, texts: string[]): void {
    this.post({ kind: 'chunk', events, texts, entry: this.entry, steps: this.#steps });
  }
}

export type Tracer = (program: string, n: number, reporter: Reporter) => void | Promise<void>;

/** Waits for the port that the sandbox's frame passes on, and runs whatever the page asks for. */
export function serve(start: (files: Files) => Promise<Tracer>): void {
  const listen = ({ ports }: MessageEvent) => {
    const port = ports[0] as MessagePort;
    const post: (reply: Reply) => void = port.postMessage.bind(port);
    let started: { trace: Tracer; limits: TracerLimits };
    port.onmessage = async ({ data }: MessageEvent<Request>) => {
      if (data.kind === 'run')
        return started.trace(data.program, data.n, new Reporter(post, started.limits));
      started = { trace: await start(data.files), limits: data.limits };
      post({ kind: 'ready' });
    };
  };
  addEventListener('message', listen, { once: true });
}
