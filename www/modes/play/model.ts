import { clashes, columnsOf, openSquares } from '../../engine/board.js';
import { MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { Names } from '../../engine/names.js';
import { advise, deadEndOf } from '../../engine/playing.js';
import type { Advice, Clashes, Clues, DeadEnd } from '../../engine/wasm/types.js';
import { message } from '../../locales/words.js';
import { commandBusy } from '../../store/commands.js';
import { askHeat, type Heat } from '../../store/counts.js';
import { expandIf } from '../../store/disclosure.js';
import type { Busy, Model, Scope } from '../../store/mode.js';
import { keyOf } from '../../store/puzzle.js';
import { has, sorted, without } from '../../store/squares.js';
import { hasPanel, type State } from '../../store/state.js';
import { CHALLENGE_COMMAND, FINISH_COMMAND } from './commands.js';
import { askLevel, hasLadder, type LadderLevel, nameOf, recordWin, winsOf } from './ladder.js';
import { addToHistory, isInHistory, navigationOf, place } from './moves.js';
import { pictureOf } from './picture.js';
import { edit, fitting, type PlaySlice } from './spec.js';
import { askOpenStatus, askSolvedStatus, type Status, solvabilityTask } from './status.js';

export interface PlayModel extends Model {
  slice: PlaySlice;
  names: Names;
  clashes: Clashes;
  isSolved: boolean;
  /** Solved by the player's own last move. */
  isWon: boolean;
  /** The ladder level that is being played, if any. */
  level?: LadderLevel;
  /** Undefined while showing it would give away a hint that has not been requested. */
  status?: Status;
  /** The status of the puzzle without the player's queens, while the puzzle is being set up. */
  puzzleStatus?: Status;
  /** At a dead end: the puzzle has no solution whatever the player does. */
  isHopeless: boolean;
  /** Defined only after a hint is requested. The queens that it adds never include pinned ones. */
  advice?: Advice;
  /** Why the advice is to remove queens. Undefined if two queens attack each other. */
  deadEnd?: DeadEnd;
  /** The kind of clue that a click places instead of a queen. */
  tool?: Clues;
  /** Whether few enough rows are empty for a heat map. */
  canCount: boolean;
  heat?: Heat;
}

export function derive(slice: PlaySlice, state: State, scope: Scope): PlayModel {
  const { puzzle, show, hints } = slice;
  const placed = fitting(slice.placed, puzzle);
  // The empty board shown while a challenge is being generated is not added to the history.
  const isNoted = slice.ordered !== undefined || isInHistory(slice);
  const isSettled = placed.length === slice.placed.length && isNoted;

  const queens = sorted([...puzzle.pinned, ...placed]);
  const remainder = { ...puzzle, pinned: queens };
  const pairs = scope.memo(['clashes', `${queens}`], () => clashes(queens));
  const isSolved =
    queens.length === puzzle.n &&
    pairs.count === 0 &&
    !puzzle.pinned.some((pin) => has(puzzle.blocked, pin));
  const isWon = isSolved && slice.moved === slice.placed;
  const onBoard = askLevel(slice, state, scope);
  const isNewWin = isWon && onBoard && !winsOf(state)?.includes(nameOf(onBoard));
  // When hints announce every dead end, the level is not shown as active until it is won.
  const level = hasLadder(state) && (hints !== 'on' || isWon) ? onBoard : undefined;
  const isSettingUp = slice.isSettingUp && hasPanel(state, 'challenge');
  const puzzleStatus = isSettingUp ? askOpenStatus(puzzle, scope) : undefined;
  const names = new Names(puzzle.n, state.labels);

  const helps = hints !== 'off' && !isSolved;
  const tells = helps && (hints === 'on' || slice.hintStep > 0);
  const openStatus = tells ? askOpenStatus(remainder, scope) : undefined;
  const status = isSolved ? askSolvedStatus(slice, columnsOf(queens), scope) : openStatus;
  const canCount = puzzle.n - queens.length <= MAX_JOINED_ROWS;
  const heat =
    show.includes('heat') && !state.isLocked && canCount && helps
      ? askHeat(scope, remainder)
      : undefined;
  const { advice, busy } = isSettled && helps ? askAdvice(slice, scope) : {};
  const isStuck = advice?.kind === 'finish' && advice.lift.length > 0 && pairs.count === 0;
  const deadEnd = isStuck ? deadEndOf(remainder) : undefined;

  return {
    slice,
    queens,
    isSolved,
    isWon,
    level,
    status,
    isHopeless:
      status?.isDeadEnd === true &&
      (placed.length === 0 || scope.ask(solvabilityTask(puzzle)).value === false),
    advice,
    deadEnd,
    canCount,
    heat,
    clashes: pairs,
    names,
    puzzleStatus,
    tool: isSettingUp ? slice.tool : undefined,
    navigation: navigationOf(slice, state.isLocked),
    busy:
      commandBusy(scope, CHALLENGE_COMMAND, message('challenge-making')) ??
      commandBusy(scope, FINISH_COMMAND, message('play-finishing')) ??
      busy ??
      status?.busy ??
      heat?.busy,
    updates: [
      expandIf(
        state,
        slice.card || slice.isSettingUp || slice.show.includes('heat') || state.isLocked,
      ),
      !isSettled && (placed.length < slice.placed.length ? place(placed) : addToHistory),
      isNewWin && recordWin(onBoard),
    ],
    identity: `${keyOf(puzzle)} ${placed}`,
    picture: pictureOf(slice, { advice, deadEnd, heat: heat?.counts, isSolved, isWon }),
  };
}

/** Asks for the advice that all the steps of a hint are based on. */
function askAdvice(
  { puzzle, placed, hintStep }: PlaySlice,
  scope: Scope,
): { advice?: Advice; busy?: Busy } {
  if (hintStep === 0) return {};
  const { value, progress } = scope.ask({
    key: ['advice', keyOf(puzzle), `${placed}`],
    run: (job) => advise(openSquares(puzzle), placed, job),
  });
  const advice =
    value?.kind === 'finish' ? { ...value, add: without(value.add, puzzle.pinned) } : value;
  const title = message('play-advising');
  return { advice, busy: progress && { title, progress, cancel: edit({ hintStep: 0 }) } };
}
