import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../modes/numbers.js';
import { button, tabs } from '../buttons.js';
import { Gauge } from '../gauge.js';
import { number } from '../text.js';
import type { Viewer } from '../viewer.js';
import { LongScroll } from './long-scroll.js';
import type { SolutionsScreen } from './screen.js';
import * as text from './text.js';
import { thumbnail } from './thumbnail.js';

// In em.
const LEAST_TILE_WIDTH = 4.6;
const LABEL_HEIGHT = 0.9;

const LISTS = ['all', 'fundamental'] as const;

/** Thumbnails of all the solutions. Only those in view exist. */
export class Gallery {
  readonly gauge: Gauge;
  readonly #scroll = new LongScroll();
  #followed = '';
  #hasJumped = false;

  constructor(private readonly viewer: Viewer) {
    this.gauge = new Gauge('.scroller', viewer.update);
  }

  afterRender(root: ParentNode): void {
    const isNew = !this.gauge.element;
    this.gauge.watch(root);
    if (this.gauge.element && (this.#hasJumped || isNew))
      this.gauge.element.scrollTop = this.#scroll.top;
    this.#hasJumped = false;
  }

  render(screen: SolutionsScreen): TemplateResult {
    const { mode } = screen;
    const choose = (list: string) => this.viewer.choose({ fundamental: list === 'fundamental' });
    const offer =
      mode.isCountable && !mode.counting && !mode.total
        ? button(text.label.countForGallery, () => mode.count(), true, 'link')
        : nothing;
    return html`<section class="gallery ${mode.canList || mode.countsUnasked ? 'roomy' : ''}" aria-label=${text.label.gallery}>
      <header>
        ${tabs(text.label.list, LISTS, text.listNames, mode.isFundamental ? 'fundamental' : 'all', choose)}
        <p class="aside">${text.aboutList(mode)}</p>
      </header>
      ${mode.canList ? this.#list(screen) : html`<p class="hint">${text.noGallery(mode)} ${mode.total === 0 ? nothing : offer}</p>`}
    </section>`;
  }

  #list({ mode, viewer }: SolutionsScreen): TemplateResult {
    const { width, height, em } = this.gauge;
    const scroll = this.#scroll;
    const total = mode.total ?? 0;
    const columns = Math.max(Math.floor(width / (LEAST_TILE_WIDTH * em)), 1);
    const rowHeight = Math.round(width / columns + LABEL_HEIGHT * em);
    const current = (mode.seeking ?? mode.shown)?.number ?? 1;
    scroll.range = Math.max(Math.ceil(total / columns) * rowHeight - height, 0);
    this.#keepInView(
      `${current} ${rowHeight} ${height}`,
      Math.floor((current - 1) / columns) * rowHeight,
      rowHeight,
    );

    // A row to spare on each side, for scrolling that is ahead of the next render.
    const firstRow = Math.max(Math.floor(scroll.offset / rowHeight) - 1, 0);
    const first = firstRow * columns;
    const length = height && Math.min((Math.ceil(height / rowHeight) + 3) * columns, total - first);
    const { answer } = viewer.questions.ask(`page ${first} ${length}`, (job) =>
      mode.page(first, length, job),
    );

    const goTo = (number: number) => viewer.act(() => mode.goTo(clamp(number, 1, total)));
    const onKey = (event: KeyboardEvent) => {
      const rows = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!rows) return;
      event.preventDefault();
      event.stopPropagation();
      goTo(current + rows * columns);
    };
    const onScroll = ({ target }: Event) => {
      // The gallery's own jumps report back too.
      if ((target as Element).scrollTop === scroll.top) return;
      scroll.follow(target as Element);
      viewer.update();
    };
    const tile = (at: number) =>
      html`<div class="tile" id="solution-${at}" role="option" aria-selected=${at === current} aria-posinset=${at} aria-setsize=${total}
        @click=${() => goTo(at)}>${thumbnail(mode.board.n, answer?.[at - 1 - first])}${number(at)}</div>`;
    const numbers = Array.from({ length }, (_, index) => first + index + 1);
    const top = scroll.top - (scroll.offset - firstRow * rowHeight);
    return html`<div class="scroller" role="listbox" tabindex="0" aria-label=${text.label.gallery}
      aria-activedescendant=${numbers.includes(current) ? `solution-${current}` : nothing} @scroll=${onScroll} @keydown=${onKey}>
      <div class="track" .style=${`height: ${scroll.realRange + height}px`}>
        <div class="tiles" .style=${`top: ${top}px; grid: auto-flow ${rowHeight}px / repeat(${columns}, minmax(0, 1fr))`}>
          ${numbers.map(tile)}
        </div>
      </div>
    </div>`;
  }

  /** Only when the solution or the layout has changed: otherwise the user is free to scroll away. */
  #keepInView(state: string, rowTop: number, rowHeight: number): void {
    if (state === this.#followed) return;
    this.#followed = state;
    const { offset } = this.#scroll;
    const { height } = this.gauge;
    const nearest = clamp(offset, rowTop + rowHeight - height, rowTop);
    const centred = rowTop - Math.floor((height - rowHeight) / rowHeight / 2 + 0.5) * rowHeight;
    this.#scroll.jumpTo(
      Math.abs(nearest - offset) > height
        ? Math.max(centred, rowTop + rowHeight - height)
        : nearest,
    );
    this.#hasJumped = true;
  }
}
