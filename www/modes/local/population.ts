// Shows a generation's fittest members, and how the best one was bred.

import { html, nothing, type TemplateResult } from 'lit';
import type { Breeding, Member } from '../../engine/wasm/types.js';
import { thumbnail } from '../../ui/board/thumbnail.js';
import type { View } from '../../ui/view.js';
import type { LocalModel } from './model.js';
import { asDigits, MAX_DIGITS } from './values.js';

const small = ({ queens }: Member, marks: unknown = nothing): TemplateResult =>
  html`<span class="member">${thumbnail(queens.length, queens)}${marks}</span>`;

export function populationCard(view: View<LocalModel>): TemplateResult {
  const { say, words } = view;
  const { frame, settings, isTurned } = view.model;
  const generation = frame?.detail.method === 'genetic' ? frame.detail : undefined;
  const { fittest = [], breeding, perfect = 0 } = generation ?? {};
  // The chances can be shown only if every member is.
  const hasChances = settings.selection === 'roulette' && fittest.length === settings.population;
  const total = fittest.reduce((sum, { fitness }) => sum + fitness, 0);
  // A typed population, or a small one, is shown as textbooks write it.
  const hasDigits = settings.n <= MAX_DIGITS && fittest.length === settings.population;
  const member = ({ queens, fitness }: Member) => {
    const label = say('local-member', { fitness, columns: queens.join(' ') });
    const score =
      hasChances && total
        ? say('local-share', { fitness, chance: fitness / total })
        : words.number(fitness);
    return html`<li aria-label=${hasDigits ? nothing : label}>${small({ queens, fitness })}
      ${hasDigits ? html`<code>${asDigits(queens)}</code>` : nothing}${score}</li>`;
  };
  const about = { shown: fittest.length, population: settings.population, perfect };
  const summary = generation ? say('local-fittest', about) : nothing;
  return html`<section class="population ${isTurned ? 'turned' : ''}" tabindex="0"
    aria-label=${say('panel-population')}>
    <header><h2>${say('panel-population')}</h2><p class="aside">${summary}</p></header>
    <div>
      ${breeding && fittest[0] ? family(view, breeding, fittest[0]) : nothing}
      <ol class=${hasDigits ? 'digits' : nothing}>${fittest.map(member)}</ol>
    </div>
  </section>`;
}

/**
 * Shows the parents and the child. Rows not inherited are faded, and the mutated queen is circled.
 */
function family({ say }: View, { parents, cut, mutated }: Breeding, child: Member): TemplateResult {
  const n = child.queens.length;
  const digits = ({ queens }: Member) =>
    html`<code>${asDigits(queens.slice(0, cut))}|${asDigits(queens.slice(cut))}</code>`;
  const figure = (role: 'first' | 'second' | 'child', member: Member, marks: unknown = nothing) => {
    const board = small(member, html`<i></i>${marks}`);
    const caption = say('local-relative', { role, fitness: member.fitness });
    return html`<figure class=${role}>${board}<figcaption>${n <= MAX_DIGITS ? digits(member) : nothing}${caption}</figcaption></figure>`;
  };
  const ring =
    mutated === undefined
      ? nothing
      : html`<b .style=${`--row: ${mutated}; --col: ${child.queens[mutated]}`}></b>`;
  return html`<div class="family" .style=${`--n: ${n}; --cut: ${cut / n}`}>
    ${figure('first', parents[0])}${figure('second', parents[1])}${figure('child', child, ring)}
  </div>`;
}
