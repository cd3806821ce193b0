import { html, nothing, type TemplateResult } from 'lit';
import { set, setSwitch } from '../../core/actions.js';
import { has } from '../../core/squares.js';
import { hasPanel } from '../../core/state.js';
import { MAX_COUNTED_UNASKED } from '../../engine/counting.js';
import { MAX_JOINED_ROWS } from '../../engine/generated/constants.js';
import { message } from '../../locales/words.js';
import { button, toggle } from '../../ui/buttons.js';
import { heatLegend } from '../../ui/heat-legend.js';
import { iconButton } from '../../ui/icons.js';
import { taskLead } from '../../ui/task.js';
import type { Card, ModeView, View } from '../../ui/view.js';
import { challengeCard } from './challenge.js';
import type { PlayModel } from './model.js';
import { askForHint, dropQueen, liftMarked, place, toggleClue, toggleQueen } from './moves.js';
import styles from './play.css';
import { sentence } from './sentence.js';
import { edit } from './state.js';

function caption(view: View<PlayModel>): TemplateResult {
  const { model, say } = view;
  const { slice, queens, isSolved, status } = model;
  const { n, pinned, blocked } = slice.puzzle;
  const isUnnumbered = isSolved && n > MAX_COUNTED_UNASKED && slice.wish !== 'number';
  const canNumber = isUnnumbered && (n - pinned.length <= MAX_JOINED_ROWS || blocked.length > 0);
  const findNumber = () => view.act(edit({ wish: 'number' }));
  return html`<p class="sentence"><span>${say(...sentence(model))}</span></p>
    <div class="caption">
      <p class="position status ${isSolved ? 'solved' : ''}">${say(...status.message)}</p>
      <p class="note">${canNumber ? button(say('play-find-number'), findNumber, true, 'link') : say(queens.length > n ? 'play-too-many-queens' : 'play-queens', { count: queens.length, n })}</p>
    </div>`;
}

function bar(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { slice, isSolved, navigation } = view.model;
  return html`<div class="tools moves">
      ${iconButton('undo', say('play-undo'), () => view.act(navigation.move(-1)), navigation.canStep(-1))}
      ${iconButton('redo', say('play-redo'), () => view.act(navigation.move(1)), navigation.canStep(1))}
      ${button(say('play-lift-all'), () => view.act(place([])), slice.placed.length > 0)}
      ${button(say('play-ask-hint'), () => view.act(askForHint), !isSolved, 'primary')}
      ${view.state.isLocked ? nothing : button(say('play-finish'), () => view.act(edit({ wish: 'finish' })), !isSolved)}
    </div>`;
}

function helpCard(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { slice, canCount, heat } = view.model;
  const { isLocked } = view.state;
  const switchFor = (word: string, name: string, enabled = true) =>
    toggle(
      name,
      enabled && slice.show.includes(word),
      (isOn) => view.dispatch(setSwitch(word, isOn)),
      enabled,
    );
  return html`<section class="help">
    <h2>${say('play-help')}</h2>
    <div class="row">${switchFor('attacks', say('play-shade'))}${isLocked ? nothing : switchFor('heat', say('play-heat'), canCount)}</div>
    ${canCount || isLocked ? nothing : html`<p class="hint">${say('play-heat-too-many', { rows: MAX_JOINED_ROWS })}</p>`}
    ${heat ? heatLegend(view, heat) : nothing}
  </section>`;
}

const CARDS: Card<PlayModel>[] = [
  { name: 'tools', title: message('play-help'), height: 7, render: helpCard },
  { name: 'challenge', title: message('challenge'), height: 15, render: challengeCard },
];

export const view: ModeView<PlayModel> = {
  title: message('mode-play'),
  styles: [styles],
  arrowsChooseSquares: () => true,
  keyHelp: () => [
    [['←', '↑', '→', '↓'], message('play-keys-choose')],
    [[message('key-space')], message('play-keys-place')],
    [['Z', 'Y'], message('play-keys-undo')],
    [['H'], message('play-ask-hint')],
  ],
  lead: taskLead,
  caption,
  bar,
  cards: ({ state }) => CARDS.filter(({ name }) => hasPanel(state, name)),

  spoken({ state: { cursor }, model, say }) {
    const parts = { status: model.status.message, sentence: sentence(model) };
    return cursor
      ? say('play-spoken-at', { ...parts, square: model.names.square(cursor) })
      : say('play-spoken', parts);
  },

  tap(view, square) {
    const { tool, advice } = view.model;
    const isMarked =
      advice?.kind === 'finish' && advice.lift.length > 1 && has(advice.lift, square);
    const move = tool ? toggleClue : isMarked ? liftMarked : toggleQueen;
    view.act(set({ cursor: undefined }), move(square));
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
    else if (letter === 'h' && !ctrlKey && !metaKey) view.act(askForHint);
    else return false;
    return true;
  },
};
