import type { Job } from './types.js';
import { walkBriefly, walkOn } from './walk.js';
import type { Open } from './wasm.js';

/** What a full count of a puzzle has learnt. */
export interface Census {
  total: number;
}

const everything = (open: Open) => ({ open, from: [], steps: Number.POSITIVE_INFINITY });

/** The census of a puzzle that is small enough to count in a moment. */
export function quickCensus(open: Open): Census | undefined {
  const { exhausted, found } = walkBriefly(everything(open));
  return exhausted ? { total: found } : undefined;
}

export async function takeCensus(open: Open, job: Job): Promise<Census> {
  const route = everything(open);
  const { found } = await walkOn(route, walkBriefly(route), job, ({ shareLeft }) =>
    job.onProgress?.(1 - shareLeft),
  );
  return { total: found };
}
