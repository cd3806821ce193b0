// What the store needs from a mode or a feature. www/ui/view.ts describes their user interface.

import type { Lazy } from '../engine/lazy.js';
import type { JobKey } from '../engine/shared-jobs.js';
import type { Square } from '../engine/types.js';
import type { Camera, Picture, PuzzleData, SourceKind } from '../engine/wasm/types.js';
import type { WideBoard } from '../engine/wide.js';
import type { Message, MessageId } from '../locales/words.js';
import type { Attribute } from './attribute.js';
import type { Labels } from './options.js';
import type { Slice, State } from './state.js';
import type { Progress, Work, WorkStatus } from './work.js';

export type Action = (state: State, modes: Modes) => State;

/** The modes, by the values of the `mode` attribute. The first is the default. */
export type Modes = Readonly<Record<string, ModeSpec & { code: Lazy<ModeLogic> }>>;

/** The features, by the names of their dialogs. */
export type Features = Readonly<Record<string, FeatureSpec & { code: Lazy<FeatureLogic> }>>;

/** A panel's name is taken from the id of its `panel-*` message. */
export type Panel = {
  [Id in MessageId]: Id extends `panel-${infer Name}` ? Name : never;
}[MessageId];

export interface Invitation {
  title: Message;
  about: Message;
}

/** The part of a mode that is always loaded, so that its attributes and links work immediately. */
export interface ModeSpec<S extends Slice = Slice> {
  title: Message;
  /** The title of a tab that several modes share. They must all give the same object. */
  tab?: Message;
  /** The text of a button that leads here from the first screen. */
  invitation?: Invitation;
  initial: S;
  /** Set by a mode that takes larger boards than the others. */
  maxSize?: number;
  /** The mode's own attributes, in the order in which they apply. */
  attributes: Record<string, Attribute<S>>;
  /** The keys of its links, in order. Those in `ifSet` are left out at their default value. */
  link: { always: string[]; ifSet: string[] };
  /** Its words for the `show` attribute. */
  switches: readonly string[];
  /** Its words for the `panels` attribute. */
  panels: readonly Panel[];
  /** The fields that no attribute holds, but that must survive a reload. */
  kept: readonly (keyof S & string)[];

  /** Updates the slice when the user changes the puzzle. By default only `puzzle` changes. */
  withPuzzle?(slice: S, puzzle: PuzzleData): S;
  /** Whether the mode keeps its puzzle when the user changes the puzzle of another mode. */
  holdsPuzzle?(slice: S): boolean;
  /** Whether the mode has work in it. A shared tab opens on the mode that has. */
  hasWork?(slice: S): boolean;
  /** Adjusts the slice that a link has opened, so that Undo can bring back the replaced work. */
  afterLink?(slice: S, before: S): S;
  /** Opens a board or a program from another mode. Returns undefined if it has no use for it. */
  receive?(slice: S, handover: Handover): S | undefined;
}

export interface ModeLogic<S extends Slice = Slice, M extends Model = Model> {
  /** A pure function of the state and of the results that `scope` holds. */
  derive(slice: S, state: State, scope: Scope): M;
}

/** The part of a feature that is always loaded. */
export interface FeatureSpec {
  attributes?: Record<string, Attribute<State>>;
  /** Returns the data that must survive a reload, which `restore` is then given. */
  save?(state: State): object;
  restore?(saved: object): Action;
}

export interface FeatureLogic<D extends Derived = Derived> {
  /** Like a mode's `derive`, but called only while the feature's dialog is open. */
  derive?(mode: ModeLogic, model: Model, state: State, scope: Scope): D;
}

export type Handover =
  | {
      puzzle: PuzzleData;
      queens: Square[];
      /** The board's index among the puzzle's solutions, if it is one and the index is known. */
      index?: number;
    }
  | {
      program: string;
      /** The receiver's spec cannot import the reader itself, because it is always loaded. */
      sourceKind(text: string): SourceKind | undefined;
    };

export interface Derived {
  /**
   * Changes that the state still needs, such as the result of a finished seek. The store applies
   * them, and derives again.
   */
  updates?: (Action | false | undefined)[];
}

/** Everything that follows from the state and from the results of tasks. Views only read it. */
export interface Model extends Derived {
  /** Sorted by row. */
  queens: Square[];
  picture: Picture;
  /** A board of more than 32 rows. It replaces `queens` and `picture`. */
  wide?: WidePicture;
  /** Why there is no board to show. It replaces `picture`. */
  emptyReason?: Message;
  /** Replaces the labels that the state has. */
  labels?: Labels;
  /** Changes whenever the current board does. */
  identity: string;
  navigation: Navigation;
  /** Defined only in a mode that can be played like a video. */
  player?: Player;
  busy?: Busy;
  /** The author's caption, if it describes the current board. The store adds it. */
  caption?: string;
}

export interface WidePicture {
  board: WideBoard;
  /** The part of the board that is in view. */
  camera: Camera;
  /** How many pairs of queens attack each other. */
  attacks: number;
  /** The queen that the camera follows. */
  focus?: Square;
}

/** What the arrow keys, a swipe, `next()` and `previous()` do. */
export interface Navigation {
  canStep(by: number): boolean;
  move(by: number): Action;
  toFirst: Action;
  toLast: Action;
}

export interface Player {
  /** In steps per second. */
  speed: number;
  /** The step that is displayed, or the requested step if none is displayed yet. */
  step: number;
  /** Whether the displayed step differs from the requested one. */
  isBehind: boolean;
  /** Undefined while there is nothing to step through. */
  extent?: Extent;
  /** Whether one move may advance by several steps. */
  skipsSteps?: boolean;
  /** Plays to the end, starting over if it is there already. */
  start: Action;
  /** Advances playback by this many steps. */
  advance(steps: number): Action;
}

/** The bounds of a whole timeline, ignoring the `range` attribute. */
export interface Extent {
  key: string;
  first: number;
  /** Undefined while it is unknown. */
  last?: number;
  /** An upper bound on the step, for when `last` is unknown. */
  limit?: bigint;
}

/** Slow work that the board waits for. */
export interface Busy {
  title: Message;
  /** Shown until the time left is known. */
  detail?: Message;
  progress: Progress;
  cancel: Action;
}

export interface BackgroundTask<T, Interim = never> extends Work<T, Interim> {
  /** Plain data. Tasks with the same key give the same result, and share one run. */
  key: JobKey;
  /** Tries the work for a few milliseconds, so that a small board needs no second frame. */
  now?(): T | undefined;
  /** The task waits until the user starts it. */
  isManual?: boolean;
  /** Frees a result that is no longer needed. A task that defines this is never shared. */
  dispose?(value: T): void;
}

export interface TaskStatus<T, Interim = never> {
  value?: T;
  /** Defined only while the task runs. */
  progress?: Progress;
  interim?: Interim;
  /** The task was canceled, or has not been started. */
  isIdle: boolean;
  start: Action;
  cancel: Action;
}

/** A second store that can be stepped without moving the user's board. */
export interface StoreCopy {
  readonly model: Model;
  dispatch(...actions: Action[]): void;
}

/** What `derive` can read besides the state. */
export interface Scope {
  /** Identifies the store, for the key of a task that elements must not share. */
  readonly storeId: number;
  /** Returns a task's status. The store runs the task after the derivation, if it has no result. */
  ask<T, Interim = never>(task: BackgroundTask<T, Interim>): TaskStatus<T, Interim>;
  /** Caches a pure computation for as long as its key stays the same. */
  memo<T>(key: JobKey, compute: () => T): T;
  /** Returns a command's status while it runs. */
  command<Interim = never>(name: string): WorkStatus<Interim> | undefined;
  /** For a task's `run`. The copy reuses this store's results, and ends when the signal aborts. */
  copyStore(state: State, onChange: () => void, signal: AbortSignal): StoreCopy;
}
