import { isSolution, queensOf } from '../../engine/board.js';
import { tryCensusSync } from '../../engine/census.js';
import { findIndexOf } from '../../engine/counting.js';
import { classesAmong, imagesOf, tryClassesSync } from '../../engine/exploring.js';
import { yieldToEventLoop } from '../../engine/host.js';
import { Names } from '../../engine/names.js';
import type { Solution, Square } from '../../engine/types.js';
import type { Symmetry } from '../../engine/wasm/types.js';
import { askHeat, type Heat } from '../../store/counts.js';
import { expandIf, isCollapsed } from '../../store/disclosure.js';
import type { Model, Scope } from '../../store/mode.js';
import type { Position } from '../../store/playhead.js';
import { isEmptyBoard, keyOf } from '../../store/puzzle.js';
import { has } from '../../store/squares.js';
import { hasPanel, type State } from '../../store/state.js';
import { Transport } from '../../timeline/transport.js';
import { type GalleryLayout, layOutGallery } from './gallery-model.js';
import { SolutionList } from './list.js';
import { edit, type SolutionsSlice } from './spec.js';
import { timelineOf } from './timeline.js';

/** For sizes 2 and 3, a queen whose attack lines show why the board has no solution. */
const COUNTER_EXAMPLES: Record<number, Square> = { 2: [0, 0], 3: [1, 0] };
const MAX_SYNC_NUMBERING_SIZE = 12;

export interface Image {
  symmetry: Symmetry;
  solution: Solution;
  /** Its number among all the puzzle's solutions, or 0 if it does not fit the pins and blocks. */
  number?: number;
}

export interface SolutionsModel extends Model {
  slice: SolutionsSlice;
  list: SolutionList;
  transport: Transport<Solution, Position<Solution>>;
  names: Names;
  /** Known from the count, or from a search that reached the end of the list. */
  total?: number;
  classes?: number;
  pointedQueen?: Square;
  heat?: Heat;
  gallery?: GalleryLayout;
  images?: Image[];
}

export function derive(slice: SolutionsSlice, state: State, scope: Scope): SolutionsModel {
  const { puzzle, pointed, playhead } = slice;
  const list = new SolutionList(puzzle, slice.fundamental, scope);
  const transport = new Transport(timelineOf(list, scope), slice, state.playback, edit);
  const total = transport.end;
  const solution = transport.current?.frame;
  const queens = solution ? queensOf(solution) : puzzle.pinned;
  const pointedQueen = pointed && has(queens, pointed) ? pointed : undefined;
  const heat = slice.show.includes('heat') && list.isCountable ? askHeat(scope, puzzle) : undefined;
  const example = isEmptyBoard(puzzle) ? COUNTER_EXAMPLES[puzzle.n] : undefined;
  // Keep showing a board that is still valid, so it does not flicker while it is renumbered.
  const kept = transport.seek && playhead.goal?.frame;
  const gallery = hasPanel(state, 'gallery')
    ? layOutGallery(slice.gallery, list, transport.thumb, scope)
    : undefined;

  const hasImages = hasPanel(state, 'images') && !isCollapsed(state);
  const isExplored =
    !isEmptyBoard(puzzle) || slice.fundamental || slice.show.length > 0 || slice.card;

  return {
    slice,
    list,
    transport,
    total,
    queens,
    pointedQueen,
    heat,
    names: new Names(puzzle.n, state.labels),
    navigation: transport,
    player: transport,
    busy: transport.busy ?? heat?.busy,
    identity: `${keyOf(puzzle)} ${slice.fundamental} ${solution}`,
    picture: {
      board: puzzle,
      solution: solution ?? (kept && isSolution(list.open, kept) ? kept : []),
      trial: example ? [example] : queensOf((!solution && transport.seek?.preview) || []),
      heat: heat?.counts ?? [],
      pointed: example ?? pointedQueen,
    },
    classes: isCollapsed(state) ? undefined : askClasses(list, scope),
    gallery: gallery?.layout,
    images: solution && hasImages ? askImages(list, solution, scope) : undefined,
    updates: [transport.update, gallery?.update, expandIf(state, isExplored)],
  };
}

function askClasses({ puzzle: { n }, total, isWhole, countsUnasked }: SolutionList, scope: Scope) {
  if (!total || !isWhole || !countsUnasked) return undefined;
  return scope.ask({
    key: ['classes', n],
    now: () => tryClassesSync(n, total),
    run: (job) => classesAmong(n, total, job),
  }).value;
}

function askImages(list: SolutionList, shown: Solution, scope: Scope): Image[] {
  const { puzzle, open, total } = list;
  const images = scope.memo(['images', `${shown}`], () =>
    imagesOf(shown).map(([symmetry, solution]): Image => ({ symmetry, solution })),
  );
  if (!total) return images;
  const numbered = (indices: number[]) =>
    images.map((image, at) => ({ ...image, number: (indices[at] as number) + 1 }));
  const { value } = scope.ask({
    key: ['image numbers', keyOf(puzzle), `${shown}`],
    now() {
      const census =
        puzzle.n <= MAX_SYNC_NUMBERING_SIZE ? (list.census ?? tryCensusSync(open)) : undefined;
      const indices = images.map(({ solution }) =>
        isSolution(open, solution) ? census?.tryIndexOfSync(solution) : -1,
      );
      return indices.every((index) => index !== undefined) ? numbered(indices) : undefined;
    },
    async run({ signal }) {
      // This takes a while, and the solution itself must show first.
      await yieldToEventLoop();
      const indices = [];
      for (const { solution } of images)
        indices.push(await findIndexOf(open, solution, { signal }));
      return numbered(indices);
    },
  });
  return value ?? images;
}
