// A board without a browser: the real store, modes and templates, driven by actions.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { elementOptions } from '../../scripts/lib/options.js';
import { root } from '../../scripts/lib/run.js';

const bundle = join(root, 'target', `state-${process.pid}.mjs`);
await build({
  ...(await elementOptions('eager')).options,
  entryPoints: ['tests/state/exports.js'],
  outdir: undefined,
  outfile: bundle,
  format: 'esm',
  platform: 'node',
  minify: false,
});
export const www = await import(pathToFileURL(bundle));
rmSync(bundle);

// The editor and the sandbox need a browser, so here the add-on has nothing to offer.
globalThis[Symbol.for('n-queens debugger')] ??= {
  starters: { python: {}, javascript: {}, log: {} },
};

const { actions, app, codec, english, FEATURES, lesson, MODES, migrate, Store, saving } = www;

/** The text of a template, with the values of its attributes among it. */
function wordsIn(value) {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  if (value?.strings) return wordsIn(value.values);
  // A directive that renders later takes a function for its content.
  const content = value?.values?.at?.(-1);
  if (typeof content === 'function' && content.length === 0) return wordsIn(content());
  // `keyed` takes the template itself.
  if (content?.strings) return wordsIn(content);
  return typeof value === 'string' && value ? [value] : [];
}

export class Board {
  constructor() {
    const registry = { modes: MODES, features: FEATURES };
    this.store = new Store(registry, actions.initialState(MODES), () => {});
    this.store.resume();
  }

  get state() {
    return this.store.state;
  }

  get model() {
    return this.store.model;
  }

  get columns() {
    return this.model.queens.map(([, col]) => col);
  }

  get link() {
    return [...lesson.linkOf(codec, this.state)].map((pair) => pair.join('=')).join('&');
  }

  /** What the controller gives to templates and their handlers. */
  get view() {
    const { store } = this;
    const view = {
      get state() {
        // With room for every card.
        return { ...store.state, panelSpace: { width: 48, height: 1000, isBeside: true } };
      },
      get model() {
        return view.guide?.adjust(view, store.model) ?? store.model;
      },
      dialogModel: store.dialogModel,
      mode: store.mode,
      modes: MODES,
      features: FEATURES,
      codec,
      isPage: true,
      host: { ownerDocument: {}, dispatchEvent() {} },
      labels: store.model.labels ?? store.state.labels,
      words: english,
      say: english.say,
      dispatch: (...list) => store.dispatch(...list),
      act: (...list) => store.dispatch(actions.interrupt, ...list),
    };
    view.guide = FEATURES.lessons.guide(view, FEATURES.lessons.code);
    return view;
  }

  /** All that the templates say. */
  get words() {
    return wordsIn(app(this.view)).join(' ');
  }

  /** Resolves when no task or command is running. */
  async settled() {
    while (!this.store.isIdle) await setTimeout(1);
    return this;
  }

  /** As a user does, who thereby stops any playing. */
  act(...list) {
    this.store.dispatch(actions.interrupt, ...list);
    return this.settled();
  }

  tab(mode) {
    return this.act(actions.switchMode(mode));
  }

  step(by) {
    return this.act(this.model.navigation.move(by));
  }

  /** As a script does, in one go. */
  set(attributes) {
    const given = Object.entries(attributes).map(([name, value]) => [name, `${value}`]);
    this.store.dispatch(codec.decode(new Map(given)));
    return this.settled();
  }

  /** Returns at once, while tasks may still be running. */
  follow(link) {
    const keys = typeof link === 'string' ? new URLSearchParams(link) : link;
    this.store.dispatch(codec.openLink(new Map([['panels', 'all'], ...keys])));
    return this;
  }

  reloaded(json = JSON.stringify(saving.save(codec, this.state))) {
    const board = new Board();
    board.store.dispatch(saving.restore(codec, migrate(JSON.parse(json))));
    return board.settled();
  }
}

/** As the page opens a link. */
export const open = (link = '') => new Board().follow(link).settled();

/** For work that no machine finishes during a test. It stops when the test ends. */
export function openEndless(t, link) {
  const board = new Board().follow(link);
  t.after(() => board.store.suspend());
  return board;
}
