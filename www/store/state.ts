// The state of one element. It is plain data, and only actions replace it.

import type { JobKey } from '../engine/shared-jobs.js';
import type { Square } from '../engine/types.js';
import type { PuzzleData } from '../engine/wasm/types.js';
import type { Message } from '../locales/words.js';
import type { Labels, Theme } from './options.js';
import { LOCKED_PANELS } from './options.js';

export interface Slice {
  puzzle: PuzzleData;
  /** The words of the `show` attribute that are switched on. */
  show: string[];
  /** The name of the card whose tab the user has opened. */
  card?: string;
  /** Whether the user has been in this mode and left it. */
  wasVisited?: boolean;
  /** The space for a tree, once it has been laid out. */
  plot?: { width: number; height: number };
  /** What features keep for this mode. See `sliceField`. */
  fields?: Record<string, object>;
}

/** The space that is available for the cards, in em. */
export interface PanelSpace {
  width: number;
  /** It is 0 under the board, where the cards take their natural height. */
  height: number;
  /** Whether the cards have a column of their own beside the board. */
  isBeside: boolean;
}

/** The squares and the caption with which an author explains a board. */
export interface Annotation {
  marks: Square[];
  /** Replaces the built-in caption. */
  caption: string;
  /** Identifies the board that the annotation describes. It is set by the user's first action. */
  anchor?: { place: string; work: string };
}

/** What the page remembers between visits. A list only ever grows. */
export type Memory = Readonly<Record<string, string | readonly string[] | undefined>>;

export interface State {
  /** The name of the current mode. */
  mode: string;
  /** The user has chosen this mode over the others in its tab, so input is not passed to them. */
  isModeChosen?: boolean;
  /** Each mode's part of the state. It is kept while another mode is open. */
  slices: Record<string, Slice>;
  /** The parts of the state that features own. See `stateField`. */
  fields: Record<string, object>;

  labels: Labels;
  theme: Theme;
  /** As the author wrote them, so the list may contain `all`. Undefined without the attribute. */
  panels?: string[];
  /** From the element's own `lang` attribute, or from the link. */
  lang: string;
  /** The user cannot change the puzzle, or look up its answer. */
  isLocked: boolean;
  /** The element is a figure, with no controls. */
  isStatic: boolean;
  /** `autoplay` is set by the author. It loops, and screen readers do not announce it. */
  playback: 'paused' | 'playing' | 'autoplay';
  annotation?: Annotation;
  /** The puzzle as it was before the latest changes of size. */
  uncropped?: PuzzleData;
  /** Undefined in an embed, which remembers nothing. */
  memory?: Memory;

  /** The square that the keyboard has selected. */
  cursor?: Square;
  /** Undefined until the cards have been laid out. */
  panelSpace?: PanelSpace;
  /** The name of the open dialog. */
  dialog?: string;
  /** What a Print button has sent to the printer. */
  printTarget?: 'board' | 'sheet' | { text: string };
  /** The errors in the attributes or the link. */
  problems: { attribute: string; text?: string; message: Message }[];
  /** Text in a number box that has not been accepted yet, with the error if it was refused. */
  draft?: { field: string; text: string; refusal?: Message };
  /** The content and the outcome of the latest Copy. */
  copied?: { content: string; outcome: Message };
  /** The tasks that the user has started or canceled. */
  requests: { key: JobKey; isWanted: boolean }[];
}

export const sliceOf = (state: State, mode = state.mode): Slice => state.slices[mode] as Slice;

export const withSlice = (state: State, mode: string, slice: Slice): State => ({
  ...state,
  slices: { ...state.slices, [mode]: slice },
});

export const hasPanel = ({ panels = [], isLocked }: State, panel: string): boolean =>
  (panels.includes(panel) || panels.includes('all')) &&
  !(isLocked && LOCKED_PANELS.includes(panel));

/** Returns the `show` words with one word added or removed. */
export const switched = ({ show }: Slice, word: string, isOn: boolean): string[] => [
  ...show.filter((other) => other !== word),
  ...(isOn ? [word] : []),
];
