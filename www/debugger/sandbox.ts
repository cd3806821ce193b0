// A worker inside a sandboxed frame. All that comes out of it is a stranger's data.

import type { Chunk, Ending, Files, Reply, Request, TracerLimits } from './protocol.js';

/** After its `load` event, a frame that is there and allowed to run answers at once. */
const FRAME_SECONDS = 5;
/** Python takes a few seconds on a laptop. */
const START_SECONDS = 120;
/** A tracer's chunks are far smaller, and far fewer. */
const MAX_CHUNK = { events: 1_000_000, characters: 40_000_000, count: 50_000 };
const MAX_RESULT_CHARACTERS = 40_000_000;

const ENTRIES: unknown[] = ['leetcode', 'function', 'input', 'fixed'];
const isCount = (value: unknown): boolean => value === (value as number) >>> 0;
const isText = (value: unknown): value is string => typeof value === 'string';

function isChunk({ events, texts, entry, steps }: Chunk): boolean {
  return (
    events instanceof Int32Array &&
    Array.isArray(texts) &&
    events.length + texts.length <= MAX_CHUNK.events &&
    Array.from(texts).every(isText) &&
    texts.reduce((sum, text) => sum + text.length, 0) <= MAX_CHUNK.characters &&
    ENTRIES.includes(entry) &&
    isCount(steps)
  );
}

function isEnding(ending: Ending | undefined): ending is Ending {
  switch (ending?.kind) {
    case 'finished':
      return isText(ending.result) && ending.result.length <= MAX_RESULT_CHARACTERS;
    case 'error':
      return isText(ending.text) && (ending.line === undefined || isCount(ending.line));
    default:
      return ending?.kind === 'limit' && ['depth', 'memory'].includes(ending.limit);
  }
}

export class Sandbox {
  readonly #frame = document.createElement('iframe');
  readonly #channel = new MessageChannel();

  /** Undefined if the frame or its worker does not start. */
  static async start(
    address: string,
    source: string,
    settings: { limits: TracerLimits; files: Files },
    signal: AbortSignal,
  ): Promise<Sandbox | undefined> {
    const sandbox = new Sandbox();
    let isReady = false;
    try {
      isReady =
        (await sandbox.#open(address, source, signal)) &&
        (await sandbox.#ask({ kind: 'start', ...settings }, START_SECONDS, signal, () => true)) ===
          true;
    } finally {
      if (!isReady) sandbox.close();
    }
    return isReady ? sandbox : undefined;
  }

  /** A host page may have taken the frame out. */
  get isOpen(): boolean {
    return this.#frame.isConnected;
  }

  /** @param onChunk gives an ending if the run is to go no further */
  async run(
    { program, n, seconds }: { program: string; n: number; seconds: number },
    signal: AbortSignal,
    onChunk: (chunk: Chunk) => Ending | undefined,
  ): Promise<Ending> {
    let chunks = 0;
    const onReply = (reply: Reply | undefined): Ending | undefined => {
      if (reply?.kind === 'end' && isEnding(reply.ending)) return reply.ending;
      if (reply?.kind === 'chunk' && isChunk(reply) && ++chunks <= MAX_CHUNK.count)
        return onChunk(reply);
      return { kind: 'limit', limit: 'memory' };
    };
    const ending = await this.#ask({ kind: 'run', program, n }, seconds, signal, onReply);
    return ending ?? { kind: 'limit', limit: 'time' };
  }

  /** The worker ends with its frame, whatever it is doing. */
  close(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }

  async #open(address: string, source: string, signal: AbortSignal): Promise<boolean> {
    const frame = this.#frame;
    frame.sandbox.add('allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    frame.src = address;
    await within(START_SECONDS, signal, (done) => {
      frame.onload = done;
      document.documentElement.append(frame);
    });
    const status = new MessageChannel();
    frame.contentWindow?.postMessage(source, '*', [status.port2, this.#channel.port2]);
    const answer = await within(FRAME_SECONDS, signal, (done) => {
      status.port1.onmessage = done;
    });
    return answer !== undefined;
  }

  /** Takes replies until one of them settles the matter. */
  #ask<T>(
    request: Request,
    seconds: number,
    signal: AbortSignal,
    onReply: (reply: Reply | undefined) => T | undefined,
  ): Promise<T | undefined> {
    const port = this.#channel.port1;
    return within<T>(seconds, signal, (done) => {
      port.onmessage = ({ data }) => {
        const outcome = signal.aborted ? undefined : onReply(data);
        if (outcome === undefined) return;
        // A worker that speaks unasked is still running something.
        port.onmessage = () => this.close();
        done(outcome);
      };
      port.postMessage(request);
    });
  }
}

/** Undefined if the time runs out first. */
async function within<T>(
  seconds: number,
  signal: AbortSignal,
  begin: (done: (value: T) => void) => void,
): Promise<T | undefined> {
  signal.throwIfAborted();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => resolve(undefined), seconds * 1000);
      signal.addEventListener('abort', () => reject(signal.reason));
      begin(resolve);
    });
  } finally {
    clearTimeout(timer);
  }
}
