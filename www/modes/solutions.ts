import { type Census, quickCensus, takeCensus } from '../engine/census.js';
import type { Solution, Square } from '../engine/types.js';
import { isOver, type Route, walkBriefly, walkOn } from '../engine/walk.js';
import { type Obstacle, type Open, type Stride, wasm } from '../engine/wasm.js';
import { PUBLISHED_TOTALS } from './published.js';
import { Work } from './work.js';

const LARGEST_COUNTED_UNASKED = 14;
/** Fewer steps than this say too little about the time that the rest will take. */
const STEPS_FOR_A_FRACTION = 20;

export interface Board {
  n: number;
  pinned: Square[];
  blocked: Square[];
}

/** A number counts from 1 at the start. Until the total is known, it may count from -1 at the end. */
export interface Numbered {
  solution: Solution;
  number: number;
}

export interface Seeking {
  work: Work;
  number: number;
  /** Where steps that were taken in the meantime lead. */
  afterwards?: number;
  stride?: Stride;
}

/** Browsing the solutions of one puzzle. A new puzzle gets a new instance. */
export class SolutionsMode {
  shown?: Numbered;
  seeking?: Seeking;
  counting?: Work;
  /** A number that was asked for and is past the end. */
  missed?: number;
  readonly obstacle?: Obstacle;
  readonly #open: Open;
  #census?: Census;
  #staysOnMiss = false;

  constructor(
    readonly board: Board,
    private readonly onChange: () => void,
  ) {
    this.#open = wasm().openSquares(board);
    this.obstacle = wasm().obstacle(board);
    this.#census = quickCensus(this.#open);
    if (board.n <= LARGEST_COUNTED_UNASKED) this.count();
  }

  /** As counted here. */
  get total(): number | undefined {
    return this.#census?.total;
  }

  get isEmptyBoard(): boolean {
    return this.board.pinned.length + this.board.blocked.length === 0;
  }

  get publishedTotal(): bigint | undefined {
    return this.isEmptyBoard ? PUBLISHED_TOTALS[this.board.n] : undefined;
  }

  /** The number that the next step starts from; 0 before the first solution. */
  get #heading(): number {
    return this.seeking?.afterwards ?? this.seeking?.number ?? this.shown?.number ?? 0;
  }

  canStep(by: 1 | -1): boolean {
    const from = this.#heading;
    return by > 0 ? from !== -1 && from !== this.total : from !== 0 && from !== 1;
  }

  step(by: 1 | -1): void {
    if (!this.canStep(by)) return;
    // Starting afresh would throw away the search so far.
    if (this.seeking) this.seeking.afterwards = this.#heading + by;
    else this.goTo(this.#heading + by);
    this.onChange();
  }

  /** Like `goTo`, but a number past the end shows the nearest solution, whatever was on show. */
  open(asked: number): void {
    this.#staysOnMiss = false;
    this.#request(asked);
  }

  goTo(asked: number): void {
    this.#staysOnMiss = true;
    this.#request(asked);
  }

  #request(asked: number): void {
    this.missed = undefined;
    const number = this.#fromStart(asked);
    if (this.seeking?.number === number) {
      this.seeking.afterwards = undefined;
    } else {
      this.#dropSeek();
      const known = this.total ?? this.publishedTotal;
      if (known !== undefined && Math.abs(asked) > known) this.#miss(asked);
      else if (number !== this.shown?.number) this.#seek(number);
    }
    this.onChange();
  }

  cancelSeek(): void {
    this.#dropSeek();
    this.onChange();
  }

  count(): void {
    if (this.#census || this.counting) return;
    const work = new Work();
    this.counting = work;
    const onProgress = (fraction: number) => {
      work.fraction = fraction;
      this.onChange();
    };
    work.finish(
      takeCensus(this.#open, { signal: work.signal, onProgress }),
      (census) => this.#learn(census),
      () => this.cancelCount(),
    );
  }

  cancelCount(): void {
    this.counting?.cancel();
    this.counting = undefined;
    this.onChange();
  }

  /** Stops all background work, and remembers what it was for. */
  suspend(): void {
    this.counting?.cancel();
    this.seeking?.work.cancel();
  }

  resume(): void {
    if (this.counting?.signal.aborted) {
      this.counting = undefined;
      this.count();
    }
    if (this.seeking?.work.signal.aborted) this.#seekAfresh();
  }

  #seekAfresh(): void {
    const sought = this.#heading;
    this.#dropSeek();
    this.#request(sought);
  }

  #fromStart(number: number): number {
    return number < 0 && this.total !== undefined ? this.total + 1 + number : number;
  }

  #dropSeek(): void {
    this.seeking?.work.cancel();
    this.seeking = undefined;
  }

  #miss(asked: number): void {
    if (this.total === 0) return;
    if (!this.shown || !this.#staysOnMiss) this.goTo(asked > 0 ? -1 : 1);
    this.missed = asked;
  }

  #learn(census: Census): void {
    this.#census = census;
    if (this.shown) this.shown = { ...this.shown, number: this.#fromStart(this.shown.number) };
    // The total may give a search in progress a shorter way, or show that it is in vain.
    if (this.seeking) this.#seekAfresh();
    this.cancelCount();
  }

  #shortestRoute(number: number): Route {
    const open = this.#open;
    const routes: Route[] = [{ open, from: [], steps: number }];
    if (this.total !== undefined) routes.push({ open, from: [], steps: number - this.total - 1 });
    if (this.shown && Math.sign(this.shown.number) === Math.sign(number)) {
      routes.unshift({ open, from: this.shown.solution, steps: number - this.shown.number });
    }
    return routes.reduce((best, next) =>
      Math.abs(next.steps) < Math.abs(best.steps) ? next : best,
    );
  }

  #seek(number: number): void {
    const route = this.#shortestRoute(number);
    const seeking: Seeking = { work: new Work(), number };
    this.seeking = seeking;
    const arrive = ({ exhausted, found, latest }: Stride) => {
      if (exhausted) return this.#learn({ total: Math.abs(number - route.steps) + found });
      this.seeking = undefined;
      this.shown = { solution: latest, number };
      if (seeking.afterwards) this.goTo(seeking.afterwards);
      this.onChange();
    };
    const start = walkBriefly(route);
    if (isOver(route, start)) {
      arrive(start);
      return;
    }

    const { work } = seeking;
    const walking = walkOn(route, start, { signal: work.signal }, (stride) => {
      seeking.stride = stride;
      const steps = Math.abs(route.steps);
      if (steps >= STEPS_FOR_A_FRACTION) work.fraction = stride.found / steps;
      this.onChange();
    });
    work.finish(walking, arrive, () => this.cancelSeek());
  }
}
