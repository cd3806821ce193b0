// Encodes a frame as the pixels that differ from the previous frame.

import { type Colour, nearestColorIndexWithDistance } from 'gifenc';

const MAX_COLOURS = 255;
/** A color with at least this many pixels is a flat fill, rather than antialiasing. */
const MIN_FLAT = 150;
/** The RGB distance within which other colors are merged. Fewer shades compress better. */
const TOLERANCE = 24;

/** The first entry is transparent, and stands for no change. */
const UNCHANGED: Colour = [255, 255, 255];

const colourOf = (pixel: number): Colour => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/**
 * Returns the changed pixels and their palette. Flat colors are kept exactly: a quantizer would
 * average them with similar colors, so a square would change shade after a queen left it.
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
  const colours: Colour[] = [];
  const entries = new Map<number, number>();
  for (const [pixel, count] of [...counts].sort(([, one], [, other]) => other - one)) {
    const colour = colourOf(pixel);
    const [nearest, distance] = nearestColorIndexWithDistance(colours, colour);
    const isNew = colours.length < MAX_COLOURS && (count >= MIN_FLAT || distance > TOLERANCE ** 2);
    entries.set(pixel, isNew ? colours.push(colour) : nearest + 1);
  }
  const indices = new Uint8Array(pixels.length);
  for (const at of changed) indices[at] = entries.get(pixels[at] as number) as number;
  return { indices, palette: [UNCHANGED, ...colours] };
}
