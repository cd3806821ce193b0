// A histogram of one table row's trials by step count. Clicking a bar replays one of its trials and
// lists others.

import { html, nothing, type TemplateResult } from 'lit';
import type { TrialSummary } from '../../engine/wasm/types.js';
import { toggle } from '../../ui/controls/buttons.js';
import type { View } from '../../ui/view.js';
import { replayTrial } from './actions.js';
import type { Comparison, LocalModel } from './model.js';
import { edit } from './spec.js';

export function histogram(
  view: View<LocalModel>,
  comparison: Comparison,
  { solved, unsolved, barWidth }: TrialSummary,
): TemplateResult {
  const { say, model } = view;
  const { settings } = comparison;
  const row = model.comparisons.indexOf(comparison);
  const bars = solved.bars.map((good, at) => {
    const bad = unsolved.bars[at] ?? { count: 0, seeds: [] };
    return { good, bad, count: good.count + bad.count, from: at * barWidth };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  const openBar = model.slice.opened?.bar;

  const bar = ({ good, bad, count, from }: (typeof bars)[number], at: number) => {
    const name = say('trials-bar', {
      from,
      to: from + barWidth - 1,
      width: barWidth,
      solved: good.count,
      unsolved: bad.count,
    });
    const open = ({ target }: Event) => {
      const isOnUnsolved = (target as Element).matches('.unsolved');
      const [seed = 0] = isOnUnsolved ? bad.seeds : [...good.seeds, ...bad.seeds];
      view.act(edit({ opened: { row, bar: at } }), replayTrial(settings, seed));
    };
    const part = (kind: string, trials: number) =>
      trials ? html`<i class=${kind} .style=${`--part: ${trials / tallest}`}></i>` : nothing;
    return count
      ? html`<button type="button" aria-label=${name} title=${name} aria-pressed=${at === openBar}
        @click=${open}>${part('unsolved', bad.count)}${part('', good.count)}</button>`
      : html`<span></span>`;
  };
  const trial = (outcome: 'solved' | 'unsolved') => (seed: number) =>
    toggle(
      say('trials-trial', { seed, outcome }),
      JSON.stringify(model.settings) === JSON.stringify({ ...settings, seed }),
      () => view.act(replayTrial(settings, seed)),
    );
  const listed = bars[openBar ?? -1];
  const trials = listed && [
    listed.good.seeds.map(trial('solved')),
    listed.bad.seeds.map(trial('unsolved')),
  ];
  const axisStart = view.words.number(0);
  const axisEnd = say('trials-steps', { steps: bars.length * barWidth - 1 });
  return html`<div class="histogram" role="group" aria-label=${say('trials-histogram')}>${bars.map(bar)}</div>
    <p class="hint axis"><span>${axisStart}</span><span>${say('trials-key')}</span><span>${axisEnd}</span></p>
    <div class="row others seeds">${trials}</div>`;
}
