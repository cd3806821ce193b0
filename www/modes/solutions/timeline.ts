// Finding a solution by its number, and a board's number on a new list.

import { isSolution } from '../../engine/board.js';
import { type Census, isFar, shorten } from '../../engine/census.js';
import { findIndexOf, walk } from '../../engine/counting.js';
import { imagesOf } from '../../engine/exploring.js';
import type { Solution } from '../../engine/types.js';
import { isOver, type Route, tryWalkSync, walkOn } from '../../engine/walk.js';
import type { Walk } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import type { BackgroundTask, Scope } from '../../store/mode.js';
import type { Position, SeekResult } from '../../store/playhead.js';
import type { Seek, SeekRequest, Timeline } from '../../timeline/timeline.js';
import type { SolutionList } from './list.js';

/** Fewer steps than this say too little about the time that the rest will take. */
const MIN_STEPS_FOR_A_FRACTION = 20;
/**
 * On an uncounted list, a board is numbered by walking to one end. These limits keep that to a
 * second or two.
 */
const MAX_NUMBERING = { solutions: 1000, placed: 200e6 };

type Request = SeekRequest<Solution, Position<Solution>>;

const compare = (one: Solution, other: Solution): number =>
  one.reduce((order, col, row) => order || col - (other[row] as number), 0);

export function timelineOf(
  list: SolutionList,
  scope: Scope,
): Timeline<Solution, Position<Solution>> {
  return {
    key: list.key,
    first: 1,
    last: list.total,
    limit: list.publishedTotal,
    canCountFromEnd: true,
    seek: (request) =>
      request.goal ? seekBoard(list, scope, request.goal) : seekNumber(list, scope, request),
  };
}

function countingFirst(list: SolutionList, scope: Scope, title: Message): Seek<Solution> {
  const detail = message('solutions-counting-first');
  return { waiting: { status: scope.ask(list.countTask), title, detail } };
}

function seekNumber(list: SolutionList, scope: Scope, request: Request): Seek<Solution> {
  const { step } = request;
  const title = message('solutions-seeking', { number: step });
  const frame = list.fundamentals?.[step - 1];
  if (frame) return { result: { position: { step, frame } } };

  const direct = directRoute(list, request);
  const jump = Math.abs(direct.steps) > 1 ? list.census?.routeTo(step - 1) : undefined;
  if (!jump && (list.isFundamental || isFar(direct))) return countingFirst(list, scope, title);

  // The census may provide a shorter route, so the key restarts the task when it arrives.
  const key = ['solution', list.key, step, jump !== undefined];
  const status = scope.ask({ key, ...walkTask(jump ?? direct, step) });
  const detail = message('solutions-tried', { count: status.interim?.placed ?? 0 });
  return {
    result: status.value,
    waiting: { status, title, detail },
    preview: status.interim?.path,
  };
}

/** Returns the shortest route: from the current solution, or from either end of the list. */
function directRoute({ open }: SolutionList, { step, from, last }: Request): Route {
  const routes: Route[] = [{ open, from: [], steps: step }];
  if (last !== undefined) routes.push({ open, from: [], steps: step - last - 1 });
  if (from && Math.sign(from.step) === Math.sign(step))
    routes.unshift({ open, from: from.frame, steps: step - from.step });
  return routes.reduce((best, next) => (Math.abs(next.steps) < Math.abs(best.steps) ? next : best));
}

function walkTask(
  route: Route,
  step: number,
): Omit<BackgroundTask<SeekResult<Solution>, Walk>, 'key'> {
  const result = ({ exhausted, found, latest }: Walk): SeekResult<Solution> =>
    exhausted
      ? { last: Math.abs(step - route.steps) + found }
      : { position: { step, frame: latest } };
  return {
    now() {
      const walked = isFar(route) ? undefined : tryWalkSync(route);
      return walked && isOver(route, walked) ? result(walked) : undefined;
    },
    async run({ signal }, report) {
      const way = await shorten(route, { signal });
      const steps = Math.abs(way.steps);
      const onWalk = (walked: Walk) =>
        report(walked, steps >= MIN_STEPS_FOR_A_FRACTION ? walked.found / steps : undefined);
      return result(await walkOn(way, tryWalkSync(way), { signal }, onWalk));
    },
  };
}

/**
 * Seeks the same board (or its fundamental form) in the list, or else the next one, or the last.
 */
function seekBoard(list: SolutionList, scope: Scope, before: Position<Solution>): Seek<Solution> {
  const { fundamentals, census, total } = list;
  const title = message('solutions-seeking-kept');
  const toNumber = (step: number) => seekNumber(list, scope, { step, last: total });
  if (fundamentals) {
    const [least] = imagesOf(before.frame)
      .map(([, image]) => image)
      .sort(compare);
    const index = fundamentals.findIndex((solution) => compare(solution, least as Solution) >= 0);
    return toNumber(index < 0 ? fundamentals.length : index + 1);
  }
  if (!census && list.countsUnasked) return countingFirst(list, scope, title);

  const key = ['number', list.key, `${before.frame}`, census !== undefined];
  const task = census ? numberTask(list, census, before.frame) : uncountedNumberTask(list, before);
  const status = scope.ask({ key, ...task });
  if (status.value === undefined) return { waiting: { status, title } };
  if (status.value === 0) return toNumber(1);
  return isSolution(list.open, before.frame)
    ? { result: { position: { step: status.value, frame: before.frame } } }
    : toNumber(status.value);
}

function numberTask(
  list: SolutionList,
  census: Census,
  board: Solution,
): Omit<BackgroundTask<number>, 'key'> {
  const { open } = list;
  const toNext: Route = { open, from: board, steps: 1 };
  return {
    now() {
      const next = isSolution(open, board)
        ? { latest: board, exhausted: false }
        : tryWalkSync(toNext);
      if (next.exhausted) return census.total;
      const index = next.latest.length > 0 ? census.tryIndexOfSync(next.latest) : undefined;
      return index === undefined ? undefined : index + 1;
    },
    async run({ signal }) {
      const next = isSolution(open, board) ? board : (await walk(toNext, { signal })).latest;
      return next.length > 0 ? 1 + (await findIndexOf(open, next, { signal })) : census.total;
    },
  };
}

/**
 * The task returns 0 if the board is not in the list, or is too far from the end it is counted
 * from.
 */
function uncountedNumberTask(
  { open }: SolutionList,
  before: Position<Solution>,
): Omit<BackgroundTask<number>, 'key'> {
  const sign = Math.sign(before.step);
  const distance = Math.max(Math.abs(before.step), MAX_NUMBERING.solutions);
  const route: Route = { open, from: before.frame, steps: -sign * distance };
  return {
    now: () => (isSolution(open, before.frame) ? undefined : 0),
    async run({ signal }) {
      const end = await walkOn(
        route,
        tryWalkSync(route),
        { signal },
        () => {},
        MAX_NUMBERING.placed,
      );
      return end.exhausted ? sign * (end.found + 1) : 0;
    },
  };
}
