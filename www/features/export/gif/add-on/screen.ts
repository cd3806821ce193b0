// Paints an animation's frames on white: the board, and under it the caption.

import { CAPTION_FONT, INKS, wrap } from '../../figures/lettering.js';
import type { Animation } from '../protocol.js';

// In pixels.
const MARGIN = 16;
const FONT_SIZE = 18;
const LINE_HEIGHT = 24;

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export class Screen {
  readonly width: number;
  /** Includes space for the longest caption. */
  readonly height: number;
  readonly #lines: string[][];
  readonly #board: CanvasRenderingContext2D;
  readonly #whole: CanvasRenderingContext2D;

  constructor(private readonly animation: Animation) {
    const { side, indent, captions = [] } = animation;
    this.#lines = captions.map(({ position, sentence }) => [
      position,
      ...wrap(sentence, (side - indent) / FONT_SIZE),
    ]);
    const rows = Math.max(0, ...this.#lines.map(({ length }) => length));
    this.width = side + 2 * MARGIN;
    this.height = this.width + (rows && rows * LINE_HEIGHT + MARGIN / 2);
    this.#board = canvasOf(side, side);
    this.#whole = canvasOf(this.width, this.height);
  }

  /** Paints a frame and returns its pixels. */
  show(index: number): Uint32Array {
    const { width, height, animation } = this;
    const context = this.#whole;
    animation.paint(this.#board, index);
    context.fillStyle = INKS.paper;
    context.fillRect(0, 0, width, height);
    context.drawImage(this.#board.canvas, MARGIN, MARGIN);
    this.#lines[index]?.forEach((line, row) => {
      context.font = `${row ? '' : 'bold'} ${FONT_SIZE}px ${CAPTION_FONT}`;
      context.fillStyle = row ? INKS.text : INKS.accent;
      context.fillText(line, MARGIN + animation.indent, width + MARGIN + row * LINE_HEIGHT);
    });
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  }
}
