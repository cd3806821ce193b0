// A board without a browser: the real store, modes and templates, driven by actions.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { webOptions } from '../../scripts/lib/bundle.js';
import { root } from '../../scripts/lib/run.js';

const bundle = join(root, 'target', `state-${process.pid}.mjs`);
await build({
  ...(await webOptions()).options,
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
globalThis[Symbol.for('n-queens debugger')] = { starters: { python: {}, javascript: {}, log: {} } };

const { actions, app, codec, english, MODES, Store, saving } = www;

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
  files = [];
  /** The keys of the tasks that are running. */
  running = [];

  constructor() {
    const watched = Object.entries(MODES).map(([name, mode]) => [name, this.#watched(mode)]);
    this.store = new Store(Object.fromEntries(watched), actions.initialState(MODES), {
      onChange() {},
      onDownload: (file) => this.files.push(file),
    });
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
    return [...codec.link(this.state)].map((pair) => pair.join('=')).join('&');
  }

  /** All that the templates say. */
  get words() {
    const { model } = this;
    // With room for every card.
    const state = { ...this.state, room: { width: 48, height: 1000, isBeside: true } };
    const view = { state, model, mode: MODES[state.mode], modes: MODES, codec, isPage: true };
    const rest = {
      host: { ownerDocument: {} },
      labels: state.labels,
      words: english,
      say: english.say,
    };
    return wordsIn(app({ ...view, ...rest })).join(' ');
  }

  /** Resolves when no task is running. */
  async settled() {
    while (this.running.length > 0) await setTimeout(1);
    return this;
  }

  /** As a user does, who thereby stops any playing. */
  act(...list) {
    this.store.dispatch(actions.takeOver, ...list);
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
    board.store.dispatch(saving.restore(codec, JSON.parse(json)));
    return board.settled();
  }

  #watched(mode) {
    const derive = (slice, state, scope) => {
      this.running = [];
      const ask = (task) => {
        const status = scope.ask(task);
        if (status.progress) this.running.push(task.key);
        return status;
      };
      return mode.derive(slice, state, { ...scope, ask });
    };
    return { ...mode, derive };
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
