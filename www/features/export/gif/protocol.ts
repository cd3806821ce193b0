// The interface between the element and the GIF add-on. They are separate scripts, so the add-on
// registers itself on `globalThis` under a symbol. None of this is public.

import type { Job } from '../../../engine/types.js';

export const GIF_ENCODER: unique symbol = Symbol.for('n-queens gif encoder');

export interface Animation {
  length: number;
  /** The side length of a board, in pixels. */
  side: number;
  /** The distance from the board's left edge to its squares. Captions are indented to match. */
  indent: number;
  /** Paints a frame's board on a canvas that is `side` pixels square. */
  paint(context: CanvasRenderingContext2D, index: number): void;
  captions?: { position: string; sentence: string }[];
}

export type GifEncoder = (animation: Animation, job: Job) => Promise<Uint8Array<ArrayBuffer>>;
