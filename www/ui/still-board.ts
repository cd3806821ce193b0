// A board at rest and on white, for a file or for paper.

import { html, type TemplateResult } from 'lit';
import type { Labels } from '../core/options.js';
import type { Picture, Surface } from '../engine/wasm.js';
import { PAPER_APPEARANCE, paper } from '../engine/writing.js';
import { paintScene, type Scene } from './board-canvas.js';
import { afterRender } from './directives.js';

const PIXEL_RATIO = 2;

export const paperSurface = (labels: Labels): Surface => paper(labels, PIXEL_RATIO);

/** @param side in CSS pixels, for a board that is printed smaller than usual */
export const stillBoard = (
  picture: Picture,
  labels: Labels,
  name: string,
  side?: number,
): TemplateResult =>
  stillScene(
    { picture, labels },
    name,
    side ? { side: side * 2 * PIXEL_RATIO, pixelRatio: 2 * PIXEL_RATIO, labels } : undefined,
  );

export function stillScene(
  scene: Omit<Scene, 'isDark'>,
  name: string,
  surface = paperSurface(scene.labels),
): TemplateResult {
  const draw = (canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('2d');
    if (!context) return;
    canvas.width = canvas.height = surface.side;
    paintScene(context, scene, surface, PAPER_APPEARANCE);
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = '#fff';
    context.fillRect(0, 0, surface.side, surface.side);
  };
  return html`<canvas role="img" aria-label=${name} ${afterRender([JSON.stringify(scene)], draw)}></canvas>`;
}
