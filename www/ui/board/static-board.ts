// A non-interactive board on a white background, for export or printing.

import { html, type TemplateResult } from 'lit';
import type { Picture, Surface } from '../../engine/wasm/types.js';
import { PAPER_APPEARANCE, paper } from '../../engine/writing.js';
import type { Labels } from '../../store/options.js';
import { afterRender } from '../controls/directives.js';
import { paintScene, type Scene } from './canvas.js';

const PIXEL_RATIO = 2;

export const paperSurface = (labels: Labels): Surface => paper(labels, PIXEL_RATIO);

/** @param side in CSS pixels, for a board that is printed smaller than usual */
export const staticBoard = (
  picture: Picture,
  labels: Labels,
  name: string,
  side?: number,
): TemplateResult =>
  staticScene(
    { picture, labels },
    name,
    side ? { side: side * 2 * PIXEL_RATIO, pixelRatio: 2 * PIXEL_RATIO, labels } : undefined,
  );

export function staticScene(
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
