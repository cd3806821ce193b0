import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Codec } from '../../attributes/codec.js';
import { markup, paper } from '../../engine/writing.js';
import type { Message } from '../../locales/words.js';
import { specOf } from '../../store/actions.js';
import type { Derived, Panel } from '../../store/mode.js';
import { HEADER_PANELS } from '../../store/options.js';
import type { State } from '../../store/state.js';
import { hasPanel, withSlice } from '../../store/state.js';
import { button, tabs, toggle } from '../../ui/controls/buttons.js';
import { copyButton } from '../../ui/controls/copy-button.js';
import { download } from '../../ui/controls/files.js';
import type { Optional, View } from '../../ui/view.js';
import { chosenLanguage } from '../language/spec.js';
import { lessonField, lessonOf } from '../lessons/state.js';
import { linkOf } from '../lessons/steps.js';
import { type SnippetRequest, snippetsFor } from './snippets.js';
import type { SnippetKind } from './spec.js';
import { sharedPanelsField, shareField } from './spec.js';

const KINDS: SnippetKind[] = ['link', 'picture', 'script', 'iframe', 'step', 'prose'];

/** In em, as in layout.css. */
const HEADER_HEIGHT = 3.1;

export interface ShareModel extends Derived {
  warning?: Message;
}

/** Like the link in the address bar, but it also opens the card that the user sees. */
function sharedLink(codec: Codec, state: State): Map<string, string> {
  const keys = linkOf(codec, state);
  const hasCards = !lessonOf(state)?.name && state.panels?.length !== 0;
  const card = hasCards && codec.encode(state, 'card');
  return card ? keys.set('card', card) : keys;
}

export function shareDialog(view: View): Optional {
  const { state, mode, model, codec, site, say } = view;
  if (!site) return nothing;
  const { kind, includesWork, allowsHints = false } = shareField.get(state);
  const { warning } = view.dialogModel as ShareModel;
  const modePanels = specOf(view.modes, state.mode).panels;
  const isForAuthor = kind === 'step' || kind === 'prose';
  const sharesLesson = lessonOf(state)?.name !== undefined && !isForAuthor;
  const challenge =
    state.isLocked || sharesLesson ? undefined : mode.sharing?.asChallenge?.(model, allowsHints);
  const shared = {
    ...(challenge && !includesWork
      ? { ...withSlice(state, state.mode, challenge), isLocked: true }
      : state),
    lang: state.lang || chosenLanguage(state),
  };
  const isUsable = (panel: Panel) => hasPanel({ ...shared, panels: ['all'] }, panel);
  const offered = [...HEADER_PANELS, ...modePanels].filter(isUsable);
  const isSmallByDefault = kind === 'script' || kind === 'iframe';
  const chosen = codec.panels.filter(
    (panel) =>
      sharedPanelsField.get(state).panels?.includes(panel) ??
      (!isSmallByDefault && hasPanel({ ...state, isLocked: false }, panel)),
  );
  // The other modes' panels matter only if the mode tabs are included.
  const panels = chosen.filter((panel) => chosen.includes('modes') || offered.includes(panel));
  const hasAll = sharesLesson || panels.length === codec.panels.length;
  const withoutLesson = lessonField.edit({ lesson: undefined })(shared, view.modes);
  // A step inherits its element's language and theme, and also its panels unless some are chosen.
  const board = sharedLink(codec, {
    ...withoutLesson,
    lang: '',
    theme: 'auto',
    panels: hasAll ? undefined : panels,
  });
  // The picture must not show work that the link leaves out.
  const isWorkLeftOut = (challenge && !includesWork) || warning || !codec.isLinkWhole(state);
  const picture = pictureOf(view, !isWorkLeftOut);
  const snippets = snippetsFor(site, {
    picture,
    controlsHeight: controlsHeight(view) + (panels.length > 0 ? HEADER_HEIGHT : 0),
    keys: sharedLink(codec, isForAuthor ? withoutLesson : shared),
    board,
    panels: hasAll ? 'all' : panels.join(' '),
    lang: view.words.locale,
    placeholder: say('share-placeholder'),
    isWide:
      sharesLesson ||
      mode.sharing?.hasFixedCards ||
      panels.some((panel) => panel === 'modes' || modePanels.includes(panel)),
    title: say('share-frame-title'),
  });
  const { src, width, height } = snippets.preview;

  const share = (panels: Panel[]) => view.dispatch(sharedPanelsField.edit({ panels }));
  const choice = (panel: Panel) =>
    toggle(say(`panel-${panel}`), panels.includes(panel), (isOn) =>
      share(isOn ? [...chosen, panel] : chosen.filter((other) => other !== panel)),
    );
  const clearButton = button(say('share-bare'), () => share([]), panels.length > 0, 'link');
  const chooser = html`<div>
    <header><h2>${say('share-panels')}</h2>${clearButton}</header>
    <div class="row others">${offered.map(choice)}</div>
  </div>`;
  const choose = (kind: SnippetKind) => view.dispatch(shareField.edit({ kind }));
  const warnings = [
    warning && say(...warning),
    snippets.isLocal && !isForAuthor && say('share-local'),
    !codec.isLinkWhole(state) && say('share-text-left-out'),
  ].filter(Boolean);
  const kindTabs = tabs(say('share-kinds'), KINDS, (each) => say(`share-${each}`), kind, choose);
  const about = say(sharesLesson && kind === 'link' ? 'share-lesson-about' : `share-${kind}-about`);
  const scriptNote =
    kind === 'script' && !snippets.hasScript ? say('share-script-missing') : nothing;
  const embedding = html`<section class="embedding" aria-label=${say('share-panels')}>
    ${sharesLesson ? nothing : chooser}
    <div class="preview" .style=${`--width: ${width}px; --height: ${height}px`}>
      ${keyed(src, html`<iframe title=${say('share-preview')} src=${src} tabindex="-1"></iframe>`)}
    </div>
  </section>`;
  return html`${warnings.map((warning) => html`<p class="callout">${warning}</p>`)}
  <section aria-label=${say('share-kinds')}>
    <header>${kindTabs}${copyButton(view, snippets[kind], 'primary')}</header>
    <pre tabindex="0" translate="no">${snippets[kind]}</pre>
    <p class="hint">${about} ${scriptNote}</p>
    ${challenge ? challengeChoice(view) : nothing}
  </section>
  ${kind === 'picture' ? pictureSection(view, picture) : embedding}`;
}

function pictureOf({ model, labels }: View, showsQueens: boolean): SnippetRequest['picture'] {
  const { board } = model.picture;
  const svg = markup(showsQueens ? model.picture : { board }, paper(labels), 'svg');
  return { svg, name: `queens-${board.n}.svg` };
}

/** Measures the caption and the buttons under the current board, in em. */
function controlsHeight({ host }: View): number {
  const controls = host.renderRoot?.querySelector<HTMLElement>('.controls');
  return controls
    ? controls.offsetHeight / Number.parseFloat(getComputedStyle(controls).fontSize)
    : 0;
}

function pictureSection(view: View, { svg, name }: SnippetRequest['picture']): TemplateResult {
  const { say, model } = view;
  if (model.wide || model.emptyReason)
    return html`<p class="callout">${say('share-no-picture')}</p>`;
  return html`<section class="picture" aria-label=${say('share-picture')}>
    <img src="data:image/svg+xml,${encodeURIComponent(svg)}" alt=${say('share-frame-title')}>
    ${button(say('share-download'), () => download(name, [svg]), !model.busy, 'primary')}
  </section>`;
}

function challengeChoice(view: View): TemplateResult {
  const { state, say } = view;
  const choose = (isOn: boolean) => view.dispatch(shareField.edit({ includesWork: !isOn }));
  const allow = (allowsHints: boolean) => view.dispatch(shareField.edit({ allowsHints }));
  const choices = shareField.get(state);
  const hasHints = !choices.includesWork && view.codec.takes(state.mode, 'hints');
  const allowsHints = hasHints && choices.allowsHints === true;
  const about = allowsHints ? 'share-hints-about' : 'share-challenge-about';
  return html`<div class="row others">${toggle(say('share-challenge'), !choices.includesWork, choose)}
      ${hasHints ? toggle(say('share-hints'), allowsHints, allow) : nothing}</div>
    <p class="hint">${say(choices.includesWork ? 'share-work-about' : about)}</p>`;
}
