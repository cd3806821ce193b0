// Downloads the GIF add-on, and uses it to encode an animation.

import { addressOf, loadScript } from '../../../engine/add-ons.js';
import { paint } from '../../../engine/board.js';
import type { Surface } from '../../../engine/wasm/types.js';
import { labelMargin, PAPER_APPEARANCE } from '../../../engine/writing.js';
import { message } from '../../../locales/words.js';
import { startCommand } from '../../../store/commands.js';
import type { Action } from '../../../store/mode.js';
import { download } from '../../../ui/controls/files.js';
import type { Caption, ExportFrame } from '../collect-frames.js';
import { exportField } from '../spec.js';
import { type Animation, GIF_ENCODER, type GifEncoder } from './protocol.js';

export const GIF_COMMAND = 'gif';
const FILE = 'nqueens-gif.js';

/** In pixels. */
const SIDES = { usual: 480, crowded: 640 };
const MAX_USUAL_SIZE = 16;
/** Labels and lines are drawn larger than on the page, since a GIF is often shown smaller. */
const PIXEL_RATIO = 1.25;

interface GifRequest {
  name: string;
  frames: ExportFrame[];
  /** One for each frame, if captions are wanted. */
  captions?: Caption[];
}

const encoder = (): GifEncoder | undefined => Reflect.get(globalThis, GIF_ENCODER);

export function gifSurface({ picture, wide, labels }: ExportFrame): Surface {
  const side = wide || picture.board.n > MAX_USUAL_SIZE ? SIDES.crowded : SIDES.usual;
  return { side, pixelRatio: PIXEL_RATIO, labels };
}

function animationOf({ frames, captions }: GifRequest): Animation {
  const first = frames[0] as ExportFrame;
  const surface = gifSurface(first);
  return {
    length: frames.length,
    side: surface.side,
    indent: first.wide ? 0 : labelMargin(surface),
    captions,
    paint(context, index) {
      const { picture, wide } = frames[index] as ExportFrame;
      if (wide) wide.board.paint(context, wide.camera, surface, PAPER_APPEARANCE);
      else paint(context, picture, surface, PAPER_APPEARANCE);
    },
  };
}

export const saveGif = (request: GifRequest): Action =>
  startCommand({
    name: GIF_COMMAND,
    async run(job) {
      await loadScript(FILE, () => encoder() !== undefined);
      const bytes = await encoder()?.(animationOf(request), job);
      if (!bytes) return message('figure-no-encoder', { address: addressOf(FILE) });
      job.signal?.throwIfAborted();
      download(request.name, [bytes]);
    },
    isCurrent: ({ dialog }) => dialog === 'export',
    onDone: (failure) => exportField.edit({ failure }),
  });
