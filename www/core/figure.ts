// What the Export dialog makes of a timeline or a tree, as data.

import type { Camera, Picture } from '../engine/wasm.js';
import type { WideBoard } from '../engine/wide.js';
import type { Message } from '../locales/words.js';
import type { Labels } from './options.js';

export type Subject = 'board' | 'animation' | 'filmstrip' | 'tree';
export type VectorFormat = 'svg' | 'latex';

export interface FigureChoices {
  subject: Subject;
  hasSentences: boolean;
  /** Whether a tree shows how far the search has come. By default it does once that has begun. */
  marksStep?: boolean;
  /** The index of the frame in the animation's preview. */
  previewed?: number;
  /** The GIF that has been asked for. */
  order?: GifOrder;
  /** Why the latest one was not made. */
  failure?: Message;
}

export const DEFAULT_CHOICES: FigureChoices = {
  subject: 'board',
  hasSentences: true,
};

/** The range to export, as it was typed. An end that is absent or blank is the default. */
export interface Clip {
  /** Of the timeline that it is for. */
  key: string;
  from?: string;
  to?: string;
  /** With the separators of the user's locale, which `from` and `to` lack. */
  typed?: { from?: string; to?: string };
}

/** What is said under a board. */
export interface Narration {
  /** Such as "Step 27". */
  position: Message;
  sentences: Message[];
}

/** One press of Next, as the element would show it. */
export interface FilmFrame extends Narration {
  step: number;
  /** The author's, in place of the sentences. */
  caption?: string;
  picture: Picture;
  /** In place of the picture. */
  wide?: { board: WideBoard; version: string; camera: Camera };
  labels: Labels;
}

/** A frame's narration in the user's language, as plain text. */
export interface Caption {
  position: string;
  sentence: string;
}

export interface GifOrder {
  name: string;
  frames: FilmFrame[];
  /** One for each frame, if they are wanted. */
  captions?: Caption[];
}
