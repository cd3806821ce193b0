// Spreads the parts of a count over the pool.

import { runTask, workerCount } from './pool.js';
import type { Job } from './types.js';
import { type Open, type Report, wasm } from './wasm.js';

/** As Rust's `count::Goal` numbers them. */
export const GOALS = { total: 0, tally: 1, heat: 2 };

/** Parts that are still to be counted. The first may be `begun`, as far as `path`. */
interface Span {
  from: number;
  to: number;
  path: number[];
  begun: number;
}

const fresh = (from: number, to: number): Span => ({ from, to, path: [], begun: 0 });

/** Takes a span off the list, and leaves some of it if other lanes would have nothing to do. */
function take(spans: Span[], idleLanes: number): Span {
  const span = spans.shift() as Span;
  const cut = span.from + Math.ceil((span.to - span.from) / idleLanes);
  if (spans.length >= idleLanes - 1 || cut === span.to) return span;
  spans.push(fresh(cut, span.to));
  return { ...span, to: cut };
}

/** Counts a puzzle. For a tally or a heat map, `onReport` gets each slice's share. */
export async function countInParts(
  open: Open,
  job: Job,
  goal: keyof typeof GOALS = 'total',
  onReport?: (report: Report) => void,
): Promise<number> {
  const { parts, isBrief } = wasm().outline(open);
  const placed = isBrief && job.workers === undefined ? { ...job, workers: 0 } : job;
  const lanes = Math.max(workerCount(placed), 1);
  const spans = [fresh(0, parts)];
  const running = new Set<Promise<unknown>>();
  let total = 0;
  let done = 0;

  const countSlice = async ({ from, to, path, begun }: Span) => {
    const cursor = Uint8Array.from(path);
    const report = await runTask(placed, 'countSpan', open, GOALS[goal], from, to, cursor);
    onReport?.(report);
    total += report.found;
    done += report.from + report.begun - (from + begun);
    if (report.from < to) spans.push({ ...report, to });
  };

  while (spans.length + running.size > 0) {
    while (spans.length > 0 && running.size < lanes) {
      const slice: Promise<unknown> = countSlice(take(spans, lanes - running.size)).then(() =>
        running.delete(slice),
      );
      running.add(slice);
    }
    await Promise.race(running);
    job.signal?.throwIfAborted();
    if (!Number.isSafeInteger(total)) throw new RangeError('The count is 2^53 or more');
    job.onProgress?.(Math.min(done / parts, 1));
  }
  return total;
}
