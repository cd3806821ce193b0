// A board at rest and on white, for a file or for paper.

import { html, type TemplateResult } from 'lit';
import type { Labels } from '../core/options.js';
import { paint } from '../engine/board.js';
import type { Picture, Surface } from '../engine/wasm.js';
import { paper } from '../engine/writing.js';
import { afterRender } from './directives.js';

const PIXEL_RATIO = 2;

export const paperSurface = (labels: Labels): Surface => paper(labels, PIXEL_RATIO);

/** @param side in CSS pixels, for a board that is printed smaller than usual */
export function stillBoard(
  picture: Picture,
  labels: Labels,
  name: string,
  side?: number,
): TemplateResult {
  const surface = side
    ? { side: side * 2 * PIXEL_RATIO, pixelRatio: 2 * PIXEL_RATIO, labels }
    : paperSurface(labels);
  const draw = (canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('2d');
    if (!context) return;
    canvas.width = canvas.height = surface.side;
    paint(context, picture, surface, { isDark: false, font: 'Inter, Arial, sans-serif' });
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = '#fff';
    context.fillRect(0, 0, surface.side, surface.side);
  };
  return html`<canvas role="img" aria-label=${name} ${afterRender([JSON.stringify(picture), labels], draw)}></canvas>`;
}
