// Colors, fonts and line wrapping for exported figures, which are on white in every theme.

export const INKS = {
  paper: '#ffffff',
  text: '#1f2330',
  muted: '#646b7a',
  faint: '#c1c4ca',
  shade: '#e1ded6',
  accent: '#2456c9',
  alert: '#a8261d',
  good: '#1d6b3f',
};

/** Every system has one of these, or a font of the same widths, so lines break alike everywhere. */
export const CAPTION_FONT = 'Arial, Helvetica, sans-serif';

// Keep non-ASCII characters out of regex literals, which the bundler does not escape: a host page
// in another encoding would misread them.
const [OPENING, CLOSING] = ['（《', '，。、；：？！）》'];

/** A word with its trailing spaces, or a Chinese character with the punctuation attached to it. */
const UNBROKEN = new RegExp(
  `[${OPENING}“‘]*(?:\\p{sc=Han}|[^ \\p{sc=Han}${OPENING}${CLOSING}]+)[${CLOSING}”’]* *|.`,
  'gu',
);

/**
 * Chinese characters and punctuation. They count as 1 em wide, even if the browser lacks a font.
 */
export const FULL_WIDTH = /[\p{sc=Han}\u3000-\u3011\uff01-\uff5e]/u;

const MEASURED_SIZE = 100;
let ruler: CanvasRenderingContext2D | undefined;

/** Returns the width of a text, in em. */
export function widthOf(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `${MEASURED_SIZE}px ${CAPTION_FONT}`;
  const between = text.trimEnd().split(FULL_WIDTH);
  return ruler.measureText(between.join('')).width / MEASURED_SIZE + between.length - 1;
}

/** @param width in em. A word that is wider is broken anywhere. */
export function wrap(text: string, width: number): string[] {
  const words: string[] = text.match(UNBROKEN) ?? [];
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (widthOf(word) > width ? [...word] : word))) {
    const line = lines.at(-1);
    if (line && widthOf(line + piece) <= width) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
