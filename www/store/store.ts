// Action → state → commands → model → tasks. The store has no DOM, so tests drive it in Node.

import { MAX_SIZE } from '../engine/generated/constants.js';
import { NO_NAVIGATION, sequence, set } from './actions.js';
import { annotated } from './annotation.js';
import { Commands } from './commands.js';
import type { Action, Derived, Features, ModeLogic, Model, Modes, Scope } from './mode.js';
import { emptyBoard } from './puzzle.js';
import type { State } from './state.js';
import { sliceOf } from './state.js';
import { Tasks } from './tasks.js';
import type { WorkStatus } from './work.js';

/** A mode that needs more rounds than this has a bug, and must not freeze the page. */
const MAX_DERIVATIONS = 20;

export interface Registry {
  modes: Modes;
  features: Features;
}

interface Derivation {
  /** The code that derived the model. Undefined if it had not been downloaded yet. */
  mode?: ModeLogic;
  model: Model;
  dialogModel?: Derived;
}

let storeCount = 0;

export class Store {
  #state: State;
  #derived: Derivation;
  #canRun = false;
  readonly #id = ++storeCount;
  readonly #tasks: Tasks;
  readonly #commands = new Commands((...actions) => this.dispatch(...actions));

  /** No task runs until `resume` is called. */
  constructor(
    private readonly registry: Registry,
    state: State,
    private readonly onChange: () => void,
    parentTasks?: Tasks,
  ) {
    this.#tasks = new Tasks((...actions) => this.dispatch(...actions), parentTasks);
    this.#state = state;
    this.#derived = this.#settle([]);
  }

  get state(): State {
    return this.#state;
  }

  /** The code that the model belongs to. Undefined while the model is a placeholder. */
  get mode(): ModeLogic | undefined {
    return this.#derived.mode;
  }

  /** The model of the current mode. */
  get model(): Model {
    return this.#derived.model;
  }

  /** What the feature of the open dialog has derived. */
  get dialogModel(): Derived | undefined {
    return this.#derived.dialogModel;
  }

  /** Whether no task or command is waiting for a result. */
  get isIdle(): boolean {
    return this.#tasks.isIdle && this.#commands.isIdle;
  }

  dispatch(...actions: Action[]): void {
    this.#derived = this.#settle(actions);
    this.onChange();
  }

  /** Stops all background work. Tasks start again on `resume`, but commands do not. */
  suspend(): void {
    this.#canRun = false;
    this.#derived = this.#settle(this.#commands.abandonAll());
  }

  resume(): void {
    this.#canRun = true;
    this.#derived = this.#settle([]);
  }

  /** Applies the actions, and then derives until the model asks for no further update. */
  #settle(first: Action[]): Derivation {
    let actions = first;
    for (let round = 0; round < MAX_DERIVATIONS; round++) {
      const applied = sequence(...actions)(this.#state, this.registry.modes);
      ({ state: this.#state, actions } = this.#commands.update(applied));
      if (actions.length > 0) continue;

      const derived = this.#derive(this.#state);
      const updates = [derived.model.updates, derived.dialogModel?.updates].flat();
      actions = updates.filter((update) => !!update);
      if (actions.length > 0) continue;

      const requests = this.#state.requests.filter(({ key }) => this.#tasks.isAsked(key));
      this.#state = { ...this.#state, requests };
      this.#tasks.commit(this.#canRun);
      return derived;
    }
    throw new Error(`The state of the ${this.#state.mode} mode does not settle`);
  }

  #derive(state: State): Derivation {
    const { modes, features } = this.registry;
    const logic = modes[state.mode]?.code.value;
    this.#tasks.begin();
    if (!logic) return { model: placeholderModel(state) };

    const scope = this.#scope(state);
    const own = annotated(logic.derive(sliceOf(state), state, scope), state, modes);
    const cannotPlay = !own.player && state.playback !== 'paused';
    const model = cannotPlay ? { ...own, updates: [set({ playback: 'paused' })] } : own;
    const dialogModel = features[state.dialog ?? '']?.code.value?.derive?.(
      logic,
      model,
      state,
      scope,
    );
    return { mode: logic, model, dialogModel };
  }

  #scope(state: State): Scope {
    return {
      storeId: this.#id,
      ask: (task) => this.#tasks.ask(task, state.requests),
      memo: (key, compute) => this.#tasks.memo(key, compute),
      command: <Interim>(name: string) => this.#commands.status(name) as WorkStatus<Interim>,
      copyStore: (copied, onChange, signal) => {
        const copy = new Store(this.registry, copied, onChange, this.#tasks);
        signal.addEventListener('abort', () => copy.suspend());
        copy.resume();
        return copy;
      },
    };
  }
}

/** An empty board, for a mode whose code has not been downloaded yet. */
function placeholderModel(state: State): Model {
  const { n } = sliceOf(state).puzzle;
  return {
    queens: [],
    picture: { board: emptyBoard(n <= MAX_SIZE ? n : 1) },
    identity: 'loading',
    navigation: NO_NAVIGATION,
  };
}
