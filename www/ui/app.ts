import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { dismissNotices, resize, set, switchMode } from '../core/actions.js';
import { placeOf } from '../core/lesson.js';
import { readSize } from '../core/numbers.js';
import { HEADER_PANELS } from '../core/options.js';
import { hasPanel } from '../core/state.js';
import { missedStep } from '../core/timeline.js';
import type { Message, Words } from '../locales/words.js';
import { board } from './board.js';
import { button } from './buttons.js';
import { deck, heightOfTurns } from './deck.js';
import { dialog } from './dialogs/dialog.js';
import { onResize, type Size, throttled } from './directives.js';
import { droppedFiles } from './files.js';
import { header } from './header.js';
import { iconButton } from './icons.js';
import { keysCard } from './keys.js';
import { lessonCard } from './lesson.js';
import type { Optional, View } from './view.js';

/** While playing, a screen reader gets this long to finish a line. */
const SPEAKING_MS = 4000;
/** Above this many steps a second nobody can read the cards, and they must not slow the board. */
const MAX_READABLE_SPEED = 30;
const CARDS_MS = 250;

export function app(view: View): TemplateResult {
  const { state, model, mode, isBoardOnly } = view;
  const later = (content: () => unknown) => (isBoardOnly ? nothing : content());
  const notices = noticesOf(view);
  const hasLesson = placeOf(view.codec, state) !== undefined;
  const hasHeader =
    HEADER_PANELS.some((panel) => hasPanel(state, panel)) ||
    (hasLesson && view.sharer !== undefined);
  const caption = authorsCaption(view);
  // A header has a button for the keys.
  const listsKeys =
    mode.panels.includes('keys') && hasPanel(state, 'keys') && !hasHeader && !view.isTouch;
  const cards = [...mode.cards(view), ...(listsKeys ? [keysCard(view)] : [])];
  const lead = mode.lead?.(view);
  const traits = {
    dark: view.isDark,
    page: view.isPage,
    'with-header': hasHeader,
    'with-modes': hasPanel(state, 'modes'),
    'with-lead': lead !== undefined,
    'with-lesson': hasLesson,
    'with-cards': cards.length > 0 || hasLesson,
    'with-long-caption': mode.hasLongCaption?.(model) || state.annotation?.caption,
    'with-notice': notices.length > 0,
  };
  const classes = Object.entries(traits).flatMap(([name, holds]) => (holds ? name : []));
  const onDrag = async (event: DragEvent) => {
    if (!mode.onFiles || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') mode.onFiles(view, await droppedFiles(event.dataTransfer));
  };
  // A board that plays by itself must not talk over the article around it.
  const spoken = throttled(state.playback === 'playing' ? SPEAKING_MS : 0, () =>
    state.playback === 'autoplay' ? '' : caption || mode.spoken(view),
  );
  const isRacing = view.isPlaying && (model.player?.speed ?? 0) > MAX_READABLE_SPEED;
  const measure = ({ width, height, em }: Size, side: Element) => {
    const isBeside = getComputedStyle(side).getPropertyValue('--is-beside') !== '';
    view.dispatch(set({ room: { width: width / em, height: height / em, isBeside } }));
  };
  const isBoardAsked = state.dialog === 'export' && state.paper === 'board';
  const hasSheet = state.paper === 'sheet' || (view.isPrinting && !isBoardAsked);
  // tabindex: a click anywhere inside keeps the keys working.
  return html`<div class="frame"><div class="app ${state.mode} ${classes.join(' ')}" lang=${view.words.locale} tabindex="-1" @dragover=${onDrag} @drop=${onDrag}>
    ${view.isFetchingLanguage ? html`<progress class="fetching" aria-label=${view.say('language-fetching')}></progress>` : nothing}
    ${hasHeader ? header(view) : nothing}
    <div class="body" .style=${`--cards: ${heightOfTurns(cards)}em`}>
      <div class="lead">${later(() => [notices.length > 0 ? notice(view, notices) : nothing, lessonCard(view), lead?.(view)])}</div>
      ${board(view)}
      <div class="controls" part="controls">
        ${later(() => html`<div class="captions">${caption ? html`<p class="sentence authored">${caption}</p>` : nothing}${mode.caption(view)}</div><div class="bar">${mode.bar(view)}</div>`)}
      </div>
      <div class="side" part="panels" ${onResize(measure, state.room === undefined)}>
        ${later(() => throttled(isRacing ? CARDS_MS : 0, () => keyed(view.words, deck(view, cards))))}
      </div>
    </div>
    ${(hasSheet && mode.sheet?.(view)?.(view)) || nothing}
    ${later(() => dialog(view))}
    <p class="spoken" role="status">${later(() => spoken)}</p>
  </div></div>`;
}

function authorsCaption({ state, mode, model }: View): string {
  const givesWay = state.annotation?.anchor && mode.isReplying?.(model);
  return givesWay ? '' : (model.caption ?? '');
}

function noticesOf({ state, model, mode }: View): Message[] {
  const missed = missedStep(state);
  return [
    ...state.problems.map((problem) => problem.message),
    missed === undefined ? undefined : mode.explainMiss?.(model, missed),
    state.draft?.refusal,
  ].filter((message) => message !== undefined);
}

function notice(view: View, notices: Message[]): TemplateResult {
  return html`<div class="notice">
    <div role="alert">${notices.map((message) => html`<p>${view.say(...message)}</p>`)}${largerMode(view)}</div>
    ${iconButton('close', view.say('dismiss'), () => view.dispatch(dismissNotices))}
  </div>`;
}

/** A way to the mode that takes the size which this one has refused. */
function largerMode(view: View): Optional {
  const { state, modes, say } = view;
  const typed = state.draft?.field === 'size-label' && state.draft.refusal && state.draft.text;
  const text = typed || state.problems.find(({ attribute }) => attribute === 'n')?.text;
  for (const [name, { title, maxSize = 0 }] of Object.entries(modes)) {
    const n = readSize(view.words.plainNumber(text ?? ''), maxSize);
    const go = (n: number) => () => view.act(switchMode(name), resize(n));
    if (n && hasPanel(state, 'modes'))
      return html`<p>${button(say('size-elsewhere', { n, mode: title }), go(n), true, 'link')}</p>`;
  }
  return nothing;
}

export function cannotRun({ say, locale }: Words): TemplateResult {
  return html`<div class="app" lang=${locale}><div class="notice"><div role="alert">${say('no-wasm')}</div></div></div>`;
}
