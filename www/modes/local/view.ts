import { html, nothing, type TemplateResult } from 'lit';
import { STEP_NUMBER } from '../../attributes/values.js';
import { METHODS } from '../../engine/generated/constants.js';
import { message } from '../../locales/words.js';
import { isCollapsed } from '../../store/disclosure.js';
import { hasPanel } from '../../store/state.js';
import wideBoardStyles from '../../ui/board/wide-board.css';
import { boardOfAnySize, CAMERA_KEYS, onCameraKey } from '../../ui/board/wide-board.js';
import { button } from '../../ui/controls/buttons.js';
import { iconButton } from '../../ui/controls/icons.js';
import listingStyles from '../../ui/controls/listing.css';
import { around, SLOT, stressed, unstressed } from '../../ui/controls/rich-text.js';
import { stepBox, transportBar, transportKeys } from '../../ui/controls/transport.js';
import type { Card, KeyHelp, ModeView, View } from '../../ui/view.js';
import { choose, newStart, undoStart, welcome } from './actions.js';
import { chartCard } from './chart.js';
import { codeCard } from './code.js';
import { drag, tap } from './dragging.js';
import styles from './local.css';
import type { LocalModel } from './model.js';
import populationStyles from './population.css';
import { populationCard } from './population.js';
import { hasRestarts, narrate, sentences } from './sentence.js';
import { edit } from './spec.js';
import { tools } from './tools.js';
import trialsStyles from './trials.css';
import { trialsCard } from './trials.js';

const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 1e3, 2e4];

function numbered({ model, say }: View<LocalModel>, box: string | number): string {
  const id = hasRestarts(model) ? 'local-frame-of' : 'search-caption-of';
  return model.frame ? say(id, { box, total: model.transport.end ?? 0 }) : '';
}

/** Renders the controls for what the user can do next. */
function offer(view: View<LocalModel>): TemplateResult | typeof nothing {
  const { say, state } = view;
  const { run, slice, transport } = view.model;
  const [method] = METHODS;
  if (!run)
    return button(say('local-use', { method: message(`method-${method}`) }), () =>
      view.act(choose({ method })),
    );
  if (run.isIdle) return button(say('local-run'), () => view.act(run.start));
  if (slice.range && hasPanel(state, 'tools')) {
    const showAll = button(
      say('search-show-all'),
      () => view.act(edit({ range: undefined })),
      true,
      'link',
    );
    const note = say('search-loops', { first: transport.first, last: transport.last });
    return html`<p class="note">${note} ${showAll}</p>`;
  }
  if (state.isLocked) return nothing;
  const undo = iconButton('undo', say('play-undo'), () => view.act(undoStart));
  const newStartButton = button(say('local-new-start'), () => view.act(newStart(slice)));
  return html`<div class="row">${slice.earlierStarts.length > 0 ? undo : nothing}${newStartButton}</div>`;
}

function caption(view: View<LocalModel>): TemplateResult {
  const { model, words } = view;
  const { frame, transport } = model;
  const isStuck = frame && !frame.next && frame.attacks > 0;
  const text = stressed(words.sentences(sentences(model)));
  const stepField = frame
    ? around(numbered(view, SLOT), stepBox(view, transport, 'search', STEP_NUMBER))
    : nothing;
  return html`<p class="sentence long ${isStuck ? 'reject' : 'place'}-step"><span>${text}</span></p>
    <div class="caption">
      <p class="position">${stepField}</p>
      ${offer(view)}
    </div>`;
}

function cards({ state, model }: View<LocalModel>): Card<LocalModel>[] {
  const { width = 0 } = state.panelSpace ?? {};
  const { method, isUnfolded } = model.slice;
  const wraps = method === 'hill-climbing' && width < 36;
  const toolbar = (view: View<LocalModel>) => html`<div class="toolbar">${tools(view)}</div>`;
  const settings = {
    name: 'tools',
    height:
      4.4 +
      (wraps ? 2.9 : 0) +
      (isUnfolded ? (method === 'genetic' ? 5.8 : 2.9) : 0) +
      (width < 30 ? 1.6 : 0),
    render: toolbar,
    staysVisible: true,
  } as const;
  const others = [
    { name: 'chart', height: 8, render: chartCard },
    ...(method === 'genetic'
      ? [{ name: 'population', height: 13.5, render: populationCard } as const]
      : []),
    { name: 'code', height: 13.5, render: codeCard },
    {
      name: 'trials',
      height: model.comparisons.length > 0 ? 20 : width < 36 ? 9.5 : 8,
      render: trialsCard,
    },
  ] as const;
  const isShown = (name: string) => !isCollapsed(state) || !['tools', 'trials'].includes(name);
  return [settings, ...others]
    .filter(({ name }) => hasPanel(state, name) && isShown(name))
    .map((card) => ({ ...card, title: message(`panel-${card.name}`) }));
}

export const view: ModeView<LocalModel> = {
  styles: [listingStyles, wideBoardStyles, styles, populationStyles, trialsStyles],
  keyHelp: ({ wide }) => [
    ...transportKeys('search').slice(0, -1),
    ...(wide ? CAMERA_KEYS : [[[message('key-tab')], message('local-keys-tab')] satisfies KeyHelp]),
  ],
  disclosure: message('more-options'),
  welcome,
  board: boardOfAnySize,
  onKey: onCameraKey,
  exporting: { narrate },
  caption,
  bar: (view) =>
    transportBar(view, {
      transport: view.model.transport,
      unit: 'search',
      speeds: SPEEDS,
      position: numbered(view, view.model.transport.step),
    }),
  cards,
  tap,
  drag,

  spoken(view) {
    const { model, say, words } = view;
    const about = model.busy?.title ?? model.emptyReason;
    if (about) return say(...about);
    const sentence = words.sentences(sentences(model));
    const position = numbered(view, model.transport.step);
    return unstressed(position ? say('search-spoken', { position, sentence }) : sentence);
  },

  explainMiss: ({ transport: { end = 0, first, last } }, step) =>
    step > end
      ? message('search-missed', { step, last: end })
      : message('search-outside-loop', { step, first, last }),
};
