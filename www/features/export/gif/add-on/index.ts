// The add-on that makes GIFs: dist/nqueens-gif.js.

import { GIFEncoder } from 'gifenc';
import { yieldToEventLoop } from '../../../../engine/host.js';
import { GIF_ENCODER, type GifEncoder } from '../protocol.js';
import { changes } from './changes.js';
import { delayOf } from './pace.js';
import { Screen } from './screen.js';

/** The GIF disposal method that keeps a frame visible under the next one. */
const KEEP = 1;

const encode: GifEncoder = async (animation, { signal, onProgress }) => {
  const { length, captions } = animation;
  const screen = new Screen(animation);
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (let index = 0; index < length; index++) {
    await yieldToEventLoop();
    signal?.throwIfAborted();
    const pixels = screen.show(index);
    const { indices, palette } = changes(pixels, before);
    gif.writeFrame(indices, screen.width, screen.height, {
      palette,
      transparent: before !== undefined,
      dispose: KEEP,
      delay: delayOf(captions?.[index]?.sentence, index === length - 1),
    });
    before = pixels;
    onProgress?.((index + 1) / length);
  }
  gif.finish();
  return gif.bytes();
};

Reflect.set(globalThis, GIF_ENCODER, encode);
