// Reads exported figures back, with none of the code that wrote them.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { GifReader } from 'omggif';
import { installLatex } from '../../scripts/lib/programs.js';

/** Each frame as a viewer shows it. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const shown = new Uint8Array(4 * width * height);
  assert.equal(reader.loopCount(), 0, 'it loops for ever');
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    const { delay, disposal } = reader.frameInfo(index);
    assert.equal(disposal, 1, 'a frame stays under the next');
    reader.decodeAndBlitFrameRGBA(index, shown);
    const pixels = shown.slice();
    const at = (x, y) => {
      const start = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...pixels.subarray(start, start + 4)];
    };
    return { width, height, delay, pixels, at };
  });
}

const isWhite = (pixel) => pixel.every((value) => value === 255);
const isDark = ([red, green, blue]) => red + green + blue < 150;

/** The board reaches furthest to the right, so its last column of pixels gives its place. */
function boardIn({ width, at }) {
  let right = width - 1;
  while (isWhite(at(right, width / 2))) right--;
  const column = Array.from({ length: width }, (_, y) => !isWhite(at(right, y)));
  const top = column.indexOf(true);
  const side = column.lastIndexOf(true) + 1 - top;
  return { left: right + 1 - side, top, side };
}

/** The squares whose centres pass the test. */
export function queensIn(frame, n, isQueen = isDark) {
  const { left, top, side } = boardIn(frame);
  const squares = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
  return squares.filter(([row, col]) =>
    isQueen(frame.at(left + ((col + 0.5) * side) / n, top + ((row + 0.55) * side) / n)),
  );
}

/** The pixels under the board. */
export const captionIn = ({ width, pixels }) => Buffer.from(pixels.subarray(4 * width * width));

/** Each board's queens, from the places of their paths within it. */
export const queensInSvg = (svg, n) =>
  svg
    .split('<g ')
    .slice(1)
    .map((cell) => {
      const [left, top, side] = cell.match(/<rect x="(.+?)" y="(.+?)" width="(.+?)"/).slice(1);
      const line = (place, start) => Math.round(((place - start) * n) / side) + 0;
      const queens = cell.matchAll(/translate\((\S+) (\S+)\) scale.* opacity="1"/g);
      return Array.from(queens, ([, x, y]) => [line(y, top), line(x, left)]);
    });

export const bodyOf = (latex) => latex.match(/\\begin\{document\}(.*)\\end\{document\}/s)[1];

/** Fails on an error, on a missing glyph and on anything that sticks out. Gives the pages. */
export async function compile(latex) {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-latex-'));
  try {
    writeFileSync(join(folder, 'figure.tex'), latex);
    const flags = ['-interaction=batchmode', '-halt-on-error', '-no-shell-escape'];
    await promisify(execFile)(installLatex(), [...flags, 'figure'], { cwd: folder }).catch(
      () => {},
    );
    const log = readFileSync(join(folder, 'figure.log'), 'latin1');
    assert.equal(log.match(/^(!|Overfull|Missing character).*\n.*/m)?.[0], undefined);
    return Number(log.match(/Output written on figure.pdf \((\d+) page/)[1]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
