// The card that makes a puzzle with one solution, or lets a teacher set one up.

import { html, nothing, type TemplateResult } from 'lit';
import type { Syntax } from '../../attributes/values.js';
import { CLUES, LEVELS } from '../../engine/generated/constants.js';
import type { Recipe } from '../../engine/playing.js';
import { message } from '../../locales/words.js';
import { readStep } from '../../store/numbers.js';
import { button, tabs, toggle } from '../../ui/controls/buttons.js';
import { numberField } from '../../ui/controls/number-field.js';
import type { View } from '../../ui/view.js';
import { orderChallenge } from './commands.js';
import type { PlayModel } from './model.js';
import { clearBoard } from './moves.js';
import { hopeless } from './sentence.js';
import { edit, recipeOf } from './spec.js';

const MIN_SIZE = 4;
const MAX_SEED = 2 ** 32 - 1;
/** Random seeds are kept short enough to read aloud in class. */
const MAX_DRAWN_SEED = 9999;

const SEED: Syntax<number> = {
  read(text) {
    const seed = readStep(text);
    return seed !== undefined && seed <= MAX_SEED ? seed : undefined;
  },
  allowed: message('allowed-between', { min: 0, max: MAX_SEED }),
};

const drawSeed = (): number => 1 + Math.floor(Math.random() * MAX_DRAWN_SEED);

export function challengeCard(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { puzzle, isSettingUp } = view.model.slice;
  const form =
    puzzle.n < MIN_SIZE
      ? html`<p class="hint">${say('challenge-too-small', { n: MIN_SIZE })}</p>`
      : recipeForm(view);
  const setUpToggle = toggle(say('challenge-set-up'), isSettingUp, (isSettingUp) =>
    view.dispatch(edit({ isSettingUp })),
  );
  return html`<section class="challenge">
    <h2>${say('challenge')}</h2>
    ${form}
    <div class="row">${setUpToggle}</div>
    ${isSettingUp ? setUp(view) : nothing}
  </section>`;
}

function recipeForm(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { slice } = view.model;
  // There is a seed only if the board was made from it.
  const shown: Omit<Recipe, 'seed'> & Partial<Recipe> =
    slice.ordered ?? recipeOf(slice) ?? slice.kind;
  const order = (change: Partial<Recipe>) =>
    orderChallenge({ seed: drawSeed(), ...shown, ...change });
  const seedBox = numberField(view, {
    name: message('challenge-number'),
    syntax: SEED,
    value: shown.seed,
    accept: (seed) => order({ seed }),
  });
  return html`<div class="row">
      ${button(say('challenge-new'), () => view.act(order({ seed: drawSeed() })), true, 'primary')}
      <span class="seed"><span aria-hidden="true">${say('challenge-number')}</span>${seedBox}</span>
    </div>
    <div class="row">
      ${tabs(
        say('challenge-clues'),
        CLUES,
        (each) => say(`challenge-${each}`),
        shown.clues,
        (clues) => clues === shown.clues || view.act(order({ clues })),
      )}
      ${tabs(
        say('challenge-level'),
        LEVELS,
        (each) => say(`challenge-${each}`),
        shown.level,
        (level) => level === shown.level || view.act(order({ level })),
      )}
    </div>
    ${slice.isSettingUp ? nothing : html`<p class="hint">${say('challenge-about')}</p>`}`;
}

function setUp(view: View<PlayModel>): TemplateResult {
  const { say } = view;
  const { puzzleStatus } = view.model;
  const warning = puzzleStatus?.isDeadEnd ? hopeless(view.model) : undefined;
  const status = warning ?? puzzleStatus?.message;
  return html`<div class="row">
      ${tabs(
        say('tool-label'),
        CLUES,
        (each) => say(`tool-${each}`),
        view.model.slice.tool,
        (tool) => view.dispatch(edit({ tool })),
      )}
      ${button(say('challenge-clear'), () => view.act(clearBoard), true, 'link')}
    </div>
    <p class=${warning ? 'error' : 'reason'}>${status && say(...status)}</p>
    ${warning ? nothing : html`<p class="hint">${say('challenge-set-up-about')}</p>`}`;
}
