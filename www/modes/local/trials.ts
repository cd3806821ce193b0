// A thousand runs for each of several settings, side by side.

import { html, nothing, type TemplateResult } from 'lit';
import { NUMBER_NAMES, NUMBERS, usualLimit } from '../../engine/local-settings.js';
import type { Settings } from '../../engine/wasm/types.js';
import { type Message, message } from '../../locales/words.js';
import type { Action } from '../../store/mode.js';
import { button } from '../../ui/controls/buttons.js';
import { download } from '../../ui/controls/files.js';
import { iconButton } from '../../ui/controls/icons.js';
import { progressBar } from '../../ui/controls/progress.js';
import type { View } from '../../ui/view.js';
import { ownSettings } from './actions.js';
import { histogram } from './histogram.js';
import { type Comparison, type LocalModel, RUNS } from './model.js';
import { edit } from './spec.js';

const MAX_COMPARED = 6;

/** Every row runs the same seeds, so that rows differ only by their settings. */
const asRow = (settings: Settings): Settings => ({ ...settings, seed: NUMBERS.seed.usual });

const add = (row: Settings): Action =>
  edit(({ compared }) => ({
    compared: [...compared, row],
    opened: { row: compared.length },
    card: 'trials',
  }));

const remove = (row: number): Action =>
  edit(({ compared }) => ({ compared: compared.toSpliced(row, 1), opened: undefined }));

/** Returns a row's label: the method, the size, and the settings that are not at their defaults. */
function nameOf(settings: Settings): Message {
  const { method, n, limit } = settings;
  const changed = ownSettings(method).filter((name) => settings[name] !== NUMBERS[name].usual);
  const parts = [...changed, ...(limit === usualLimit(n, method) ? [] : (['limit'] as const))].map(
    (name) => message('trials-setting', { name, value: settings[name] }),
  );
  const { selection, parents } = settings;
  if (selection) parts.push(message(`selection-${selection}`));
  if (parents) parts.push(message('trials-parents'));
  return message('trials-row', {
    method: message(`method-${method}`),
    n,
    count: parts.length,
    parts: { and: parts },
  });
}

function csvOf(comparisons: Comparison[]): string {
  const columns = [
    'method',
    'n',
    'limit',
    ...NUMBER_NAMES.filter((name) => name !== 'seed'),
  ] as const;
  const extras = (['selection', 'parents'] as const).filter((name) =>
    comparisons.some(({ settings }) => settings[name]),
  );
  const lines = comparisons.flatMap(({ settings, status }) => {
    const unread = NUMBER_NAMES.filter(
      (name) => !ownSettings(settings.method).includes(name),
    ) as string[];
    const start = columns.map((name) => (unread.includes(name) ? '' : settings[name]));
    return (status.value?.trials ?? []).map(({ seed, solved, attacks, steps }) => [
      ...start,
      seed,
      solved,
      attacks,
      steps,
      ...extras.map((name) => `${settings[name] ?? ''}`.replaceAll(',', ' ')),
    ]);
  });
  return `${[[...columns, 'seed', 'solved', 'attacks', 'steps', ...extras], ...lines].join('\n')}\n`;
}

/** A button that adds or removes a row disappears when clicked, so this moves focus to the card. */
async function keepFocus({ host }: View, { target }: Event): Promise<void> {
  await new Promise(requestAnimationFrame);
  if (!(target as Node).isConnected)
    host.renderRoot.querySelector<HTMLElement>('.trials')?.focus({ preventScroll: true });
}

export function trialsCard(view: View<LocalModel>): TemplateResult {
  const { say } = view;
  const { comparisons, settings, slice, run } = view.model;
  const next = asRow(settings);
  const isThere = comparisons.some(
    (each) => JSON.stringify(each.settings) === JSON.stringify(next),
  );
  const isFull = comparisons.length >= MAX_COMPARED;
  const opened = comparisons[slice.opened?.row ?? comparisons.length - 1];
  const save = () => download('queens-trials.csv', [csvOf(comparisons)]);
  const start = () => view.dispatch(add(next));
  const hint = isThere ? say('trials-change') : say('trials-full', { max: MAX_COMPARED });
  const csvButton = comparisons.some(({ status }) => status.value)
    ? button(say('trials-csv'), save, true, 'link')
    : nothing;
  const addButton = () =>
    button(say('trials-add', { runs: RUNS, rows: comparisons.length }), start, run !== undefined);
  const addOrHint =
    isThere || isFull
      ? html`<p class="hint">${hint}</p>`
      : html`<div class="row others">${addButton()}</div>`;
  return html`<section class="trials" tabindex="0" aria-label=${say('panel-trials')}
    @click=${{ capture: true, handleEvent: (event: Event) => keepFocus(view, event) }}>
    <header><h2 class="specific">${say('trials-title', { runs: RUNS })}</h2>
      ${csvButton}</header>
    ${comparisons.length > 0 ? table(view, opened) : html`<p class="reason">${say('trials-invitation')}</p>`}
    ${addOrHint}
    ${opened?.status.value ? histogram(view, opened, opened.status.value.summary) : nothing}
  </section>`;
}

function table(view: View<LocalModel>, opened: Comparison | undefined): TemplateResult {
  const { say } = view;
  const mean = (steps?: number) => (steps === undefined ? nothing : say('trials-mean', { steps }));
  const line = (comparison: Comparison, row: number) => {
    const {
      settings,
      status: { value, progress },
    } = comparison;
    const name = nameOf(settings);
    const { share = 0, interval: [low, high] = [0, 0], solved, unsolved } = value?.summary ?? {};
    const interval = () => say('trials-interval', { low: 100 * low, high: 100 * high });
    const figures = progress
      ? html`<td colspan="4">${progressBar(view, name, { progress, cancel: remove(row) })}</td>`
      : html`<td class="share-solved" .style=${`--share: ${share}`}
          ><b>${say('trials-share', { share })}</b> <span>${interval()}</span></td>
        <td>${mean(solved?.meanSteps)}</td><td>${mean(unsolved?.meanSteps)}</td>
        <td>${iconButton('close', say('trials-remove'), () => view.dispatch(remove(row)))}</td>`;
    const nameButton = button(
      say(...name),
      () => view.dispatch(edit({ opened: { row } })),
      true,
      'link',
    );
    return html`<tr aria-current=${comparison === opened}>
      <th scope="row">${nameButton}</th>${figures}
    </tr>`;
  };
  const headings = (['trials-solved', 'trials-if-solved', 'trials-if-not'] as const).map(
    (id) => html`<th scope="col">${say(id)}</th>`,
  );
  return html`<table>
    <thead><tr><td></td>${headings}<td></td></tr></thead>
    <tbody>${view.model.comparisons.map(line)}</tbody>
  </table>`;
}
