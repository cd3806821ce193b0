import { editingPuzzle, inTurn } from '../../core/actions.js';
import { askHeat, type Heat, solvabilityTask } from '../../core/counts.js';
import type { Busy, Model, Scope } from '../../core/mode.js';
import { whyNoSolution } from '../../core/obstacles.js';
import { keyOf } from '../../core/puzzle.js';
import { has, sorted, without } from '../../core/squares.js';
import { hasPanel, type State } from '../../core/state.js';
import { clashes, columnsOf, deadEndOf, openSquares } from '../../engine/board.js';
import { MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { Names } from '../../engine/names.js';
import { advise } from '../../engine/playing.js';
import type { Advice, Clashes, Clues, DeadEnd } from '../../engine/wasm.js';
import { message } from '../../locales/words.js';
import { askLevel, challengeTask, hasLadder, nameOf, type Rung, recordWin } from './ladder.js';
import {
  askForHint,
  isRemembered,
  navigationOf,
  place,
  remember,
  startChallenge,
} from './moves.js';
import { pictureOf } from './picture.js';
import { edit, fitting, type PlaySlice } from './state.js';
import { askOpenStatus, askSolvedStatus, type Status } from './status.js';

export interface PlayModel extends Model {
  slice: PlaySlice;
  names: Names;
  clashes: Clashes;
  isSolved: boolean;
  /** Solved by the player's own last move. */
  isWon: boolean;
  /** The ladder's, if one is being played. */
  rung?: Rung;
  /** Undefined while it would be a hint that has not been asked for. */
  status?: Status;
  /** Of the puzzle without the player's queens, while it is being set up or shared. */
  puzzleStatus?: Status;
  /** At a dead end: the puzzle has no solution whatever the player does. */
  isHopeless: boolean;
  /** Only once a hint has been asked for. It adds no pinned queen. */
  advice?: Advice;
  /** Why that advice is to lift queens, unless two attack each other. */
  deadEnd?: DeadEnd;
  /** What a click puts down in place of a queen. */
  tool?: Clues;
  /** Whether few enough rows are empty for a heat map. */
  canCount: boolean;
  heat?: Heat;
}

export function derive(slice: PlaySlice, state: State, scope: Scope): PlayModel {
  const { puzzle, show, hints } = slice;
  const placed = fitting(slice.placed, puzzle);
  // The empty board that waits for a challenge is nothing to go back to.
  const isNoted = slice.ordered !== undefined || isRemembered(slice);
  const isSettled = placed.length === slice.placed.length && isNoted;
  if (!isSettled) scope.update(placed.length < slice.placed.length ? place(placed) : remember);

  const queens = sorted([...puzzle.pinned, ...placed]);
  const remainder = { ...puzzle, pinned: queens };
  const pairs = scope.memo(['clashes', `${queens}`], () => clashes(queens));
  const isSolved =
    queens.length === puzzle.n &&
    pairs.count === 0 &&
    !puzzle.pinned.some((pin) => has(puzzle.blocked, pin));
  const isWon = isSolved && slice.moved === slice.placed;
  const level = askLevel(slice, state, scope);
  if (isWon && level && !state.wins?.includes(nameOf(level))) scope.update(recordWin(level));
  // With every dead end announced, the ladder stays in the background until there is a win.
  const rung = hasLadder(state) && (hints !== 'on' || isWon) ? level : undefined;
  const isSettingUp = slice.isSettingUp && hasPanel(state, 'challenge');
  const isSharing = state.dialog === 'share' && !state.isLocked;
  const puzzleStatus = isSettingUp || isSharing ? askOpenStatus(puzzle, scope) : undefined;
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
    rung,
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
    shareWarning: puzzleStatus?.isDeadEnd
      ? message('play-hopeless', { reason: whyNoSolution(puzzle, names) })
      : undefined,
    tool: isSettingUp ? slice.tool : undefined,
    navigation: navigationOf(slice, state.isLocked),
    busy: askChallenge(slice, rung, scope) ?? busy ?? status?.busy ?? heat?.busy,
    identity: `${keyOf(puzzle)} ${placed}`,
    picture: pictureOf(slice, { advice, deadEnd, heat: heat?.counts, isSolved, isWon }),
  };
}

/** For Hint, and for "Finish it for me", which follows the advice at once. */
function askAdvice(
  { puzzle, placed, hintStep, wish }: PlaySlice,
  scope: Scope,
): { advice?: Advice; busy?: Busy } {
  const finishes = wish === 'finish';
  if (hintStep === 0 && !finishes) return {};
  const { value, progress } = scope.ask({
    key: ['advice', keyOf(puzzle), `${placed}`],
    run: (job) => advise(openSquares(puzzle), placed, job),
  });
  const advice =
    value?.kind === 'finish' ? { ...value, add: without(value.add, puzzle.pinned) } : value;
  if (finishes && advice) {
    // The hint says why it cannot be done.
    const follow =
      advice.kind === 'finish'
        ? place([...without(placed, advice.lift), ...advice.add])
        : askForHint;
    scope.update(inTurn(edit({ wish: undefined }), follow));
  }
  const title = message(finishes ? 'play-finishing' : 'play-advising');
  return {
    advice,
    busy: progress && { title, progress, cancel: edit({ hintStep: 0, wish: undefined }) },
  };
}

function askChallenge(
  { puzzle: { n }, ordered }: PlaySlice,
  rung: Rung | undefined,
  scope: Scope,
): Busy | undefined {
  if (!ordered) return undefined;
  const { value, progress } = scope.ask(challengeTask(n, ordered));
  const start = value && startChallenge(ordered, value);
  // The other modes do not climb the ladder.
  if (start) scope.update(rung ? start : editingPuzzle(start));
  return (
    progress && {
      title: message('challenge-making'),
      progress,
      cancel: edit({ ordered: undefined }),
    }
  );
}
