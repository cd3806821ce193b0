// The one state of an element. It is plain data, and only actions replace it.

import type { Square } from '../engine/types.js';
import type { Board, Camera, Notation } from '../engine/wasm.js';
import type { Message } from '../locales/words.js';
import type { FigureChoices } from './figure.js';
import { type Labels, LOCKED_PANELS, type Theme } from './options.js';

/** One mode's part of the state. It stays while another mode is on show. */
export interface Slice {
  puzzle: Board;
  /** The words of the `show` attribute that are on. */
  show: string[];
  /** The card whose tab the user has opened. */
  card?: string;
  /** The room for a tree, once it has been laid out. */
  plot?: { width: number; height: number };
}

/** The space for the cards, in em. */
export interface Room {
  width: number;
  height: number;
  /** It is a whole column beside the board. */
  isBeside: boolean;
}

export type DialogName = 'export' | 'share' | 'keys' | 'more' | 'lessons' | 'language';
export type ExportFormat = 'png' | 'svg' | 'latex' | Notation;
export type SnippetKind = 'link' | 'iframe' | 'script' | 'step' | 'prose';

/** Tasks whose keys have identical parts give the same result. */
export type TaskKey = readonly unknown[];

/** A link's keys for each step of a lesson. A step without any leaves the board alone. */
export type Boards = readonly (string | undefined)[];

export interface Lesson {
  /** Only one of ours has a name. */
  name?: string;
  /** From 0. */
  step: number;
  /** What the reader left in each step, as attributes. */
  work?: Record<number, Record<string, string>>;
  /** The rest of it: the mode's `kept` fields in each step. */
  kept?: Record<number, object>;
  /** A link in the prose has put another board in place of the step's. */
  isAway?: boolean;
}

/** What an author points out. */
export interface Annotation {
  marks: Square[];
  /** In place of our sentence. */
  caption: string;
  /** The board that they are about, once the reader has taken over. */
  anchor?: { place: string; work: string };
}

export interface State {
  mode: string;
  slices: Record<string, Slice>;
  labels: Labels;
  theme: Theme;
  /** As the author wrote them, so it may hold `all`. Undefined if nothing was written. */
  panels?: string[];
  /** As written in the element's own `lang`, or in the link. */
  lang: string;
  /** The puzzle cannot be changed, nor its answer looked up. */
  isLocked: boolean;
  /** `autoplay` is the author's: it loops, and is not spoken. */
  playback: 'paused' | 'playing' | 'autoplay';
  /** The puzzle as it was before the latest changes of size. */
  uncropped?: Board;
  /** The keyboard's square. */
  cursor?: Square;
  /** The part that is in view of a large board of this size. */
  camera?: Camera & { n: number; follows: boolean };
  /** Undefined until it has been laid out. */
  room?: Room;

  annotation?: Annotation;
  lesson?: Lesson;
  authoredBoards: Boards;
  /** The element's own attributes, where a step or a link in the prose has set others. */
  displaced: Record<string, string | undefined>;
  /** What one of our lessons gives back when it is closed. */
  beforeLesson?: Pick<State, 'mode' | 'slices' | 'panels' | 'labels' | 'isLocked' | 'annotation'>;

  /** From the page's menu. */
  chosenLang?: string;
  /** The rungs of the ladder that have been won. Only the page has a ladder. */
  wins?: string[];

  dialog?: DialogName;
  exportFormat: ExportFormat;
  /** What the Export dialog is to make of a timeline or a tree. */
  figure?: FigureChoices;
  snippetKind: SnippetKind;
  /** What a button has sent to the printer. */
  paper?: 'board' | 'sheet';
  /** Share passes on a challenge as it stands, and not alone and locked. */
  sharesWork?: boolean;
  /** Those who get a challenge from Share may ask for hints. */
  sharesHints?: boolean;
  /** The panels that Share offers to others, once they differ from those on show. */
  sharedPanels?: string[];

  /** What is wrong with the attributes or the link. */
  problems: { attribute: string; text?: string; message: Message }[];
  /** Text in a number box that has not been accepted, and why if it was refused. */
  draft?: { field: string; text: string; refusal?: Message };
  /** How the latest Copy went, and what it was for. */
  copied?: { content: string; outcome: Message };
  /** The tasks that the user has started or cancelled. */
  requests: { key: TaskKey; isWanted: boolean }[];
}

export const sliceOf = (state: State, mode = state.mode): Slice => state.slices[mode] as Slice;

export const withSlice = (state: State, mode: string, slice: Slice): State => ({
  ...state,
  slices: { ...state.slices, [mode]: slice },
});

export const hasPanel = ({ panels = [], isLocked }: State, panel: string): boolean =>
  (panels.includes(panel) || panels.includes('all')) &&
  !(isLocked && LOCKED_PANELS.includes(panel));

/** The `show` words with one of them on or off. */
export const switched = ({ show }: Slice, word: string, isOn: boolean): string[] => [
  ...show.filter((other) => other !== word),
  ...(isOn ? [word] : []),
];
