// What a mode gives to the core, and what it gets. ui/view.ts has the visible half.

import type { Diagnosis, Job, Square } from '../engine/types.js';
import type { Board, Picture } from '../engine/wasm.js';
import type { WideBoard } from '../engine/wide.js';
import type { Message, MessageId } from '../locales/words.js';
import type { Attribute } from './attribute.js';
import type { Clip, FilmFrame, Narration } from './figure.js';
import type { Labels } from './options.js';
import type { Slice, State, TaskKey } from './state.js';

export type Action = (state: State, modes: Modes) => State;

/** The registry, by the values of the `mode` attribute. The first is the default. */
export type Modes = Readonly<Record<string, ModeLogic>>;

/** A panel is known by its name in the catalogue. */
export type Panel = {
  [Id in MessageId]: Id extends `panel-${infer Name}` ? Name : never;
}[MessageId];

export interface ModeLogic<S extends Slice = Slice, M extends Model = Model> {
  initial: S;
  /** Only for a mode that takes larger boards than the others. They do not follow it to those. */
  maxSize?: number;
  /** Its own attributes, in the order in which they apply. */
  attributes: Record<string, Attribute<S>>;
  /** The keys of its links, in order: those always given, and those given unless at the default. */
  link: { always: string[]; ifSet: string[] };
  /** Its words for the `show` attribute. */
  switches: readonly string[];
  /** Its words for the `panels` attribute. */
  panels: readonly Panel[];
  /** The fields that no attribute holds and that a user would miss after a reload. */
  kept: readonly (keyof S & string)[];

  /** Works out all that is shown, and asks for the slow work that this takes. */
  derive(slice: S, state: State, scope: Scope): M;
  /** The words of the step on show, for an animation or a filmstrip. */
  narrate?(model: M): Narration;
  /** Follows a user's change of the puzzle. By default only the puzzle changes. */
  withPuzzle?(slice: S, puzzle: Board): S;
  /** Whether it keeps its puzzle when the user changes that of another mode. */
  holdsPuzzle?(slice: S): boolean;
  /** The puzzle after a change of size. By default the pins and blocks that fit stay. */
  resized?(puzzle: Board, n: number): Board;
  /** The slice as a challenge for somebody else, if it is one. */
  asChallenge?(slice: S, allowsHints: boolean): S | undefined;
  /** Whether the step on show is the reader's own work, which a lesson keeps. */
  isStepWork?(slice: S): boolean;
  /** The slice that a link has opened, with a way back to the work that it has replaced. */
  afterLink?(slice: S, before: S): S;
  /** Shows a board from another mode, or gives undefined if it has no use for it. */
  receive?(slice: S, handover: Handover): S | undefined;
  /** The same for a text that was pasted into another mode. */
  receiveText?(slice: S, text: string): S | undefined;
}

export interface Handover {
  puzzle: Board;
  queens: Square[];
  /** Its index among the puzzle's solutions, if it is one and that is known. */
  index?: number;
}

/** What follows from the state and from the results of tasks. Views read it, and change nothing. */
export interface Model {
  /** Sorted by row. */
  queens: Square[];
  picture: Picture;
  /** A board of more than 32 rows, in place of `queens` and the picture. */
  wide?: WidePicture;
  /** Why there is no board to show, in place of the picture. */
  excuse?: Message;
  /** In place of the default labels. */
  labels?: Labels;
  /** Differs whenever the board on show does. */
  identity: string;
  navigation: Navigation;
  /** Only in a mode that can be played through. */
  player?: Player;
  busy?: Busy;
  /** What somebody who is about to share this board should know. */
  shareWarning?: Message;
  /** The author's caption, if it is about the board on show. The store adds it. */
  caption?: string;
  /** Only in a mode that runs a user's program. */
  runner?: Runner;
  /** The store adds it while the Export dialog shows an animation or a filmstrip. */
  film?: Film;
}

/** A range of the timeline, on its way to a file. */
export interface Film {
  clip: Clip;
  type(change: Partial<Clip>): Action;
  /** As typed, or else the default. That for `to` is known once the frames are. */
  from: number;
  to?: number;
  /** In frames. */
  limit: number;
  frames?: FilmFrame[];
  refusal?: Message;
  busy?: Busy;
  /** Only after the frames were cancelled. */
  retry?: Action;
}

export interface WidePicture {
  board: WideBoard;
  /** How many pairs of queens attack each other. */
  attacks: number;
  /** The queen whom the view follows. */
  focus?: Square;
}

/** What the element's `run()` starts and waits for. */
export interface Runner {
  start: Action;
  isRunning: boolean;
  /** Of the latest run. With neither, it was given up. */
  diagnosis?: Diagnosis;
  failure?: Message;
}

/** What the arrow keys, a swipe, `next()` and `previous()` do. */
export interface Navigation {
  canStep(by: number): boolean;
  move(by: number): Action;
  toFirst: Action;
  toLast: Action;
}

export interface Player {
  /** In steps a second. */
  speed: number;
  /** The step on show, or the one to be shown if there is none yet. */
  step: number;
  /** A step is on show, but it is not the one that was asked for. */
  isBehind: boolean;
  /** Undefined while there is nothing to step through. */
  extent?: Extent;
  /** One move may pass several steps. */
  skipsSteps?: boolean;
  /** Plays to the end, starting over if it is there already. */
  start: Action;
  /** Takes the steps that have come due. */
  advance(steps: number): Action;
}

/** A whole timeline, whatever the range. */
export interface Extent {
  key: string;
  first: number;
  /** Undefined while it is unknown. */
  last?: number;
  /** No step is later than this, though `last` is unknown. */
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

export interface Progress {
  /** Undefined while there is no telling. */
  fraction?: number;
  secondsLeft?: number;
}

/** Slow work, described. It runs for as long as a mode goes on asking for it. */
export interface Task<T, Interim = never> {
  key: TaskKey;
  /** Tries it for a moment, so that a small board needs no second frame. */
  now?(): T | undefined;
  run(job: Job, report: (interim: Interim, fraction?: number) => void): Promise<T>;
  /** It waits until the user starts it. */
  isOnRequest?: boolean;
  /** Frees a result that is no longer asked for. Such a task is never shared. */
  dispose?(value: T): void;
}

export interface TaskStatus<T, Interim = never> {
  value?: T;
  /** Only while it runs. */
  progress?: Progress;
  interim?: Interim;
  /** It was cancelled, or has not been started. */
  isIdle: boolean;
  start: Action;
  cancel: Action;
}

export interface SavedFile {
  name: string;
  parts: (string | Uint8Array<ArrayBuffer>)[];
}

/** What a mode may do while it derives its model. */
export interface Scope {
  ask<T, Interim = never>(task: Task<T, Interim>): TaskStatus<T, Interim>;
  /** Works something out once for as long as the key stays. */
  memo<T>(key: TaskKey, compute: () => T): T;
  /** Takes a finding into the state. The model is then derived again. */
  update(action: Action): void;
  /** Hands the user a file. */
  download(file: SavedFile): void;
}
