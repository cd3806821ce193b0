import { html, nothing, type TemplateResult } from 'lit';
import { challenge, type Recipe } from '../../engine/playing.js';
import type { Job } from '../../engine/types.js';
import type { Board } from '../../modes/mode.js';
import { readStep } from '../../modes/numbers.js';
import type { Question } from '../../modes/questions.js';
import { button, tabs, toggle } from '../buttons.js';
import { NumberField } from '../number-field.js';
import { type Settings, TOOLS } from '../settings.js';
import { toolNames } from '../text.js';
import type { Viewer } from '../viewer.js';
import * as text from './text.js';

const SMALLEST = 4;
const SEEDS = 2 ** 32;
/** A number that is drawn is short enough to call out in class. */
const DRAWN_SEEDS = 9999;
const EMPTY = { pinned: [], blocked: [], placed: [] };

const drawSeed = (): number => 1 + Math.floor(Math.random() * DRAWN_SEEDS);

/** Makes a puzzle with one solution, or lets a teacher set one up. */
export class ChallengeCard {
  readonly seedField: NumberField;
  #ordered?: Recipe;

  constructor(private readonly viewer: Viewer) {
    const read = (typed: string) => {
      const seed = readStep(typed);
      return seed !== undefined && seed < SEEDS ? seed : undefined;
    };
    const commit = (seed: number) => {
      this.#order({ seed });
      return true;
    };
    this.seedField = new NumberField({
      name: text.label.seed,
      allowed: text.allowedSeed,
      read,
      commit,
      onChange: viewer.update,
    });
  }

  /** The challenge that is being made. It goes on the board when it is ready. */
  making(): Question<void> | undefined {
    const { viewer } = this;
    const recipe = this.#ordered;
    if (!recipe) return undefined;
    const make = async (job: Job) => {
      const squares = await challenge(viewer.mode.board.n, recipe, job);
      job.signal?.throwIfAborted();
      this.#ordered = undefined;
      const position = { ...EMPTY, [recipe.clues]: squares };
      viewer.recipes.set(this.#keyOf(position), recipe);
      viewer.choose(position);
    };
    return viewer.questions.ask(JSON.stringify(recipe), make);
  }

  render(): TemplateResult {
    const { viewer } = this;
    const { isSettingUp, tool } = viewer.settings;
    const { label } = text;
    const setUp = html`<div class="row">
        ${tabs(label.tool, TOOLS, toolNames, tool, (tool) => viewer.set({ tool }))}
        ${button(label.removeGivens, () => viewer.choose(EMPTY), true, 'link')}
      </div><p class="hint">${text.aboutSetUp}</p>`;
    return html`<section class="challenge">
      <h2>${label.challenge}</h2>
      ${viewer.mode.board.n < SMALLEST ? html`<p class="hint">${text.noChallenge}</p>` : this.#recipe()}
      <div class="row">${toggle(label.setUp, isSettingUp, (isSettingUp) => viewer.set({ isSettingUp }))}</div>
      ${isSettingUp ? setUp : nothing}
    </section>`;
  }

  /** It has a seed only if that is what the board was made from. */
  get #shown(): Settings['kind'] & Partial<Recipe> {
    const { mode, recipes, settings } = this.viewer;
    return this.#ordered ?? recipes.get(this.#keyOf(mode.board)) ?? settings.kind;
  }

  #keyOf({ pinned, blocked }: Pick<Board, 'pinned' | 'blocked'>): string {
    return JSON.stringify([this.viewer.mode.board.n, pinned, blocked]);
  }

  #recipe(): TemplateResult {
    const { clues, level, seed } = this.#shown;
    const { label } = text;
    const draw = () => this.#order({ seed: drawSeed() });
    return html`<div class="row">
        ${tabs(label.clues, ['pinned', 'blocked'], text.clueNames, clues, (clues) => this.#order({ clues }))}
        ${tabs<number>(label.level, [0, 1, 2], text.levelNames, level, (level) => this.#order({ level }))}
      </div>
      <div class="row">
        ${button(label.another, draw, true, 'primary')}
        <span class="seed"><span aria-hidden="true">${label.seed}</span>${this.seedField.render(seed)}</span>
      </div>
      <p class="hint">${text.aboutChallenges}</p>`;
  }

  #order(change: Partial<Recipe>): void {
    this.#ordered = { seed: drawSeed(), ...this.#shown, ...change };
    const { clues, level } = this.#ordered;
    this.viewer.set({ kind: { clues, level }, isSettingUp: false });
  }
}
