import { html, nothing, type TemplateResult } from 'lit';
import { MAX_COUNTED_UNASKED, MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { type Message, message } from '../../locales/words.js';
import { set, setPuzzle } from '../../store/actions.js';
import { isCollapsed } from '../../store/disclosure.js';
import { emptyBoard, isEmptyBoard } from '../../store/puzzle.js';
import { has } from '../../store/squares.js';
import { hasPanel, sliceOf } from '../../store/state.js';
import { board } from '../../ui/board/board.js';
import { button } from '../../ui/controls/buttons.js';
import { icon, iconButton } from '../../ui/controls/icons.js';
import movesStyles from '../../ui/controls/moves.css';
import { stressed, unstressed } from '../../ui/controls/rich-text.js';
import { taskLead } from '../../ui/controls/task.js';
import type { Card, KeyHelp, ModeView, Optional, View } from '../../ui/view.js';
import { challengeCard } from './challenge.js';
import { finishBoard } from './commands.js';
import { helpCard } from './help.js';
import ladderStyles from './ladder.css';
import { hasLadder, welcome } from './ladder.js';
import { confetti, ladderCard, nextLevelButton } from './ladder-view.js';
import type { PlayModel } from './model.js';
import {
  askForHint,
  clearMoves,
  dropQueen,
  liftMarked,
  toggleClue,
  toggleCross,
  toggleQueen,
} from './moves.js';
import styles from './play.css';
import { hopeless, sentence } from './sentence.js';
import type { PlaySlice } from './spec.js';
import { crossesOf, edit } from './spec.js';
import { askOpenStatus } from './status.js';

function queenCount({ slice, queens }: PlayModel): Message {
  const about = { count: queens.length, n: slice.puzzle.n };
  return message(about.count > about.n ? 'play-too-many-queens' : 'play-queens', about);
}

/** Returns the status message, or the number of queens if there is no status. */
const headline = (model: PlayModel): Message => model.status?.message ?? queenCount(model);

function caption(view: View<PlayModel>): TemplateResult {
  const { model, say } = view;
  const { slice, isSolved, status } = model;
  const { n, pinned, blocked } = slice.puzzle;
  const isUnnumbered = isSolved && n > MAX_COUNTED_UNASKED && !slice.wantsNumber;
  const canNumber = isUnnumbered && (n - pinned.length <= MAX_JOINED_ROWS || blocked.length > 0);
  const findNumber = () => view.act(edit({ wantsNumber: true }));
  const note = canNumber
    ? button(say('play-find-number'), findNumber, true, 'link')
    : status && say(...queenCount(model));
  return html`<p class="sentence solution-step"><span>${stressed(say(...sentence(model)))}</span></p>
    <div class="caption">
      <p class="position status ${isSolved ? 'solved' : ''}">${say(...headline(model))}</p>
      <p class="note">${note}</p>
    </div>`;
}

const togglePencil = edit(({ isPencilling }) => ({
  isPencilling: !isPencilling,
  refusal: undefined,
}));

function bar(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { slice, navigation } = view.model;
  const hasMoves = slice.placed.length + crossesOf(slice).length > 0;
  const onward = nextLevelButton(view);
  const pencil = html`<button type="button" class="icon toggle" aria-label=${say('play-pencil')}
    title=${say('play-pencil')}
        aria-pressed=${slice.isPencilling === true}
        @click=${() => view.act(togglePencil)}>${icon('pencil')}</button>`;
  return html`<div class="tools moves">
      ${iconButton('undo', say('play-undo'), () => view.act(navigation.move(-1)), navigation.canStep(-1))}
      ${iconButton('redo', say('play-redo'), () => view.act(navigation.move(1)), navigation.canStep(1))}
      ${onward ? nothing : pencil}
      ${button(say('play-lift-all'), () => view.act(clearMoves), hasMoves)}
      ${onward ?? hintButton(view)}${finishButton(view)}
    </div>`;
}

function hintButton(view: View<PlayModel>): Optional {
  const { slice, isSolved } = view.model;
  if (slice.hints === 'off') return nothing;
  return button(view.say('play-ask-hint'), () => view.act(askForHint), !isSolved, 'primary');
}

function finishButton(view: View<PlayModel>): Optional {
  const { state, say } = view;
  const { slice, isSolved, level } = view.model;
  if (state.isLocked || slice.hints === 'off' || level) return nothing;
  const finish = () => isSolved || view.act(finishBoard);
  return html`<button type="button" class="finish" aria-label=${say('play-finish')}
    data-short=${say('play-finish-short')}
    aria-disabled=${isSolved} @click=${finish}><span>${say('play-finish')}</span></button>`;
}

function cards({ state, model: { level, slice } }: View<PlayModel>): Card<PlayModel>[] {
  const hasHelp = hasPanel(state, 'tools') && !(state.isLocked && slice.hints === 'off');
  const isNarrow = (state.panelSpace?.width ?? 0) < 36;
  const ladder = hasLadder(state) && {
    name: 'ladder',
    title: message('ladder'),
    height: isNarrow ? 9 : 6.5,
    render: ladderCard,
  };
  if (isCollapsed(state) && ladder) return [ladder];
  return [
    level && ladder,
    hasHelp && {
      name: 'tools',
      title: message('play-help'),
      height: state.isLocked ? 7 : 9,
      render: helpCard,
    },
    hasPanel(state, 'challenge') && {
      name: 'challenge',
      title: message('challenge'),
      height: 15,
      render: challengeCard,
    },
    !level && ladder,
  ].filter((card) => !!card);
}

export const view: ModeView<PlayModel> = {
  styles: [movesStyles, styles, ladderStyles],
  arrowsChooseSquares: () => true,
  keyHelp: ({ slice }) => [
    [['←', '↑', '→', '↓'], message('play-keys-choose')],
    [[message('key-space')], message('play-keys-place')],
    [['Z', 'Y'], message('play-keys-undo')],
    [['X'], message('play-keys-cross')],
    ...(slice.hints === 'off' ? [] : [[['H'], message('play-ask-hint')] as KeyHelp]),
  ],
  disclosure: message('play-more'),
  lead: taskLead,
  caption,
  bar,
  cards,
  board: (view) =>
    board(view, {
      overlay: confetti(view),
      onSecondaryTap: (square) => view.act(set({ cursor: undefined }), toggleCross(square)),
    }),
  welcome,
  isReplying: ({ slice, advice }) => Boolean(slice.refusal || advice || slice.isPencilling),

  spoken({ state: { cursor }, model, say }) {
    const parts = { status: headline(model), sentence: sentence(model) };
    return unstressed(
      cursor
        ? say('play-spoken-at', { ...parts, square: model.names.square(cursor) })
        : say('play-spoken', parts),
    );
  },

  tap(view, square) {
    const { tool, advice, slice } = view.model;
    const isMarked =
      advice?.kind === 'finish' && advice.lift.length > 1 && has(advice.lift, square);
    const isCross = slice.isPencilling && !has(slice.placed, square);
    const onQueens = isMarked ? liftMarked : toggleQueen;
    const move = tool ? toggleClue : isCross ? toggleCross : onQueens;
    view.act(set({ cursor: undefined }), move(square));
  },

  // A challenge is made for one size, so its clues do not carry over to another.
  resize: (n) => (state, modes) =>
    n === sliceOf(state).puzzle.n
      ? state
      : setPuzzle(emptyBoard(n))({ ...state, cursor: undefined }, modes),

  sharing: {
    asChallenge({ slice }, allowsHints): PlaySlice | undefined {
      if (isEmptyBoard(slice.puzzle) && slice.hints !== 'off') return undefined;
      const allowed = slice.hints === 'off' ? 'asked' : slice.hints;
      return { ...slice, placed: [], hints: allowsHints ? allowed : 'off' };
    },
    warning: (model, { isLocked }, scope) =>
      !isLocked && askOpenStatus(model.slice.puzzle, scope).isDeadEnd ? hopeless(model) : undefined,
  },

  drag: {
    isHolding: ({ slice }) => slice.held !== undefined,
    refuse: ({ tool, slice }, from) =>
      !tool && has(slice.puzzle.pinned, from) ? edit({ refusal: 'pinned' }) : undefined,
    canTake: ({ tool, slice }, square) => !tool && has(slice.placed, square),
    carry: (from, over) => edit({ held: { from, over } }),
    drop: () => dropQueen,
    putBack: edit({ held: undefined }),
  },

  onKey(view, { key, ctrlKey, metaKey, shiftKey, altKey }) {
    const letter = altKey ? '' : key.toLowerCase();
    if (letter === 'z' || letter === 'y')
      view.act(view.model.navigation.move(letter === 'y' || shiftKey ? 1 : -1));
    else if (key === 'Escape' && view.model.slice.held) view.dispatch(edit({ held: undefined }));
    else if (ctrlKey || metaKey) return false;
    else if (letter === 'h' && view.model.slice.hints !== 'off') view.act(askForHint);
    else if (letter === 'x' && view.state.cursor) view.act(toggleCross(view.state.cursor));
    else return false;
    return true;
  },
};
