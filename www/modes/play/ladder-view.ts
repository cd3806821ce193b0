import { html, nothing, type TemplateResult } from 'lit';
import { type Message, message } from '../../locales/words.js';
import { button } from '../../ui/controls/buttons.js';
import { icon } from '../../ui/controls/icons.js';
import type { Optional, View } from '../../ui/view.js';
import { LADDER, type LadderLevel, nameOf, nextLevel, openLevel, winsOf } from './ladder.js';
import type { PlayModel } from './model.js';

const titleOf = ({ n, recipe }: LadderLevel): Message =>
  message('ladder-rung', { n, clues: recipe?.clues ?? 'none' });

export function ladderCard(view: View<PlayModel>): TemplateResult {
  const { state, model, say } = view;
  const isWon = (level: LadderLevel) => winsOf(state)?.includes(nameOf(level));
  const entry = (level: LadderLevel) => {
    const name = isWon(level)
      ? say('ladder-won', { rung: titleOf(level) })
      : say(...titleOf(level));
    const open = () => (level === model.level && !model.isSolved) || view.act(openLevel(level));
    const wonMark = isWon(level) ? html`<i>${icon('tick')}</i>` : nothing;
    return html`<li><button type="button" class=${isWon(level) ? 'won' : nothing} aria-label=${name}
      title=${name}
      aria-current=${level === model.level} @click=${open}>
      ${level.n}${level.recipe ? icon(level.recipe.clues) : nothing}${wonMark}
    </button></li>`;
  };
  const progress = { won: LADDER.filter(isWon).length, count: LADDER.length };
  return html`<section class="ladder">
    <header><h2>${say('ladder')}</h2><span class="aside">${say('ladder-progress', progress)}</span></header>
    <ol>${LADDER.map(entry)}</ol>
  </section>`;
}

/** Returns the button for the next level, once the current level is solved. */
export function nextLevelButton(view: View<PlayModel>): TemplateResult | undefined {
  const { level, isSolved } = view.model;
  const next = level && isSolved ? nextLevel(view.state, level) : undefined;
  if (!next) return undefined;
  const name = view.say('ladder-try', { n: next.n, clues: next.recipe?.clues ?? 'none' });
  return button(name, () => view.act(openLevel(next)), true, 'primary');
}

const CONFETTI = 28;

export function confetti({ model }: View<PlayModel>): Optional {
  const piece = (_: unknown, at: number) =>
    html`<i .style=${`--at: ${at}; --reach: ${((at * 7) % 11) / 10}`}></i>`;
  return model.isWon
    ? html`<div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI }, piece)}</div>`
    : nothing;
}
