// Spreads the parts of a count over the pool.

import { runSlice, workerCount } from './pool/pool.js';
import type { Job } from './types.js';
import type { GroupBy, Open, Report, Span } from './wasm/types.js';
import { viewerWasm } from './wasm/viewer.js';

/** The parts that remain to be counted. `begun` is the fraction of the first part that is done. */
type Remainder = Span & { begun: number };

const fresh = (from: number, to: number): Remainder => ({ from, to, path: [], begun: 0 });

/** Takes a span off the list. Splits it if other workers would otherwise have nothing to do. */
function take(spans: Remainder[], idleLanes: number): Remainder {
  const span = spans.shift() as Remainder;
  const cut = span.from + Math.ceil((span.to - span.from) / idleLanes);
  if (spans.length >= idleLanes - 1 || cut === span.to) return span;
  spans.push(fresh(cut, span.to));
  return { ...span, to: cut };
}

/** Counts a puzzle's solutions. `onReport` receives each slice's counts by group. */
export async function countInParts(
  open: Open,
  job: Job,
  groupBy: GroupBy = 'nothing',
  onReport?: (report: Report) => void,
): Promise<number> {
  const { parts, isBrief } = viewerWasm().countPlan(open);
  const assigned = isBrief && job.workers === undefined ? { ...job, workers: 0 } : job;
  const lanes = Math.max(workerCount(assigned), 1);
  const spans = [fresh(0, parts)];
  const running = new Set<Promise<unknown>>();
  let total = 0;
  let done = 0;

  const countSlice = async ({ begun, ...span }: Remainder) => {
    const report = await runSlice(assigned, viewerWasm, 'countSpan', open, groupBy, span);
    onReport?.(report);
    total += report.found;
    done += report.rest.from + report.begun - (span.from + begun);
    if (report.rest.from < span.to) spans.push({ ...report.rest, begun: report.begun });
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
