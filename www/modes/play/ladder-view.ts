import { html, nothing, type TemplateResult } from 'lit';
import { type Message, message } from '../../locales/words.js';
import { button } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import type { Optional, View } from '../../ui/view.js';
import { climbTo, LADDER, nameOf, nextRung, type Rung } from './ladder.js';
import type { PlayModel } from './model.js';

const titleOf = ({ n, recipe }: Rung): Message =>
  message('ladder-rung', { n, clues: recipe?.clues ?? 'none' });

export function ladderCard(view: View<PlayModel>): TemplateResult {
  const { state, model, say } = view;
  const isWon = (rung: Rung) => state.wins?.includes(nameOf(rung));
  const entry = (rung: Rung) => {
    const name = isWon(rung) ? say('ladder-won', { rung: titleOf(rung) }) : say(...titleOf(rung));
    return html`<li><button type="button" class=${isWon(rung) ? 'won' : nothing} aria-label=${name} title=${name}
      aria-current=${rung === model.rung} @click=${() => (rung === model.rung && !model.isSolved) || view.act(climbTo(rung))}>
      ${rung.n}${rung.recipe ? icon(rung.recipe.clues) : nothing}${isWon(rung) ? html`<i>${icon('tick')}</i>` : nothing}
    </button></li>`;
  };
  const progress = { won: LADDER.filter(isWon).length, count: LADDER.length };
  return html`<section class="ladder">
    <header><h2>${say('ladder')}</h2><span class="aside">${say('ladder-progress', progress)}</span></header>
    <ol>${LADDER.map(entry)}</ol>
  </section>`;
}

/** For a rung that has been solved. */
export function nextRungButton(view: View<PlayModel>): TemplateResult | undefined {
  const { rung, isSolved } = view.model;
  const next = rung && isSolved ? nextRung(view.state, rung) : undefined;
  if (!next) return undefined;
  const name = view.say('ladder-try', { n: next.n, clues: next.recipe?.clues ?? 'none' });
  return button(name, () => view.act(climbTo(next)), true, 'primary');
}

const CONFETTI = 28;

export function confetti({ model }: View<PlayModel>): Optional {
  const piece = (_: unknown, at: number) =>
    html`<i .style=${`--at: ${at}; --reach: ${((at * 7) % 11) / 10}`}></i>`;
  return model.isWon
    ? html`<div class="confetti" aria-hidden="true">${Array.from({ length: CONFETTI }, piece)}</div>`
    : nothing;
}
