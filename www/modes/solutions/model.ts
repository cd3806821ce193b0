import { askHeat, type Heat } from '../../core/counts.js';
import type { Model, Progress, Scope } from '../../core/mode.js';
import { isEmptyBoard, keyOf } from '../../core/puzzle.js';
import { has } from '../../core/squares.js';
import { hasPanel, type State } from '../../core/state.js';
import type { Stop } from '../../core/timeline.js';
import { Transport } from '../../core/transport.js';
import { isSolution, queensOf } from '../../engine/board.js';
import { quickCensus } from '../../engine/census.js';
import { indexOf } from '../../engine/counting.js';
import { classesAmong, classesBriefly, imagesOf } from '../../engine/exploring.js';
import { nextTurn } from '../../engine/host.js';
import { Names } from '../../engine/names.js';
import type { Solution, Square } from '../../engine/types.js';
import type { Symmetry } from '../../engine/wasm.js';
import { maxListed, writeList } from '../../engine/writing.js';
import { type GalleryLayout, layOutGallery } from './gallery-model.js';
import { SolutionList } from './list.js';
import { edit, type SolutionsSlice } from './state.js';
import { timelineOf } from './timeline.js';

/** A queen whose lines show why the two smallest boards have no solution. */
const COUNTER_EXAMPLES: Record<number, Square> = { 2: [0, 0], 3: [1, 0] };
const MAX_NUMBERED_AT_ONCE = 12;

export interface Image {
  symmetry: Symmetry;
  solution: Solution;
  /** Among all the puzzle's solutions. 0 if it does not fit the pins and blocks. */
  number?: number;
}

export interface SolutionsModel extends Model {
  slice: SolutionsSlice;
  list: SolutionList;
  transport: Transport<Solution, Stop<Solution>>;
  names: Names;
  /** From the count, or from a walk that ran off the end. */
  total?: number;
  classes?: number;
  pointedQueen?: Square;
  heat?: Heat;
  gallery?: GalleryLayout;
  images?: Image[];
  /** Of the file of all the solutions. */
  writing?: Progress;
}

export function derive(slice: SolutionsSlice, state: State, scope: Scope): SolutionsModel {
  const { puzzle, pointed, playhead } = slice;
  const list = new SolutionList(puzzle, slice.fundamental, scope);
  const transport = new Transport(timelineOf(list, scope), slice, state.playback, edit, scope);
  const total = transport.end;
  const solution = transport.current?.frame;
  const queens = solution ? queensOf(solution) : puzzle.pinned;
  const pointedQueen = pointed && has(queens, pointed) ? pointed : undefined;
  const heat = slice.show.includes('heat') && list.isCountable ? askHeat(scope, puzzle) : undefined;
  const example = isEmptyBoard(puzzle) ? COUNTER_EXAMPLES[puzzle.n] : undefined;
  // A board that may stay on show does not blink while its new number is found.
  const kept = transport.seek && playhead.goal?.frame;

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
      trial: example ? [example] : queensOf((!solution && transport.seek?.sketch) || []),
      heat: heat?.counts ?? [],
      pointed: example ?? pointedQueen,
    },
    classes: askClasses(list, scope),
    gallery: hasPanel(state, 'gallery')
      ? layOutGallery(slice.gallery, list, transport.thumb, scope)
      : undefined,
    images: solution && hasPanel(state, 'images') ? askImages(list, solution, scope) : undefined,
    writing: askListFile(slice, list, total, state, scope),
  };
}

function askClasses({ puzzle: { n }, total, isWhole, countsUnasked }: SolutionList, scope: Scope) {
  if (!total || !isWhole || !countsUnasked) return undefined;
  return scope.ask({
    key: ['classes', n],
    now: () => classesBriefly(n, total),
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
        puzzle.n <= MAX_NUMBERED_AT_ONCE ? (list.census ?? quickCensus(open)) : undefined;
      const indices = images.map(({ solution }) =>
        isSolution(open, solution) ? census?.indexOfBriefly(solution) : -1,
      );
      return indices.every((index) => index !== undefined) ? numbered(indices) : undefined;
    },
    async run({ signal }) {
      // This takes a while, and the solution itself must show first.
      await nextTurn();
      const indices = [];
      for (const { solution } of images) indices.push(await indexOf(puzzle, solution, { signal }));
      return numbered(indices);
    },
  });
  return value ?? images;
}

function askListFile(
  { listFile }: SolutionsSlice,
  list: SolutionList,
  counted: number | undefined,
  state: State,
  scope: Scope,
): Progress | undefined {
  if (listFile && state.dialog !== 'export') scope.update(edit({ listFile: undefined }));
  if (!listFile || listFile.isTooLong || state.dialog !== 'export') return undefined;
  const { format } = listFile;
  const { n } = list.puzzle;
  const total = counted ?? list.publishedTotal;
  // An empty board without a published total has more solutions than any that has one.
  const isTooLong =
    total === undefined ? list.isWhole && !list.countsUnasked : total > maxListed(n, format);
  const { value, progress } = scope.ask<{ parts?: string[] }>({
    key: ['list file', list.key, format],
    now: () => (isTooLong ? {} : undefined),
    run: async (job) => ({
      parts: await writeList(list.open, list.filter, format, Number(total ?? 0), job),
    }),
  });
  if (value?.parts) scope.download({ name: `${list.fileName}.${format}`, parts: value.parts });
  if (value)
    scope.update(edit({ listFile: value.parts ? undefined : { format, isTooLong: true } }));
  return progress;
}
