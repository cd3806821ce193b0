import { type Census, quickCensus, takeCensus } from '../engine/census.js';
import type { Open } from '../engine/wasm.js';
import { Work } from './work.js';

interface Listener {
  onChange(): void;
  onCounted(): void;
}

/** What has been worked out here about the number of a puzzle's solutions. */
export class Total {
  /** From the census, or from a walk that ran off the end. */
  value?: number;
  census?: Census;
  counting?: Work;
  /** How long the count took, if it ran in the background. */
  seconds?: number;

  constructor(
    private readonly open: Open,
    private readonly listener: Listener,
  ) {
    this.census = quickCensus(open);
    this.value = this.census?.total;
  }

  count(): void {
    if (this.census || (this.counting && !this.counting.signal.aborted)) return;
    const work = new Work(this.listener.onChange);
    this.counting = work;
    const onDone = (census: Census) => {
      this.census = census;
      this.value = census.total;
      this.seconds = work.seconds;
      this.counting = undefined;
      this.listener.onCounted();
    };
    const job = { signal: work.signal, onProgress: (fraction: number) => work.report(fraction) };
    work.finish(takeCensus(this.open, job), onDone, () => this.cancel());
    this.listener.onChange();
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
}
