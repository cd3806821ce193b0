import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { set } from '../../core/actions.js';
import type { Panel } from '../../core/mode.js';
import { HEADER_PANELS } from '../../core/options.js';
import { hasPanel, type SnippetKind, sliceOf, withSlice } from '../../core/state.js';
import { button, tabs, toggle } from '../buttons.js';
import { copyButton } from '../copy-button.js';
import type { Optional, View } from '../view.js';

const KINDS: SnippetKind[] = ['link', 'iframe', 'script', 'step', 'prose'];

export function shareDialog(view: View): Optional {
  const { state, mode, codec, sharer, say } = view;
  if (!sharer) return nothing;
  const kind = state.snippetKind;
  const isForAuthor = kind === 'step' || kind === 'prose';
  const sharesLesson = state.lesson?.name !== undefined && !isForAuthor;
  const challenge =
    state.isLocked || sharesLesson
      ? undefined
      : mode.asChallenge?.(sliceOf(state), state.sharesHints === true);
  const shared = {
    ...(challenge && !state.sharesWork
      ? { ...withSlice(state, state.mode, challenge), isLocked: true }
      : state),
    lang: state.lang || (state.chosenLang ?? ''),
  };
  const isUsable = (panel: Panel) => hasPanel({ ...shared, panels: ['all'] }, panel);
  const offered = [...HEADER_PANELS, ...mode.panels].filter(isUsable);
  const chosen = codec.panels.filter(
    (panel) =>
      state.sharedPanels?.includes(panel) ?? hasPanel({ ...state, isLocked: false }, panel),
  );
  // The other modes' panels matter only where the tabs lead to them.
  const panels = chosen.filter((panel) => chosen.includes('modes') || offered.includes(panel));
  const hasAll = sharesLesson || panels.length === codec.panels.length;
  // The element that a step is in has its own language and theme, and its own panels unless some are chosen.
  const board = codec.sharedLink({
    ...shared,
    lesson: undefined,
    lang: '',
    theme: 'auto',
    panels: hasAll ? undefined : panels,
  });
  const snippets = sharer({
    keys: codec.sharedLink(isForAuthor ? { ...shared, lesson: undefined } : shared),
    board,
    panels: hasAll ? 'all' : panels.join(' '),
    lang: view.words.locale,
    placeholder: say('share-placeholder'),
    isWide:
      sharesLesson ||
      mode.hasFixedCards ||
      panels.some((panel) => panel === 'modes' || mode.panels.includes(panel)),
    title: say('share-frame-title'),
  });
  const { src, width, height } = snippets.preview;

  const share = (sharedPanels: Panel[]) => view.dispatch(set({ sharedPanels }));
  const choice = (panel: Panel) =>
    toggle(say(`panel-${panel}`), panels.includes(panel), (isOn) =>
      share(isOn ? [...chosen, panel] : chosen.filter((other) => other !== panel)),
    );
  const chooser = html`<div>
    <header><h2>${say('share-panels')}</h2>${button(say('share-bare'), () => share([]), panels.length > 0, 'link')}</header>
    <div class="row others">${offered.map(choice)}</div>
  </div>`;
  const choose = (snippetKind: SnippetKind) => view.dispatch(set({ snippetKind }));
  const warnings = [
    view.model.shareWarning && say(...view.model.shareWarning),
    snippets.isLocal && !isForAuthor && say('share-local'),
    !codec.isLinkWhole(state) && say('share-text-left-out'),
  ].filter(Boolean);
  return html`${warnings.map((warning) => html`<p class="callout">${warning}</p>`)}
  <section aria-label=${say('share-kinds')}>
    <header>${tabs(say('share-kinds'), KINDS, (each) => say(`share-${each}`), kind, choose)}${copyButton(view, snippets[kind], 'primary')}</header>
    <pre tabindex="0" translate="no">${snippets[kind]}</pre>
    <p class="hint">${say(sharesLesson && kind === 'link' ? 'share-lesson-about' : `share-${kind}-about`)} ${kind === 'script' && !snippets.hasScript ? say('share-script-missing') : nothing}</p>
    ${challenge ? challengeChoice(view) : nothing}
  </section>
  <section class="embedding" aria-label=${say('share-panels')}>
    ${sharesLesson ? nothing : chooser}
    <div class="preview" .style=${`--width: ${width}px; --height: ${height}px`}>
      ${keyed(src, html`<iframe title=${say('share-preview')} src=${src} tabindex="-1"></iframe>`)}
    </div>
  </section>`;
}

function challengeChoice(view: View): TemplateResult {
  const { state, say } = view;
  const choose = (isOn: boolean) => view.dispatch(set({ sharesWork: !isOn }));
  const allow = (sharesHints: boolean) => view.dispatch(set({ sharesHints }));
  const hasHints = !state.sharesWork && 'hints' in view.mode.attributes;
  const allowsHints = hasHints && state.sharesHints === true;
  const about = allowsHints ? 'share-hints-about' : 'share-challenge-about';
  return html`<div class="row others">${toggle(say('share-challenge'), !state.sharesWork, choose)}
      ${hasHints ? toggle(say('share-hints'), allowsHints, allow) : nothing}</div>
    <p class="hint">${say(state.sharesWork ? 'share-work-about' : about)}</p>`;
}
