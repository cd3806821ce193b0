// What the element and the GIF add-on know of each other. They are separate scripts, so the add-on
// leaves itself on `globalThis` under a symbol. None of this is public.

import type { Job } from '../../../engine/types.js';

export const GIF_ENCODER: unique symbol = Symbol.for('n-queens gif encoder');

export interface Animation {
  length: number;
  /** Of a board, in pixels. */
  side: number;
  /** How far in from that the squares start, and so the captions. */
  indent: number;
  /** Paints a frame's board on a canvas of that side. */
  paint(context: CanvasRenderingContext2D, index: number): void;
  captions?: { position: string; sentence: string }[];
}

export type GifEncoder = (animation: Animation, job: Job) => Promise<Uint8Array<ArrayBuffer>>;
