import { indexTask, totalTask } from '../../core/counts.js';
import type { Busy, Model, Scope, TaskStatus } from '../../core/mode.js';
import { Names } from '../../core/naming.js';
import { emptyBoard, keyOf } from '../../core/puzzle.js';
import { sorted, wholeRow } from '../../core/squares.js';
import type { State } from '../../core/state.js';
import type { Timeline } from '../../core/timeline.js';
import { Transport } from '../../core/transport.js';
import {
  type Answer,
  CHARACTERS_AT_ONCE,
  type ReadResult,
  readAtOnce,
  readInSlices,
} from '../../engine/answer.js';
import { columnsOf, isCountable, openSquares, queensOf } from '../../engine/board.js';
import { MAX_COUNTED_UNASKED } from '../../engine/counting.js';
import type { Bug, Fault, Square } from '../../engine/types.js';
import type { Board, Picture } from '../../engine/wasm.js';
import { message } from '../../locales/words.js';
import {
  type CheckedBoard,
  type CheckSlice,
  choicesOf,
  edit,
  GROUPS,
  type Group,
} from './state.js';

export interface CheckModel extends Model {
  slice: CheckSlice;
  transport: Transport<CheckedBoard, never>;
  names: Names;
  /** Undefined while the text is blank. */
  reading?: TaskStatus<ReadResult>;
  answer?: Answer;
  /** Of all the solutions. Undefined if they cannot be counted. */
  counting?: TaskStatus<number>;
  /** How many are missing is unknown until the solutions are counted. */
  sizes: Partial<Record<Group, number>>;
  group: Group;
  bug?: Bug;
  /** Of the wrong board on show. */
  fault?: Fault;
  /** Of the solution on show, among all. */
  index?: number;
}

/** Tells one answer's timelines from the next one's. */
let answersRead = 0;

export function derive(slice: CheckSlice, state: State, scope: Scope): CheckModel {
  const reading = askReading(slice, scope);
  const answer = reading?.value?.answer;
  const puzzle = answer?.puzzle ?? emptyBoard(slice.puzzle.n);
  const counting = answer && askTotal(answer, scope);
  const total = counting?.value;
  const sizes: CheckModel['sizes'] = answer ? sizesOf(answer, total) : {};
  // Which group comes first depends on a count that is about to end.
  const group = groupOf(
    slice,
    sizes,
    answer,
    counting?.progress !== undefined && puzzle.n <= MAX_COUNTED_UNASKED,
  );
  const length = sizes[group];
  const timeline =
    answer && length !== undefined ? timelineOf(answer, group, length, scope) : undefined;
  const transport = new Transport(timeline, slice, state.playback, edit, scope);

  const { queens = [], index: inText } = transport.current?.frame ?? {};
  const fault =
    answer && group === 'wrong' && inText !== undefined
      ? scope.memo(['fault', answer, inText], () => answer.fault(inText))
      : undefined;
  const numbering =
    total && !fault && queens.length > 0
      ? scope.ask(indexTask(puzzle, columnsOf(queens)))
      : undefined;

  return {
    slice,
    transport,
    reading,
    answer,
    counting,
    sizes,
    group,
    fault,
    queens,
    index: numbering?.value,
    // Looking for a bug goes through every board.
    bug: answer && scope.memo(['bug', answer, total], () => answer.bug(total)),
    names: new Names(puzzle.n, state.labels),
    navigation: transport,
    player: transport,
    busy: whileCounting(counting) ?? transport.busy ?? whileCounting(numbering),
    identity: `${keyOf(slice.puzzle)} ${queens}`,
    picture: pictureOf(puzzle, queens, fault),
  };
}

function askReading(slice: CheckSlice, scope: Scope): TaskStatus<ReadResult> | undefined {
  const { text } = slice;
  if (!/\S/.test(text)) return undefined;
  const choices = choicesOf(slice);
  return scope.ask({
    key: ['reading', text, `${choices}`],
    now: () => (text.length <= CHARACTERS_AT_ONCE ? readAtOnce(text, choices) : undefined),
    run: (job) => readInSlices(text, choices, job),
    dispose: ({ answer }) => answer?.free(),
  });
}

function askTotal({ puzzle, isPuzzle }: Answer, scope: Scope): TaskStatus<number> | undefined {
  if (isPuzzle || !isCountable(openSquares(puzzle))) return undefined;
  return scope.ask({ ...totalTask(puzzle), isOnRequest: puzzle.n > MAX_COUNTED_UNASKED });
}

function sizesOf({ summary: { right, wrong, repeated } }: Answer, total: number | undefined) {
  const missing = total === undefined ? undefined : total - right.length;
  return { right: right.length, wrong: wrong.length, repeated: repeated.length, missing };
}

/** The group that the user chose, or else the first that needs attention. */
function groupOf(
  { show }: CheckSlice,
  sizes: CheckModel['sizes'],
  answer: Answer | undefined,
  awaitsTotal: boolean,
): Group {
  const chosen = GROUPS.filter((group) => show.includes(group)).slice(0, 1);
  // One board is not meant as a list of all.
  const missing: Group[] = answer?.summary.boards === 1 ? [] : ['missing'];
  const candidates: Group[] = [...chosen, 'wrong', ...missing, 'repeated'];
  return candidates.find((group) => sizes[group] ?? awaitsTotal) ?? 'right';
}

function timelineOf(
  answer: Answer,
  group: Group,
  last: number,
  scope: Scope,
): Timeline<CheckedBoard> {
  return {
    key: `${scope.memo(['serial number', answer], () => ++answersRead)} ${group}`,
    first: 1,
    last,
    seek({ step }) {
      if (group !== 'missing') {
        const index = answer.summary[group][step - 1] as number;
        return { arrival: { stop: { step, frame: { queens: answer.queens(index), index } } } };
      }
      const status = scope.ask({
        key: ['missing', answer, step],
        run: (job) => answer.missing(step - 1, job),
      });
      const stop = status.value && { step, frame: { queens: queensOf(status.value) } };
      return { arrival: stop && { stop }, waiting: { status, title: message('check-finding') } };
    },
  };
}

function whileCounting(status: TaskStatus<number> | undefined): Busy | undefined {
  const { progress, cancel } = status ?? {};
  return progress && cancel && { title: message('check-counting'), progress, cancel };
}

function pictureOf(board: Board, queens: Square[], fault: Fault | undefined): Picture {
  if (!fault) return { board, solution: columnsOf(queens) };
  const attacked = new Map(fault.attacks.flat().map((queen) => [`${queen}`, queen]));
  const hinted = queens.length > 0 ? fault.emptyRows.flatMap((row) => wholeRow(board.n, row)) : [];
  return { board, position: { placed: queens, toLift: sorted([...attacked.values()]), hinted } };
}
