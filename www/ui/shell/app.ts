import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message, Words } from '../../locales/words.js';
import { set, specOf } from '../../store/actions.js';
import { HEADER_PANELS } from '../../store/options.js';
import { hasPanel } from '../../store/state.js';
import { board, description } from '../board/board.js';
import { button } from '../controls/buttons.js';
import { afterRender, onResize, type Size, throttled } from '../controls/directives.js';
import { droppedFiles } from '../controls/files.js';
import type { Card, Optional, View } from '../view.js';
import { deck } from './deck.js';
import { dialog } from './dialog.js';
import { header } from './header.js';
import { keysCard } from './key-help.js';
import { notice, noticesOf } from './notices.js';
import { invitations, options } from './options.js';
import { noteInput, revealBoard } from './reveal.js';

/** During playback, a screen reader gets this long to finish each announcement. */
const SPEAKING_MS = 4000;
/** Above this many steps per second the cards are unreadable, so their updates are throttled. */
const MAX_READABLE_SPEED = 30;
const CARDS_MS = 250;

function authorsCaption({ state, mode, model }: View): string {
  const givesWay = state.annotation?.anchor && mode.isReplying?.(model);
  return givesWay ? '' : (model.caption ?? '');
}

export function app(view: View): TemplateResult {
  const { state, model, mode, guide } = view;
  if (state.isStatic) return figure(view);
  const notices = noticesOf(view);
  const hasHeader = HEADER_PANELS.some((panel) => hasPanel(state, panel)) || !!(guide && view.site);
  const cards = cardsOf(view, hasHeader);
  const lead = mode.lead?.(view);
  const traits = {
    dark: view.isDark,
    page: view.isPage,
    'with-header': hasHeader,
    'with-modes': hasPanel(state, 'modes'),
    'with-lead': lead !== undefined,
    'with-lesson': guide,
    'with-cards': cards.length > 0 || guide,
    'with-long-caption': mode.hasLongCaption?.(model) || state.annotation?.caption,
    'with-notice': notices.length > 0,
    'awaiting-input': mode.isAwaitingInput?.(model),
  };
  const classes = Object.entries(traits).flatMap(([name, isOn]) => (isOn ? name : []));
  const onDrag = async (event: DragEvent) => {
    if (!mode.onFiles || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') mode.onFiles(view, await droppedFiles(event.dataTransfer));
  };
  const onInput = { capture: true, handleEvent: (event: Event) => noteInput(view, event) };
  const leadContent = () => [
    notices.length > 0 ? notice(view, notices) : nothing,
    guide?.card(view),
    lead?.(view),
  ];
  // With tabindex, a click anywhere inside keeps the keyboard shortcuts working.
  return frame(
    view,
    html`<div class="app ${state.mode} ${classes.join(' ')}"
    lang=${view.words.locale} tabindex="-1" @dragover=${onDrag} @drop=${onDrag}>
    ${view.isFetchingLanguage ? languageProgress(view) : nothing}
    ${hasHeader ? header(view) : nothing}
    <div class="body" @click=${onInput} @input=${onInput}
      ${afterRender([model.identity], (body: Element) => revealBoard(view, body))}>
      <div class="lead">${afterBoard(view, leadContent)}</div>
      ${(mode.board ?? board)(view)}
      <div class="controls" part="controls">${afterBoard(view, () => controls(view))}</div>
      <div class="column">${view.isFirstFrame ? nothing : column(view, cards)}</div>
    </div>
    ${printedSheet(view)}
    ${view.isFirstFrame ? nothing : dialog(view)}
    <p class="spoken" role="status">${afterBoard(view, () => spoken(view))}</p>
  </div>`,
  );
}

/** The frame's color transition reports that the host page has changed its color scheme. */
const frame = ({ host }: View, content: TemplateResult): TemplateResult =>
  html`<div class="frame" @transitionend=${() => host.requestUpdate()}>${content}</div>`;

/** The `static` attribute: a board and its caption. */
function figure(view: View): TemplateResult {
  const { model, mode, say } = view;
  const caption = [
    ...noticesOf(view).map((each) => say(...each)),
    model.caption || mode.spoken(view),
  ];
  const label = model.wide ? mode.spoken(view) : description(view);
  return frame(
    view,
    html`<div class="app static ${view.isDark ? 'dark' : ''}" lang=${view.words.locale}>
    <figure class="body">
      <div class="board" part="board"><canvas role="img" aria-label=${label}></canvas></div>
      <figcaption part="controls">${caption.join(' ')}</figcaption>
    </figure>
  </div>`,
  );
}

/** Leaves content out while the page waits for its translation. */
const afterBoard = (view: View, content: () => unknown): unknown =>
  view.isBoardOnly ? nothing : content();

const languageProgress = ({ say }: View): TemplateResult =>
  html`<progress class="fetching" aria-label=${say('language-fetching')}></progress>`;

function cardsOf(view: View, hasHeader: boolean): Card[] {
  const { state, modes, mode } = view;
  const hasKeys = specOf(modes, state.mode).panels.includes('keys') && hasPanel(state, 'keys');
  // A header has a button for the list of keys, so it needs no card.
  const listsKeys = hasKeys && !hasHeader && !view.isTouch;
  return [...mode.cards(view), ...(listsKeys ? [keysCard(view)] : [])];
}

function controls(view: View): TemplateResult {
  const caption = authorsCaption(view);
  const authored = caption ? html`<p class="sentence authored">${caption}</p>` : nothing;
  return html`<div class="captions">${authored}${view.mode.caption(view)}</div>
    <div class="bar">${view.mode.bar(view)}</div>`;
}

const column = (view: View, cards: Card[]): TemplateResult =>
  html`${options(view)}${side(view, cards)}${invitations(view)}`;

function side(view: View, cards: Card[]): TemplateResult {
  const measure = ({ width, height, em }: Size, element: Element) => {
    const isBeside = getComputedStyle(element).getPropertyValue('--is-beside') !== '';
    const panelSpace = { width: width / em, height: isBeside ? height / em : 0, isBeside };
    if (JSON.stringify(panelSpace) !== JSON.stringify(view.state.panelSpace))
      view.dispatch(set({ panelSpace }));
  };
  const isTooFast = view.isPlaying && (view.model.player?.speed ?? 0) > MAX_READABLE_SPEED;
  const content = () =>
    throttled(isTooFast ? CARDS_MS : 0, () => keyed(view.words, deck(view, cards)));
  const isUnmeasured = view.state.panelSpace === undefined;
  const isFlowing = view.state.panelSpace?.isBeside === false;
  return html`<div class="side ${isFlowing ? 'flowing' : ''}" part="panels" ${onResize(measure, isUnmeasured, view.mode)}>
    ${content()}
  </div>`;
}

function printedSheet(view: View): Optional {
  const { dialog, printTarget } = view.state;
  if (typeof printTarget === 'object') return html`<pre class="paper">${printTarget.text}</pre>`;
  const isBoardWanted = dialog && printTarget === 'board';
  const isNeeded = printTarget === 'sheet' || (view.isPrinting && !isBoardWanted);
  return (isNeeded && view.mode.sheet?.(view)?.render(view)) || nothing;
}

/**
 * Returns the live region's text. It is empty during autoplay, so as not to interrupt the article.
 */
function spoken(view: View): unknown {
  const { playback } = view.state;
  return throttled(playback === 'playing' ? SPEAKING_MS : 0, () =>
    playback === 'autoplay' ? '' : authorsCaption(view) || view.mode.spoken(view),
  );
}

/** Replaces the whole element when its engine cannot start. */
export function startFailure(
  { say, locale }: Words,
  cause: Message,
  retry?: () => void,
): TemplateResult {
  return html`<div class="app" lang=${locale}><div class="notice">
    <div role="alert">${say(...cause)}</div>
    ${retry ? button(say('download-retry'), retry) : nothing}
  </div></div>`;
}
