// The page's end of the protocol. Everything that the worker sends is untrusted.

import { within } from './platform.js';
import type {
  Chunk,
  Ending,
  Files,
  Job,
  Reply,
  Request,
  Source,
  TracerLimits,
} from './protocol.js';

/** Starting a runtime, or compiling a program, takes a few seconds on a laptop. */
const START_SECONDS = 120;
/** Limits on what the worker may send. A real tracer stays far below them. */
const MAX_CHUNK = { events: 1_000_000, characters: 40_000_000, count: 50_000 };
const MAX_RESULT_CHARACTERS = 40_000_000;
const MAX_CAUSE = 200;

const isCount = (value: unknown): boolean => value === (value as number) >>> 0;
const isText = (value: unknown): value is string => typeof value === 'string';

function isChunk({ events, texts, steps }: Chunk): boolean {
  return (
    events instanceof Int32Array &&
    Array.isArray(texts) &&
    events.length + texts.length <= MAX_CHUNK.events &&
    Array.from(texts).every(isText) &&
    texts.reduce((sum, text) => sum + text.length, 0) <= MAX_CHUNK.characters &&
    isCount(steps)
  );
}

function isEnding(ending: Ending | undefined): ending is Ending {
  switch (ending?.kind) {
    case 'finished':
      return isText(ending.result) && ending.result.length <= MAX_RESULT_CHARACTERS;
    case 'error':
      return isText(ending.text) && isCount(ending.line ?? 0);
    case 'unsupported':
      return isText(ending.feature) && isCount(ending.line ?? 0);
    case 'outOfInput':
      return isCount(ending.line ?? 0);
    default:
      return ending?.kind === 'limit' && ['depth', 'memory'].includes(ending.limit);
  }
}

export class Connection {
  /** Whether the worker finished its latest request normally, and has sent nothing since. */
  isIdle = false;
  hasRun = false;

  constructor(private readonly port: MessagePort) {}

  /** Starts the tracer. Resolves with the cause if that fails. */
  async start(
    settings: { limits: TracerLimits; files: Files },
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const reply = await this.#ask(
      { kind: 'start', ...settings },
      START_SECONDS,
      signal,
      (it) => it,
    );
    this.isIdle = reply?.kind === 'ready';
    if (this.isIdle) return undefined;
    return reply?.kind === 'failed' ? `${reply.cause}`.slice(0, MAX_CAUSE) : 'timeout';
  }

  async outline(source: Source, signal: AbortSignal): Promise<string> {
    const reply = await this.#ask({ kind: 'outline', source }, START_SECONDS, signal, (it) => it);
    this.isIdle = reply?.kind === 'outline';
    return reply?.kind === 'outline' && isText(reply.outline) ? reply.outline : '';
  }

  /** @param onChunk returns an ending to stop the run */
  async run(
    { source, job, seconds }: { source: Source; job: Job; seconds: number },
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
    this.hasRun = true;
    const ending = await this.#ask({ kind: 'run', source, job }, seconds, signal, onReply);
    this.isIdle = ending !== undefined && ending.kind !== 'limit';
    return ending ?? { kind: 'limit', limit: 'time' };
  }

  close(): void {
    this.isIdle = false;
    this.port.close();
  }

  /** Sends a request, and handles replies until `onReply` returns a result or the time runs out. */
  #ask<T>(
    request: Request,
    seconds: number,
    signal: AbortSignal,
    onReply: (reply: Reply | undefined) => T | undefined,
  ): Promise<T | undefined> {
    const { port } = this;
    this.isIdle = false;
    return within<T>(seconds, signal, (done) => {
      port.onmessage = ({ data }) => {
        const result = signal.aborted ? undefined : onReply(data);
        if (result === undefined) return;
        // A worker that sends an unrequested message is still running something.
        port.onmessage = () => this.close();
        done(result);
      };
      port.postMessage(request);
    });
  }
}
