// The Export dialog's animation and filmstrip.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Caption, FilmFrame, VectorFormat } from '../../core/figure.js';
import { choicesOf, choose } from '../../core/film.js';
import { gifSurface } from '../../core/gif.js';
import type { Film } from '../../core/mode.js';
import { clamp } from '../../core/numbers.js';
import { MAX_SIZE } from '../../engine/generated/constants.js';
import type { Words } from '../../locales/words.js';
import { button, tickBox } from '../buttons.js';
import { filmstrip, sheetOf, stripSurface } from '../figures/filmstrip.js';
import { progressBar } from '../progress.js';
import { unstressed } from '../rich-text.js';
import { stillScene } from '../still-board.js';
import type { Optional, View } from '../view.js';
import { vectorDownloads } from './vector-export.js';

/** A user's text may hold what no file can: line breaks, control codes and halves of characters. */
const printable = (text: string): string =>
  unstressed(text).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]+/gu, ' ');

/** Line by line, a step has several frames, and they are numbered within it. */
function captionAt(
  frames: FilmFrame[],
  index: number,
  words: Words,
  hasSentence: boolean,
): Caption {
  const { step, position, sentences, caption } = frames[index] as FilmFrame;
  const part = index - frames.findIndex((frame) => frame.step === step) + 1;
  const isDivided = part > 1 || frames[index + 1]?.step === step;
  return {
    position: printable(
      isDivided ? words.say('figure-part', { position, part }) : words.say(...position),
    ),
    sentence: hasSentence ? printable(caption || words.sentences(sentences)) : '',
  };
}

export function filmExport(view: View, film: Film, stem: string): TemplateResult {
  const { state, model, say, words } = view;
  const { subject, hasSentences } = choicesOf(state);
  const isStrip = subject === 'filmstrip';
  if (isStrip && model.wide)
    return html`<section><p>${say('figure-too-wide', { max: MAX_SIZE })}</p></section>`;

  const { frames, busy, refusal } = film;
  const name = `${stem}-${film.from}-to-${frames?.at(-1)?.step}`;
  const caption = (index: number) => captionAt(frames ?? [], index, words, hasSentences);
  const captions = () => frames?.map((_, index) => caption(index)) ?? [];
  const write = frames && ((format: VectorFormat) => filmstrip(frames, captions(), format));
  const order = () =>
    frames &&
    view.dispatch(
      choose({
        order: { name: `${name}.gif`, frames, captions: hasSentences ? captions() : undefined },
      }),
    );
  const setSentences = (hasSentences: boolean) =>
    view.dispatch(choose({ hasSentences, order: undefined }));
  // A filmstrip is numbered anyway, and some timelines have no more to say.
  const canSpeak =
    !isStrip || view.mode.narrate?.(model).sentences.length || state.annotation?.caption;
  const preview = () => {
    if (!frames) return busy ? html`<p class="hint">${say(...busy.title)}</p>` : nothing;
    return isStrip
      ? guard([frames, hasSentences, words], () =>
          strip(frames, captions(), say('figure-filmstrip')),
        )
      : player(view, frames, caption);
  };
  return html`<section aria-label=${say(`figure-${subject}`)}>
    <div class="row clip">
      ${endBox(view, film, 'from')}${endBox(view, film, 'to')}
      ${canSpeak ? html`<div class="switches">${tickBox(say('figure-sentences'), hasSentences, setSentences)}</div>` : nothing}
    </div>
    <div class="proof ${frames ? '' : 'blank'}">${preview()}<div role="status">${refusal ? html`<p class="error">${say(...refusal)}</p>` : nothing}</div></div>
    <div class="outlook">${busy ? progressBar(view, busy.title, { ...busy, detail: frames && busy.title }) : nothing}<div aria-live="polite">${outlook(view, film)}</div></div>
    ${isStrip ? vectorDownloads(view, name, write) : html`<div class="tools">${button(say('figure-download-gif'), order, !!frames && !busy, 'primary')}</div>`}
  </section>`;
}

function endBox(view: View, film: Film, end: 'from' | 'to'): TemplateResult {
  const number = film[end] === undefined ? '' : view.words.number(film[end]);
  const text = film.clip.typed?.[end] ?? film.clip[end] ?? number;
  const type = (text: string) =>
    film.type({ [end]: view.words.plainNumber(text), typed: { ...film.clip.typed, [end]: text } });
  const box = (event: Event) => event.target as HTMLInputElement;
  const onInput = (event: Event) => view.dispatch(type(box(event).value), choose({ previewed: 0 }));
  // A default that is found later must not land under the user's typing.
  const onFocus = (event: Event) => (text ? box(event).select() : view.dispatch(type('')));
  return html`<label>${view.say(`figure-${end}`)}
    <input class="number" inputmode="numeric" autocomplete="off" maxlength="30" placeholder=${number}
      size=${clamp(text.length, 3, 21)} .value=${live(text)} @input=${onInput} @focus=${onFocus}>
  </label>`;
}

function outlook(view: View, { frames, limit, retry, busy }: Film): Optional {
  const { say } = view;
  const { failure } = choicesOf(view.state);
  if (failure) return html`<p class="error">${say(...failure)}</p>`;
  if (retry)
    return html`<p class="hint">${say('figure-cancelled')} ${button(say('figure-retry'), () => view.dispatch(retry), true, 'link')}</p>`;
  if (busy || !frames) return nothing;
  return html`<p class="hint">${say('figure-frames', { count: frames.length, limit })}</p>`;
}

function board(frame: FilmFrame, caption: Caption, surfaceOf: typeof gifSurface): TemplateResult {
  const { picture, wide, labels } = frame;
  return stillScene({ picture, wide, labels }, caption.position, surfaceOf(frame));
}

const captioned = ({ position, sentence }: Caption) =>
  html`<p><strong>${position}</strong>${sentence}</p>`;

function strip(frames: FilmFrame[], captions: Caption[], name: string): TemplateResult {
  const { columns } = sheetOf(frames[0] as FilmFrame);
  const cell = (caption: Caption, at: number) =>
    html`<div>${board(frames[at] as FilmFrame, caption, stripSurface)}${captioned(caption)}</div>`;
  return html`<div class="strip" tabindex="0" role="group" aria-label=${name} .style=${`--columns: ${columns}`}>${captions.map(cell)}</div>`;
}

function player(
  view: View,
  frames: FilmFrame[],
  captionOf: (index: number) => Caption,
): TemplateResult {
  const { previewed = 0, hasSentences } = choicesOf(view.state);
  const index = Math.min(previewed, frames.length - 1);
  const caption = captionOf(index);
  const seek = ({ target }: Event) =>
    view.dispatch(choose({ previewed: Number((target as HTMLInputElement).value) }));
  return html`<div class="reel">
    ${board(frames[index] as FilmFrame, caption, gifSurface)}
    <div>${hasSentences ? captioned(caption) : nothing}</div>
    <input type="range" aria-label=${view.say('figure-preview')} aria-valuetext=${caption.position}
      max=${frames.length - 1} .value=${live(`${index}`)} @input=${seek}>
  </div>`;
}
