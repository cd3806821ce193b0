// A frame as the pixels that differ from those of the frame before it.

import { type Colour, nearestColorIndex } from 'gifenc';

/** Enough for the flat colours and their smoothed edges. Each frame stores its own table. */
const MAX_COLOURS = 127;

/** The first entry is transparent, and stands for no change. */
const UNCHANGED: Colour = [255, 255, 255];

const colourOf = (pixel: number): Colour => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * The commonest colours are kept exactly. A quantiser would average them with their neighbours,
 * and a square would come back from under a queen in another shade.
 */
export function changes(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
): { indices: Uint8Array; palette: Colour[] } {
  const changed: number[] = [];
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (pixel === before?.[at]) continue;
    changed.push(at);
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, one], [, other]) => other - one).map(([pixel]) => pixel);
  const colours = ranked.slice(0, MAX_COLOURS).map(colourOf);
  const entries = new Map(
    ranked.map((pixel) => [pixel, 1 + nearestColorIndex(colours, colourOf(pixel))]),
  );
  const indices = new Uint8Array(pixels.length);
  for (const at of changed) indices[at] = entries.get(pixels[at] as number) as number;
  return { indices, palette: [UNCHANGED, ...colours] };
}
