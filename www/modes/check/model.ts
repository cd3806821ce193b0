import { columnsOf, queensOf } from '../../engine/board.js';
import { MAX_COUNTED_UNASKED, MAX_SIZE } from '../../engine/generated/constants.js';
import { Names } from '../../engine/names.js';
import type { Problem } from '../../engine/problems.js';
import type { Answer, ReadResult } from '../../engine/reader/answer.js';
import type { Grade } from '../../engine/reader/grading.js';
import { labelsOf } from '../../engine/reader/reasons.js';
import { sourceKind, suggestedProblem } from '../../engine/reader/source.js';
import type { Bug, Square } from '../../engine/types.js';
import type { Fault, Picture, PuzzleData, SourceKind } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import { indexTask } from '../../store/counts.js';
import type { Busy, Model, Scope, TaskStatus } from '../../store/mode.js';
import { emptyBoard, keyOf } from '../../store/puzzle.js';
import { sorted, wholeRow } from '../../store/squares.js';
import type { State } from '../../store/state.js';
import type { Timeline } from '../../timeline/timeline.js';
import { Transport } from '../../timeline/transport.js';
import { withCamera } from '../../ui/board/camera.js';
import { taskOf } from './actions.js';
import { askGrades, askReading, type Judged, judge } from './judging.js';
import { type CheckedBoard, type CheckSlice, edit, GROUPS, type Group } from './spec.js';

/** Enough to mark every attacked queen of a board that is not crowded. */
const MAX_ATTACKS = 500;

export interface CheckModel extends Model {
  slice: CheckSlice;
  transport: Transport<CheckedBoard, never>;
  /** Uses the text's own numbering, unless the author has chosen labels. */
  names: Names;
  /** Undefined while the text is blank. */
  reading?: TaskStatus<ReadResult>;
  /** Defined if the text is a program or a log. */
  source?: SourceKind;
  /** The problem that the text is obviously for, if none is chosen. */
  suggested?: Problem;
  /** One verdict for each board size in the text. */
  verdicts: Judged[];
  /** The verdict for the size that is currently shown. */
  judged?: Judged;
  answer?: Answer;
  /** The number of boards in each group. `missing` is unknown until the solutions are counted. */
  sizes: Partial<Record<Group, number>>;
  group: Group;
  bug?: Bug;
  /** What is wrong with the current board, if it is a wrong one. */
  fault?: Fault;
  /** The current solution's index among all solutions. */
  index?: number;
  grading?: TaskStatus<Grade[]>;
}

export function derive(slice: CheckSlice, state: State, scope: Scope): CheckModel {
  const reading = askReading(slice, scope);
  const source = scope.memo(['source', slice.text], () => sourceKind(slice.text));
  // A "Q" literal in a program would be mistaken for a one-queen board.
  const answers = reading?.value?.answers?.filter(({ summary }) => !source || summary.n > 1);
  const verdicts = answers?.map((each) => judge(each, scope)) ?? [];
  const judged = verdicts.find(({ answer }) => answer.summary.n === slice.shownSize) ?? verdicts[0];
  const { answer, counting, solving } = judged ?? {};
  const n = answer?.summary.n ?? taskOf(slice).n ?? slice.puzzle.n;
  const puzzle = answer?.puzzle ?? emptyBoard(n <= MAX_SIZE ? n : 1);
  const total = counting?.value;
  const sizes: CheckModel['sizes'] = answer ? sizesOf(answer, total) : {};
  // Which group comes first depends on a count that is about to end.
  const awaitsTotal = counting?.progress !== undefined && n <= MAX_COUNTED_UNASKED;
  const group = groupOf(slice, sizes, answer, awaitsTotal);
  const length = sizes[group];
  const timeline =
    answer && length !== undefined ? timelineOf(answer, group, length, scope) : undefined;
  const transport = new Transport(timeline, slice, state.playback, edit);

  const { queens = [], index: inText } = transport.current?.frame ?? {};
  const fault =
    answer && group === 'wrong' && inText !== undefined
      ? scope.memo(['fault', answer, inText], () => answer.fault(inText, MAX_ATTACKS))
      : undefined;
  const numbering =
    total && !fault && queens.length > 0
      ? scope.ask(indexTask(puzzle, columnsOf(queens)))
      : undefined;
  const wide =
    n > MAX_SIZE && inText !== undefined
      ? scope.memo(['wide', answer, inText], () => answer?.wide(inText))
      : undefined;
  const labels = answer && state.labels === 'index' ? labelsOf(answer.summary) : state.labels;

  return {
    slice,
    transport,
    reading,
    source,
    suggested:
      source || slice.task.problem
        ? undefined
        : scope.memo(['suggestion', slice.text], () => suggestedProblem(slice.text)),
    verdicts,
    judged,
    answer,
    sizes,
    group,
    fault,
    queens,
    labels,
    index: numbering?.value,
    // Looking for a bug goes through every board.
    bug:
      judged?.outcome === 'unjudged'
        ? undefined
        : scope.memo(['bug', answer, total], () => answer?.bug(total)),
    grading: askGrades(slice, scope),
    updates: [transport.update],
    names: new Names(n, labels),
    navigation: transport,
    player: transport,
    busy:
      waitingFor(counting, message('check-counting')) ??
      waitingFor(solving, message('check-solving')) ??
      transport.busy ??
      waitingFor(numbering, message('check-counting')),
    identity: `${keyOf(slice.puzzle)} ${queens} ${wide?.version}`,
    picture: pictureOf(puzzle, queens, n <= MAX_SIZE ? fault : undefined),
    wide:
      wide &&
      withCamera(state, {
        board: wide,
        attacks: fault?.attackCount ?? 0,
        focus: fault?.attacks[0]?.[0] ?? wide.queens(1)[0],
      }),
    emptyReason: n > MAX_SIZE && !wide ? message('check-awaits-large', { n }) : undefined,
  };
}

function sizesOf(answer: Answer, total: number | undefined) {
  const { right, wrong, repeated } = answer.summary;
  const missing = answer.missingCount(total);
  return { right: right.length, wrong: wrong.length, repeated: repeated.length, missing };
}

/** Returns the group that the user chose, or else the first one that needs attention. */
function groupOf(
  { show }: CheckSlice,
  sizes: CheckModel['sizes'],
  answer: Answer | undefined,
  awaitsTotal: boolean,
): Group {
  const chosen = GROUPS.filter((group) => show.includes(group)).slice(0, 1);
  const wantsAll = answer?.summary.want === 'all';
  const candidates: Group[] = [...chosen, 'wrong', ...(wantsAll ? LISTED_FAULTS : [])];
  return candidates.find((group) => sizes[group] ?? awaitsTotal) ?? 'right';
}

const LISTED_FAULTS: Group[] = ['missing', 'repeated'];

function timelineOf(
  answer: Answer,
  group: Group,
  last: number,
  scope: Scope,
): Timeline<CheckedBoard> {
  return {
    key: `${answer.id} ${group}`,
    first: 1,
    last,
    seek({ step }) {
      if (group !== 'missing') {
        const index = answer.summary[group][step - 1] as number;
        const queens = answer.puzzle ? answer.queens(index) : [];
        return { result: { position: { step, frame: { queens, index } } } };
      }
      const status = scope.ask({
        key: ['missing', answer.id, step],
        run: (job) => answer.missing(step - 1, job),
      });
      const position = status.value && { step, frame: { queens: queensOf(status.value) } };
      return {
        result: position && { position },
        waiting: { status, title: message('check-finding') },
      };
    },
  };
}

function waitingFor(status: TaskStatus<unknown> | undefined, title: Message): Busy | undefined {
  const { progress, cancel } = status ?? {};
  return progress && cancel && { title, progress, cancel };
}

function pictureOf(board: PuzzleData, queens: Square[], fault: Fault | undefined): Picture {
  if (!fault) return { board, solution: columnsOf(queens) };
  const blamed = [...fault.attacks.flat(), ...(fault.onBlocked ? [fault.onBlocked] : [])];
  const toLift = sorted([...new Map(blamed.map((queen) => [`${queen}`, queen])).values()]);
  const hinted = queens.length > 0 ? fault.emptyRows.flatMap((row) => wholeRow(board.n, row)) : [];
  // Hide pins, which would be mistaken for queens from the text.
  return { board: { ...board, pinned: [] }, position: { placed: queens, toLift, hinted } };
}
