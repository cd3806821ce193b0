// The list of a puzzle's solutions, and what is known of it.

import { isCountable, openSquares } from '../../engine/board.js';
import { type Census, isFar, shorten } from '../../engine/census.js';
import { walk } from '../../engine/counting.js';
import { type Excerpt, list, tryListSync } from '../../engine/exploring.js';
import { MAX_COUNTED_UNASKED } from '../../engine/generated/constants.js';
import type { Solution } from '../../engine/types.js';
import { isOver, tryWalkSync } from '../../engine/walk.js';
import type { Filter, Open, PuzzleData } from '../../engine/wasm/types.js';
import { type Counted, censusTask } from '../../store/counts.js';
import type { BackgroundTask, Scope, TaskStatus } from '../../store/mode.js';
import { isEmptyBoard, keyOf } from '../../store/puzzle.js';
import { PUBLISHED_TOTALS } from './published.js';

/**
 * Fundamental solutions have no census, so all are kept in memory. Above this size there are too
 * many.
 */
export const MAX_FUNDAMENTAL = 14;
const MAX_SYNC_LIST_SIZE = 10;

type Count = Partial<Counted> & { fundamentals?: Solution[] };

export class SolutionList {
  readonly key: string;
  readonly open: Open;
  readonly filter: Filter;
  readonly counting: TaskStatus<Count>;
  readonly countTask: BackgroundTask<Count>;

  constructor(
    readonly puzzle: PuzzleData,
    fundamental: boolean,
    scope: Scope,
  ) {
    this.filter = fundamental && puzzle.n <= MAX_FUNDAMENTAL ? 'fundamental' : 'any';
    this.key = `${keyOf(puzzle)} ${this.filter}`;
    this.open = scope.memo(['open', this.key], () => openSquares(puzzle));
    this.countTask = this.isFundamental ? this.#fundamentalsTask() : censusTask(puzzle);
    this.counting = scope.ask({ ...this.countTask, isManual: !this.countsUnasked });
  }

  get isFundamental(): boolean {
    return this.filter === 'fundamental';
  }

  /** Whether it is every solution of an empty board. */
  get isWhole(): boolean {
    return isEmptyBoard(this.puzzle) && !this.isFundamental;
  }

  get countsUnasked(): boolean {
    return this.puzzle.n <= MAX_COUNTED_UNASKED;
  }

  get isCountable(): boolean {
    return isCountable(this.open);
  }

  get census(): Census | undefined {
    return this.counting.value?.census;
  }

  get fundamentals(): Solution[] | undefined {
    return this.counting.value?.fundamentals;
  }

  get total(): number | undefined {
    return this.census?.total ?? this.fundamentals?.length;
  }

  get publishedTotal(): bigint | undefined {
    return this.isWhole ? PUBLISHED_TOTALS[this.puzzle.n] : undefined;
  }

  /** A file name that distinguishes this list from others. */
  get fileName(): string {
    const { n, pinned, blocked } = this.puzzle;
    const clues = Object.entries({ pinned, blocked }).flatMap(([kind, { length }]) =>
      length ? `${length}-${kind}` : [],
    );
    return ['queens', n, ...clues, ...(this.isFundamental ? ['fundamental'] : [])].join('-');
  }

  excerpt(after: Solution, limit: number): Excerpt {
    return { open: this.open, filter: this.filter, after, limit };
  }

  /**
   * Returns a task for `length` solutions from `index`. The list must be counted and contain them.
   */
  pageTask(index: number, length: number): BackgroundTask<Solution[]> {
    const route = () => (this.census as Census).routeTo(index);
    return {
      key: ['page', this.key, index, length],
      now: () => {
        if (this.fundamentals) return this.fundamentals.slice(index, index + length);
        const way = route();
        const walked = isFar(way) ? undefined : tryWalkSync(way);
        if (!walked || !isOver(way, walked)) return undefined;
        const { solutions, isWhole } = tryListSync(this.excerpt(walked.latest, length - 1));
        return isWhole ? [walked.latest, ...solutions] : undefined;
      },
      run: async (job) => {
        const { latest } = await walk(await shorten(route(), job), job);
        return [latest, ...(await list(this.excerpt(latest, length - 1), job))];
      },
    };
  }

  #fundamentalsTask(): BackgroundTask<Count> {
    const all = this.excerpt([], 2 ** 31);
    return {
      key: ['fundamentals', this.key],
      now: () =>
        this.puzzle.n <= MAX_SYNC_LIST_SIZE
          ? { fundamentals: tryListSync(all, Infinity).solutions }
          : undefined,
      run: async (job) => ({ fundamentals: await list(all, job) }),
    };
  }
}
