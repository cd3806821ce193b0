// A finished run of local search, for the page to step through.

import { MAX_SIZE } from './generated/constants.js';
import { yieldToEventLoop } from './host.js';
import { runToEnd } from './local.js';
import type { Order } from './local-settings.js';
import type { Job, Trial } from './types.js';
import { searchWasm } from './wasm/search.js';
import type {
  LocalFrame,
  LocalReport,
  Replay,
  Settings,
  StopReason,
  TrialSummary,
} from './wasm/types.js';
import { pairsIn, WideBoard } from './wide.js';

const SYNC_MS = 4;
const MAX_SYNC_SIZE = 1000;
/** About one point for every two pixels of a chart. */
const CURVE_PARTS = 300;

/** A recording stays in wasm memory until `free` is called. */
export class Recording {
  /** The last position in the replay, where each restart has a position of its own. */
  readonly last: number;
  /**
   * The number of steps without restarts, as counted by trials, the step limit and the public API.
   */
  readonly steps: number;
  readonly stop: StopReason;
  /** The points of the chart: a step, and the number of attacks at that step. */
  readonly curve: [step: number, attacks: number][];
  readonly #replay: Replay;
  readonly #wide: WideBoard;

  constructor(settings: Settings, { pause, stop, steps }: LocalReport, log: Uint32Array) {
    this.#replay = new (searchWasm().Replay)(settings, pause.queens, log);
    this.#wide = new WideBoard(settings.n);
    this.last = this.#replay.last();
    this.steps = steps;
    this.stop = stop as StopReason;
    this.curve = pairsIn(this.#replay.curve(CURVE_PARTS));
  }

  /**
   * Prepares a large board's first frame in short chunks, yielding to the event loop between them.
   */
  async prepare(): Promise<void> {
    do await yieldToEventLoop();
    while (this.#replay.prepare());
    for (const step of [this.last, 0]) {
      this.wide(step);
      await yieldToEventLoop();
    }
  }

  frame(step: number): LocalFrame {
    return this.#replay.frame(step);
  }

  wide(step: number): WideBoard {
    return this.#wide.show(step, (board) => this.#replay.show(step, board));
  }

  free(): void {
    this.#replay.free();
    this.#wide.free();
  }
}

/** Records a run synchronously. Returns undefined if that takes more than a few milliseconds. */
export function tryRecordSync({ settings, start }: Order): Recording | undefined {
  if (settings.n > MAX_SYNC_SIZE) return undefined;
  const report = searchWasm().searchLocally(SYNC_MS, settings, start, undefined, true);
  return report.stop && new Recording(settings, report, report.log);
}

export async function record(
  order: Order,
  job: Job,
  onSteps: (steps: number) => void,
): Promise<Recording> {
  const parts: Uint32Array[] = [];
  const report = await runToEnd(order, true, job, ({ log, steps }) => {
    parts.push(log);
    onSteps(steps);
  });
  const log = new Uint32Array(await new Blob(parts as BlobPart[]).arrayBuffer());
  const recording = new Recording(order.settings, report, log);
  if (order.settings.n > MAX_SIZE) await recording.prepare();
  return recording;
}

export const summarise = (trials: Trial[]): TrialSummary =>
  searchWasm().summariseTrials(
    Uint32Array.from(trials.flatMap(({ seed, solved, steps }) => [seed, Number(solved), steps])),
  );
