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

export type DialogName = 'export' | 'share' | 'keys' | 'more';
export type ExportFormat = 'png' | 'svg' | 'latex' | Notation;
export type SnippetKind = 'link' | 'iframe' | 'script';

/** Tasks whose keys have identical parts give the same result. */
export type TaskKey = readonly unknown[];

export interface State {
  mode: string;
  slices: Record<string, Slice>;
  labels: Labels;
  theme: Theme;
  /** As the author wrote them, so it may hold `all`. Undefined if nothing was written. */
  panels?: string[];
  /** The puzzle cannot be changed, nor its answer looked up. */
  isLocked: boolean;
  /** `autoplay` is the author's: it loops, and is not spoken. */
  playback: 'paused' | 'playing' | 'autoplay';
  /** The keyboard's square. */
  cursor?: Square;
  /** The part that is in view of a large board of this size. */
  camera?: Camera & { n: number; follows: boolean };
  /** Undefined until it has been laid out. */
  room?: Room;

  dialog?: DialogName;
  exportFormat: ExportFormat;
  /** What the Export dialog is to make of a timeline or a tree. */
  figure?: FigureChoices;
  snippetKind: SnippetKind;
  /** What a button has sent to the printer. */
  paper?: 'board' | 'sheet';
  /** Share passes on a challenge as it stands, and not alone and locked. */
  sharesWork?: boolean;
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
