import { inTurn } from '../../core/actions.js';
import { askHeat, type Heat, solvabilityTask } from '../../core/counts.js';
import type { Busy, Model, Scope } from '../../core/mode.js';
import { keyOf } from '../../core/puzzle.js';
import { has, sorted, wholeRow, without } from '../../core/squares.js';
import { hasPanel, type State } from '../../core/state.js';
import { clashes, columnsOf, openSquares } from '../../engine/board.js';
import { MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { Names } from '../../engine/names.js';
import { advise, challenge } from '../../engine/playing.js';
import type { Advice, Clashes, Clues, Picture } from '../../engine/wasm.js';
import { message } from '../../locales/words.js';
import {
  askForHint,
  isRemembered,
  LAST_HINT,
  navigationOf,
  place,
  remember,
  startChallenge,
  withHeld,
} from './moves.js';
import { edit, fitting, type PlaySlice } from './state.js';
import { askOpenStatus, askSolvedStatus, type Status } from './status.js';

export interface PlayModel extends Model {
  slice: PlaySlice;
  names: Names;
  clashes: Clashes;
  isSolved: boolean;
  status: Status;
  /** At a dead end: the puzzle has no solution whatever the player does. */
  isHopeless: boolean;
  /** Only once a hint has been asked for. It adds no pinned queen. */
  advice?: Advice;
  /** What a click puts down in place of a queen. */
  tool?: Clues;
  /** Whether few enough rows are empty for a heat map. */
  canCount: boolean;
  heat?: Heat;
}

export function derive(slice: PlaySlice, state: State, scope: Scope): PlayModel {
  const { puzzle, show } = slice;
  const placed = fitting(slice.placed, puzzle);
  const isSettled = placed.length === slice.placed.length && isRemembered(slice);
  if (!isSettled) scope.update(placed.length < slice.placed.length ? place(placed) : remember);

  const queens = sorted([...puzzle.pinned, ...placed]);
  const remainder = { ...puzzle, pinned: queens };
  const pairs = scope.memo(['clashes', `${queens}`], () => clashes(queens));
  const isSolved =
    queens.length === puzzle.n &&
    pairs.count === 0 &&
    !puzzle.pinned.some((pin) => has(puzzle.blocked, pin));
  const status = isSolved
    ? askSolvedStatus(slice, columnsOf(queens), scope)
    : askOpenStatus(remainder, scope);
  const canCount = puzzle.n - queens.length <= MAX_JOINED_ROWS;
  const heat =
    show.includes('heat') && !state.isLocked && canCount && !isSolved
      ? askHeat(scope, remainder)
      : undefined;
  const { advice, busy } = isSettled && !isSolved ? askAdvice(slice, scope) : {};

  return {
    slice,
    queens,
    isSolved,
    status,
    isHopeless:
      status.isDeadEnd === true &&
      (placed.length === 0 || scope.ask(solvabilityTask(puzzle)).value === false),
    advice,
    canCount,
    heat,
    clashes: pairs,
    names: new Names(puzzle.n, state.labels),
    tool: slice.isSettingUp && hasPanel(state, 'challenge') ? slice.tool : undefined,
    navigation: navigationOf(slice, state.isLocked),
    busy: askChallenge(slice, scope) ?? busy ?? status.busy ?? heat?.busy,
    identity: `${keyOf(puzzle)} ${placed}`,
    picture: pictureOf(slice, advice, heat?.counts),
  };
}

/** For Hint, and for "Finish it for me", which follows the advice at once. */
function askAdvice(
  { puzzle, placed, hints, wish }: PlaySlice,
  scope: Scope,
): { advice?: Advice; busy?: Busy } {
  const finishes = wish === 'finish';
  if (hints === 0 && !finishes) return {};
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
    busy: progress && { title, progress, cancel: edit({ hints: 0, wish: undefined }) },
  };
}

function askChallenge({ puzzle: { n }, ordered }: PlaySlice, scope: Scope): Busy | undefined {
  if (!ordered) return undefined;
  const { value, progress } = scope.ask({
    key: ['challenge', n, ordered.clues, ordered.level, ordered.seed],
    run: (job) => challenge(n, ordered, job),
  });
  if (value) scope.update(startChallenge(ordered, value));
  return (
    progress && {
      title: message('challenge-making'),
      progress,
      cancel: edit({ ordered: undefined }),
    }
  );
}

function pictureOf(
  slice: PlaySlice,
  advice: Advice | undefined,
  heat: number[] | undefined,
): Picture {
  const { puzzle, held, hints, show } = slice;
  const { lift = [], add = [] } = !held && advice?.kind === 'finish' ? advice : {};
  const next = lift.length === 0 && hints > 1 ? add.slice(0, 1) : [];
  return {
    board: puzzle,
    trial: held ? [held.from] : [],
    heat: heat ?? [],
    position: {
      placed: withHeld(slice),
      hinted: hints === LAST_HINT ? next : next.flatMap(([row]) => wholeRow(puzzle.n, row)),
      toLift: lift,
      shadesAttacks: show.includes('attacks') && !heat,
    },
  };
}
