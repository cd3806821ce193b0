// Fetches the GIF add-on, and has it encode a film.

import { addressOf, loadScript } from '../engine/add-ons.js';
import { paint } from '../engine/board.js';
import { type Animation, GIF_ENCODER, type GifEncoder } from '../engine/gif-encoder.js';
import type { Surface } from '../engine/wasm.js';
import { labelMargin, PAPER_APPEARANCE } from '../engine/writing.js';
import { type Message, message } from '../locales/words.js';
import type { FilmFrame, GifOrder } from './figure.js';
import type { Task } from './mode.js';

const FILE = 'nqueens-gif.js';

/** In pixels. */
const SIDES = { usual: 480, crowded: 640 };
const MAX_USUAL_SIZE = 16;
/** Labels and lines are drawn larger than on the page, since a GIF is often shown smaller. */
const PIXEL_RATIO = 1.25;

const encoder = (): GifEncoder | undefined => Reflect.get(globalThis, GIF_ENCODER);

export function gifSurface({ picture, wide, labels }: FilmFrame): Surface {
  const side = wide || picture.board.n > MAX_USUAL_SIZE ? SIDES.crowded : SIDES.usual;
  return { side, pixelRatio: PIXEL_RATIO, labels };
}

function animationOf({ frames, captions }: GifOrder): Animation {
  const first = frames[0] as FilmFrame;
  const surface = gifSurface(first);
  return {
    length: frames.length,
    side: surface.side,
    indent: first.wide ? 0 : labelMargin(surface),
    captions,
    paint(context, index) {
      const { picture, wide } = frames[index] as FilmFrame;
      if (wide) wide.board.paint(context, wide.camera, surface, PAPER_APPEARANCE);
      else paint(context, picture, surface, PAPER_APPEARANCE);
    },
  };
}

export const gifTask = (
  order: GifOrder,
): Task<{ bytes?: Uint8Array<ArrayBuffer>; failure?: Message }> => ({
  key: ['gif', order],
  async run(job) {
    await loadScript(FILE, () => encoder() !== undefined);
    const bytes = await encoder()?.(animationOf(order), job);
    return bytes
      ? { bytes }
      : { failure: message('figure-no-encoder', { address: addressOf(FILE) }) };
  },
});
