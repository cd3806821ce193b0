// Action → state → tasks → model. It has no DOM, so tests drive it in Node.

import { inTurn, logicOf, set } from './actions.js';
import { annotated } from './annotation.js';
import { deriveFilm } from './film.js';
import type { Fork } from './footage.js';
import type { Action, Model, Modes, SavedFile, Scope } from './mode.js';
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
  readonly #tasks: Tasks;

  readonly #fork: Fork = (state, onChange, signal) => {
    const copy = new Store(this.modes, state, { onChange, onDownload() {} }, this.#tasks);
    signal.addEventListener('abort', () => copy.suspend());
    copy.resume();
    return copy;
  };

  /** No task runs until `resume`. */
  constructor(
    private readonly modes: Modes,
    state: State,
    private readonly listener: Listener,
    lender?: Tasks,
  ) {
    this.#tasks = new Tasks((...actions) => this.dispatch(...actions), lender);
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
      const scope: Scope = {
        ask: (task) => tasks.ask(task, state.requests),
        memo: (key, compute) => tasks.memo(key, compute),
        update: (action) => updates.push(action),
        download: (file) => this.listener.onDownload(file),
      };
      const logic = logicOf(this.modes, state.mode);
      const model = annotated(logic.derive(sliceOf(state), state, scope), state, this.modes);
      model.film = deriveFilm(logic, model, state, scope, this.#fork);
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
