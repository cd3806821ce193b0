// Thumbnails of all the solutions.

import { html, nothing, type TemplateResult } from 'lit';
import type { Filter } from '../../engine/wasm/types.js';
import { isCollapsed } from '../../store/disclosure.js';
import { clamp } from '../../store/numbers.js';
import { isEmptyBoard } from '../../store/puzzle.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import { button, tabs } from '../../ui/controls/buttons.js';
import { afterRender, onResize } from '../../ui/controls/directives.js';
import type { View } from '../../ui/view.js';
import { setFundamental } from './actions.js';
import type { GalleryLayout } from './gallery-model.js';
import { MAX_FUNDAMENTAL } from './list.js';
import { elementRange, scrolledByUser } from './long-scroll.js';
import type { SolutionsModel } from './model.js';
import { edit, type SolutionsSlice } from './spec.js';

const FILTERS: Filter[] = ['any', 'fundamental'];

const editGallery = (change: Partial<SolutionsSlice['gallery']>) =>
  edit(({ gallery }) => ({ gallery: { ...gallery, ...change } }));

export function galleryCard(view: View<SolutionsModel>): TemplateResult {
  const { say } = view;
  const { list } = view.model;
  const choose = (filter: Filter) => view.act(setFundamental(filter === 'fundamental'));
  const filters = html`<header>
    ${tabs(say('gallery-lists'), FILTERS, (each) => say(`gallery-${each}`), list.filter, choose)}
    <p class="aside">${aboutList(view)}</p>
  </header>`;
  return html`<section class="gallery ${list.total || list.countsUnasked ? 'roomy' : ''}"
    aria-label=${say('gallery')} .style=${`--total: ${list.total ?? 0}`}>
    ${isCollapsed(view.state) ? nothing : filters}
    ${list.total ? scroller(view, list.total) : whyEmpty(view)}
  </section>`;
}

function aboutList({ model: { slice, list }, say }: View<SolutionsModel>): string {
  if (!slice.fundamental) return '';
  if (!list.isFundamental) return say('gallery-fundamental-off', { n: MAX_FUNDAMENTAL });
  return say(
    isEmptyBoard(list.puzzle) ? 'gallery-fundamental-board' : 'gallery-fundamental-puzzle',
  );
}

function whyEmpty(view: View<SolutionsModel>): TemplateResult {
  const { say } = view;
  const { list, total } = view.model;
  const hint = (words: string, offer: unknown = nothing) =>
    html`<p class="hint">${words} ${offer}</p>`;
  if (total === 0) return hint(say('gallery-empty'));
  if (list.counting.progress) return hint(say('gallery-counting'));
  if (!list.isCountable) return hint(say('gallery-uncountable'));
  const count = () => view.dispatch(list.counting.start);
  return hint(say('gallery-uncounted'), button(say('gallery-count'), count, true, 'link'));
}

function scroller(view: View<SolutionsModel>, total: number): TemplateResult {
  const { gallery, transport, slice } = view.model;
  const { scroll, followed } = slice.gallery;
  const current = transport.thumb;
  const onKey = (event: KeyboardEvent) => {
    const rows = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!rows || !gallery) return;
    event.preventDefault();
    event.stopPropagation();
    view.act(transport.goTo(clamp(current + rows * gallery.columns, 1, total)));
  };
  const onScroll = ({ target }: Event) => {
    const { scrollTop, clientHeight } = target as Element;
    // Ignore the scroll events caused by the gallery's own jumps.
    if (!gallery || scrollTop === scroll.top) return;
    view.dispatch(
      editGallery({ scroll: scrolledByUser(scroll, scrollTop, clientHeight, gallery.range) }),
    );
  };
  const jump = (element: Element) => {
    if (gallery) element.scrollTop = scroll.top;
  };
  const isInView = gallery?.tiles.some(({ number }) => number === current);
  const measure = onResize(
    (size) => view.dispatch(editGallery({ size })),
    slice.gallery.size === undefined,
  );
  return html`<div class="scroller" role="listbox" tabindex="0" aria-label=${view.say('gallery')}
    aria-activedescendant=${isInView ? `solution-${current}` : nothing} @scroll=${onScroll} @keydown=${onKey}
    ${measure} ${afterRender([followed], jump)}>
    ${gallery ? tiles(view, gallery, total) : nothing}
  </div>`;
}

function tiles(view: View<SolutionsModel>, layout: GalleryLayout, total: number): TemplateResult {
  const { columns, rowHeight, height, range, firstRow } = layout;
  const { transport, slice } = view.model;
  const { offset, top } = slice.gallery.scroll;
  const tile = ({ number, solution }: GalleryLayout['tiles'][number]) => {
    const select = () => view.act(transport.goTo(number));
    return html`<div class="tile" id="solution-${number}" role="option"
      aria-selected=${number === transport.thumb} aria-posinset=${number} aria-setsize=${total}
      @click=${select}>${thumbnail(slice.puzzle.n, solution)}${view.words.number(number)}</div>`;
  };
  const grid = `auto-flow ${rowHeight}px / repeat(${columns}, minmax(0, 1fr))`;
  const tilesTop = top - offset + firstRow * rowHeight;
  return html`<div class="track" .style=${`height: ${elementRange(range) + height}px`}>
    <div class="tiles" .style=${`top: ${tilesTop}px; grid: ${grid}`}>${layout.tiles.map(tile)}</div>
  </div>`;
}
