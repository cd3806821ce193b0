import { type Census, quickCensus, shorten, takeCensus } from '../engine/census.js';
import { walk } from '../engine/counting.js';
import { listFrom, quickFundamentals, split } from '../engine/exploring.js';
import type { Job, Solution } from '../engine/types.js';
import type { Open } from '../engine/wasm.js';
import { Work } from './work.js';

/** More than any board has whose fundamental solutions are listed. */
const ALL = 1e6;

interface Listener {
  onChange(): void;
  onCounted(): void;
}

/** What has been worked out here about the number of a puzzle's solutions, and where each is. */
export class Total {
  /** From the census or the list, or from a walk that ran off the end. */
  value?: number;
  census?: Census;
  /** Their columns, end to end. They have no census, but are few enough to keep. */
  fundamentals?: Uint8Array;
  counting?: Work;
  /** How long the count took, if it ran in the background. */
  seconds?: number;

  constructor(
    private readonly open: Open,
    private readonly isFundamental: boolean,
    private readonly listener: Listener,
  ) {
    this.#learn(isFundamental ? quickFundamentals(open) : quickCensus(open));
  }

  count(): void {
    if (this.census || this.fundamentals || (this.counting && !this.counting.signal.aborted))
      return;
    const work = new Work(this.listener.onChange);
    this.counting = work;
    const onDone = (result: Census | Uint8Array) => {
      this.#learn(result);
      this.seconds = work.seconds;
      this.counting = undefined;
      this.listener.onCounted();
    };
    const task = this.isFundamental
      ? listFrom(this.open, [], ALL, true, work.job)
      : takeCensus(this.open, work.job);
    work.finish<Census | Uint8Array>(task, onDone, () => this.cancel());
    this.listener.onChange();
  }

  fundamental(index: number): Solution | undefined {
    const n = this.open.length;
    return this.fundamentals && [...this.fundamentals.subarray(index * n, (index + 1) * n)];
  }

  async page(index: number, length: number, job: Job): Promise<Solution[]> {
    const { census, fundamentals, open } = this;
    const n = open.length;
    if (fundamentals) return split(fundamentals.subarray(index * n, (index + length) * n), n);
    if (!census || length === 0) return [];
    const { latest } = await walk(await shorten(census.routeTo(index), job), job);
    return [latest, ...split(await listFrom(open, latest, length - 1, false, job), n)];
  }

  cancel(): void {
    this.suspend();
    this.counting = undefined;
    this.listener.onChange();
  }

  suspend(): void {
    this.counting?.cancel();
  }

  resume(): void {
    if (this.counting) this.count();
  }

  #learn(result: Census | Uint8Array | undefined): void {
    if (result instanceof Uint8Array) {
      this.fundamentals = result;
      this.value = result.length / this.open.length;
    } else {
      this.census = result;
      this.value = result?.total;
    }
  }
}
