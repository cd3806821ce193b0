// Action → state → tasks → model. It has no DOM, so tests drive it in Node.

import { inTurn, logicOf, set } from './actions.js';
import type { Action, Model, Modes, SavedFile } from './mode.js';
import { type State, sliceOf } from './state.js';
import { Tasks } from './tasks.js';

/** A mode that goes on updating for longer than this has a bug, and must not freeze the page. */
const MAX_DERIVATIONS = 20;

export interface Listener {
  onChange(): void;
  onDownload(file: SavedFile): void;
}

export class Store {
  #state: State;
  #model: Model;
  #canRun = false;
  readonly #tasks = new Tasks((...actions) => this.dispatch(...actions));

  /** No task runs until `resume`. */
  constructor(
    private readonly modes: Modes,
    state: State,
    private readonly listener: Listener,
  ) {
    this.#state = state;
    this.#model = this.#settle();
  }

  get state(): State {
    return this.#state;
  }

  /** Of the mode on show. */
  get model(): Model {
    return this.#model;
  }

  dispatch(...actions: Action[]): void {
    this.#state = inTurn(...actions)(this.#state, this.modes);
    this.#model = this.#settle();
    this.listener.onChange();
  }

  /** Stops all background work. The state still says what it was for. */
  suspend(): void {
    this.#canRun = false;
    this.#tasks.commit(false);
  }

  resume(): void {
    this.#canRun = true;
    this.#tasks.commit(true);
  }

  /** Derives the model until the state has taken in all its findings. */
  #settle(): Model {
    const tasks = this.#tasks;
    for (let round = 0; round < MAX_DERIVATIONS; round++) {
      const state = this.#state;
      const updates: Action[] = [];
      tasks.begin();
      const model = logicOf(this.modes, state.mode).derive(sliceOf(state), state, {
        ask: (task) => tasks.ask(task, state.requests),
        memo: (key, compute) => tasks.memo(key, compute),
        update: (action) => updates.push(action),
        download: (file) => this.listener.onDownload(file),
      });
      if (!model.player && state.playback !== 'paused') updates.push(set({ playback: 'paused' }));
      if (updates.length === 0) {
        this.#state = {
          ...state,
          requests: state.requests.filter(({ key }) => tasks.isAsked(key)),
        };
        tasks.commit(this.#canRun);
        return model;
      }
      this.#state = inTurn(...updates)(state, this.modes);
    }
    throw new Error(`The state of the ${this.#state.mode} mode does not settle`);
  }
}
