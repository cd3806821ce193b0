// The Export dialog's animation and filmstrip.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MAX_SIZE } from '../../engine/generated/constants.js';
import type { Words } from '../../locales/words.js';
import { clamp } from '../../store/numbers.js';
import { staticScene } from '../../ui/board/static-board.js';
import { button, tickBox } from '../../ui/controls/buttons.js';
import { progressBar } from '../../ui/controls/progress.js';
import { unstressed } from '../../ui/controls/rich-text.js';
import type { Optional, View } from '../../ui/view.js';
import { choose } from './choices.js';
import type { Caption, ExportFrame } from './collect-frames.js';
import type { VectorFormat } from './figures/drawing.js';
import { filmstrip, sheetOf, stripSurface } from './figures/filmstrip.js';
import type { FrameExport } from './frames.js';
import { rangeField } from './frames.js';
import { gifSurface, saveGif } from './gif/command.js';
import { exportField } from './spec.js';
import { vectorDownloads } from './vector-buttons.js';

/** Replaces what the file formats cannot hold: line breaks, control codes and lone surrogates. */
const printable = (text: string): string =>
  unstressed(text).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]+/gu, ' ');

/** Returns a frame's caption. In line-by-line mode, the frames within a step are numbered. */
function captionAt(
  frames: ExportFrame[],
  index: number,
  words: Words,
  hasSentence: boolean,
): Caption {
  const { step, position, sentences, caption } = frames[index] as ExportFrame;
  const part = index - frames.findIndex((frame) => frame.step === step) + 1;
  const isDivided = part > 1 || frames[index + 1]?.step === step;
  return {
    position: printable(
      isDivided ? words.say('figure-part', { position, part }) : words.say(...position),
    ),
    sentence: hasSentence ? printable(caption || words.sentences(sentences)) : '',
  };
}

export function framesTab(view: View, frameExport: FrameExport, stem: string): TemplateResult {
  const { state, model, say, words } = view;
  const { subject, hasSentences } = exportField.get(state);
  const isStrip = subject === 'filmstrip';
  if (isStrip && model.wide)
    return html`<section><p>${say('figure-too-wide', { max: MAX_SIZE })}</p></section>`;

  const { frames, busy, refusal } = frameExport;
  const name = `${stem}-${frameExport.from}-to-${frames?.at(-1)?.step}`;
  const caption = (index: number) => captionAt(frames ?? [], index, words, hasSentences);
  const captions = () => frames?.map((_, index) => caption(index)) ?? [];
  const write = frames && ((format: VectorFormat) => filmstrip(frames, captions(), format));
  const save = () => {
    if (!frames) return;
    const request = {
      name: `${name}.gif`,
      frames,
      captions: hasSentences ? captions() : undefined,
    };
    view.dispatch(choose({}), saveGif(request));
  };
  const setSentences = (hasSentences: boolean) => view.dispatch(choose({ hasSentences }));
  // A filmstrip always shows step numbers, and some timelines have no sentences to add.
  const offersSentences =
    !isStrip || view.mode.exporting?.narrate(model).sentences.length || state.annotation?.caption;
  const preview = () => {
    if (!frames) return busy ? html`<p class="hint">${say(...busy.title)}</p>` : nothing;
    return isStrip
      ? guard([frames, hasSentences, words], () =>
          strip(frames, captions(), say('figure-filmstrip')),
        )
      : player(view, frames, caption);
  };
  const sentenceSwitch = offersSentences
    ? html`<div class="switches">${tickBox(say('figure-sentences'), hasSentences, setSentences)}</div>`
    : nothing;
  const error = refusal ? html`<p class="error">${say(...refusal)}</p>` : nothing;
  const progress = busy
    ? progressBar(view, busy.title, { ...busy, detail: frames && busy.title })
    : nothing;
  const gifButton = () => button(say('figure-download-gif'), save, !!frames && !busy, 'primary');
  const downloads = isStrip
    ? vectorDownloads(view, name, write)
    : html`<div class="tools">${gifButton()}</div>`;
  return html`<section aria-label=${say(`figure-${subject}`)}>
    <div class="row clip">
      ${endBox(view, frameExport, 'from')}${endBox(view, frameExport, 'to')}
      ${sentenceSwitch}
    </div>
    <div class="proof ${frames ? '' : 'blank'}">${preview()}<div role="status">${error}</div></div>
    <div class="outlook">${progress}<div aria-live="polite">${statusLine(view, frameExport)}</div></div>
    ${downloads}
  </section>`;
}

function endBox(view: View, frameExport: FrameExport, end: 'from' | 'to'): TemplateResult {
  const number = frameExport[end] === undefined ? '' : view.words.number(frameExport[end]);
  const text = frameExport.range.typed?.[end] ?? frameExport.range[end] ?? number;
  const type = (text: string) =>
    rangeField.edit({
      from: undefined,
      to: undefined,
      ...frameExport.range,
      [end]: view.words.plainNumber(text),
      typed: { ...frameExport.range.typed, [end]: text },
    });
  const box = (event: Event) => event.target as HTMLInputElement;
  const onInput = (event: Event) => view.dispatch(type(box(event).value), choose({ previewed: 0 }));
  // Mark an empty field as edited, so that a default computed later does not replace the input.
  const onFocus = (event: Event) => (text ? box(event).select() : view.dispatch(type('')));
  return html`<label>${view.say(`figure-${end}`)}
    <input class="number" inputmode="numeric" autocomplete="off" maxlength="30" placeholder=${number}
      size=${clamp(text.length, 3, 21)} .value=${live(text)} @input=${onInput} @focus=${onFocus}>
  </label>`;
}

function statusLine(view: View, { frames, limit, retry, busy }: FrameExport): Optional {
  const { say } = view;
  const { failure } = exportField.get(view.state);
  if (failure) return html`<p class="error">${say(...failure)}</p>`;
  if (retry) {
    const retryButton = button(say('figure-retry'), () => view.dispatch(retry), true, 'link');
    return html`<p class="hint">${say('figure-cancelled')} ${retryButton}</p>`;
  }
  if (busy || !frames) return nothing;
  return html`<p class="hint">${say('figure-frames', { count: frames.length, limit })}</p>`;
}

function board(frame: ExportFrame, caption: Caption, surfaceOf: typeof gifSurface): TemplateResult {
  const { picture, wide, labels } = frame;
  return staticScene({ picture, wide, labels }, caption.position, surfaceOf(frame));
}

const captioned = ({ position, sentence }: Caption) =>
  html`<p><strong>${position}</strong>${sentence}</p>`;

function strip(frames: ExportFrame[], captions: Caption[], name: string): TemplateResult {
  const { columns } = sheetOf(frames[0] as ExportFrame);
  const cell = (caption: Caption, at: number) =>
    html`<div>${board(frames[at] as ExportFrame, caption, stripSurface)}${captioned(caption)}</div>`;
  return html`<div class="strip" tabindex="0" role="group" aria-label=${name}
    .style=${`--columns: ${columns}`}>${captions.map(cell)}</div>`;
}

function player(
  view: View,
  frames: ExportFrame[],
  captionOf: (index: number) => Caption,
): TemplateResult {
  const { previewed = 0, hasSentences } = exportField.get(view.state);
  const index = Math.min(previewed, frames.length - 1);
  const caption = captionOf(index);
  const seek = ({ target }: Event) =>
    view.dispatch(exportField.edit({ previewed: Number((target as HTMLInputElement).value) }));
  return html`<div class="reel">
    ${board(frames[index] as ExportFrame, caption, gifSurface)}
    <div>${hasSentences ? captioned(caption) : nothing}</div>
    <input type="range" aria-label=${view.say('figure-preview')} aria-valuetext=${caption.position}
      max=${frames.length - 1} .value=${live(`${index}`)} @input=${seek}>
  </div>`;
}
