/** Rows and columns count from 0, with row 0 on top. */
export type Square = [row: number, col: number];

/** The queen's column in each row. */
export type Solution = number[];

/**
 * A board size from 1 to 32, or a board with queens pinned in place and squares that take no
 * queen. A blocked square stops no attack.
 */
export type Puzzle = number | { n: number; pinned?: Square[]; blocked?: Square[] };

/** How a background computation runs. */
export interface Job {
  /** Stops the job, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with a fraction that rises to 1. */
  onProgress?(fraction: number): void;
  /** How many workers to use, from 0 to 64. With 0 it runs on the calling thread, in slices. */
  workers?: number;
}
