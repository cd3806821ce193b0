// Lays out a sequence of boards in rows, with numbered captions. Rust draws each board.

import type { Surface } from '../../../engine/wasm/types.js';
import { labelMargin, markup } from '../../../engine/writing.js';
import type { Caption, ExportFrame } from '../collect-frames.js';
import type { VectorFormat } from './drawing.js';
import { colourDefinitions, escapeLatex, fitted, latexFile } from './latex.js';
import { INKS, wrap } from './lettering.js';
import { escapeXml, svgFile } from './svg.js';

/** A sheet is a group of boards that stays together on one page or slide. */
const SHEETS = { usual: { columns: 4, rows: 2 }, crowded: { columns: 2, rows: 1 } };
const MAX_USUAL_SIZE = 12;
/** The combined width of one row of boards, in CSS pixels. */
const WIDTH = 880;
const PIXEL_RATIO = 2;
// In device pixels.
const GAP = 36;
const FONT_SIZE = 30;
const LINE_HEIGHT = 38;
/** A sheet's width in centimeters, before it is scaled to fit. */
const LATEX_WIDTH = 15;

export const sheetOf = ({ picture }: ExportFrame): { columns: number; rows: number } =>
  picture.board.n > MAX_USUAL_SIZE ? SHEETS.crowded : SHEETS.usual;

export const stripSurface = (frame: ExportFrame): Surface => ({
  side: (WIDTH / sheetOf(frame).columns) * PIXEL_RATIO,
  pixelRatio: PIXEL_RATIO,
  labels: frame.labels,
});

/** Returns a frame's board as a complete SVG or LaTeX file. */
const boardOf = (frame: ExportFrame, format: VectorFormat): string =>
  markup(frame.picture, stripSurface(frame), format);

interface Cell extends Caption {
  board: string;
}

const inGroups = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );

export function filmstrip(
  frames: ExportFrame[],
  captions: Caption[],
  format: VectorFormat,
): string {
  const cells = frames.map((frame, at) => ({
    ...(captions[at] as Caption),
    board: boardOf(frame, format),
  }));
  return (format === 'svg' ? asSvg : asLatex)(cells, frames[0] as ExportFrame);
}

function asSvg(cells: Cell[], first: ExportFrame): string {
  const surface = stripSurface(first);
  const { side } = surface;
  const indent = labelMargin(surface);
  const columns = Math.min(sheetOf(first).columns, cells.length);
  const elements: string[] = [];
  let top = GAP;
  for (const row of inGroups(cells, columns)) {
    const heights = row.map(({ board, position, sentence }, column) => {
      // Bold is wider.
      const heading = wrap(position, (0.9 * (side - indent)) / FONT_SIZE);
      const lines = [...heading, ...wrap(sentence, (side - indent) / FONT_SIZE)];
      const text = lines.map((line, at) => {
        const style =
          at < heading.length ? `font-weight="bold" fill="${INKS.accent}"` : `fill="${INKS.text}"`;
        const y = side + (at + 1) * LINE_HEIGHT + 4;
        return `<text x="${indent}" y="${y}" font-size="${FONT_SIZE}" ${style}>${escapeXml(line)}</text>\n`;
      });
      const left = GAP + column * (side + GAP);
      elements.push(`<g transform="translate(${left} ${top})">\n${board}${text.join('')}</g>`);
      return side + lines.length * LINE_HEIGHT;
    });
    top += Math.max(...heights) + GAP;
  }
  return svgFile(GAP + columns * (side + GAP), top, elements, 1 / PIXEL_RATIO);
}

/**
 * Extracts the TikZ picture and drops no-op options, since Beamer holds a whole frame in memory.
 */
const pictureIn = (document: string): string | undefined =>
  document.match(/\\begin\{tikzpicture\}.*\\end\{tikzpicture\}/s)?.[0].replaceAll(',opacity=1', '');

function asLatex(cells: Cell[], first: ExportFrame): string {
  const { columns, rows } = sheetOf(first);
  const surface = stripSurface(first);
  const width = (0.94 / columns).toFixed(3);
  const indent = (labelMargin(surface) / surface.side).toFixed(3);
  const cell = ({ board, position, sentence }: Cell) => {
    const picture = pictureIn(board);
    return `\\begin{minipage}[t]{${width}\\linewidth}\\raggedright
\\resizebox{\\linewidth}{!}{${picture}}\\par\\smallskip\\leftskip=${indent}\\linewidth
\\textcolor{nqaccent}{\\bfseries ${escapeLatex(position)}}\\par
${escapeLatex(sentence)}\\strut
\\end{minipage}`;
  };
  const row = (cells: Cell[]) =>
    cells.map(cell).join(`\\hspace{${(0.05 / (columns - 1)).toFixed(4)}\\linewidth}%\n`);
  const sheet = (cells: Cell[]) =>
    fitted(`\\begin{minipage}{${LATEX_WIDTH}cm}\\raggedright\\sffamily\\fontsize{9}{11}\\selectfont
${inGroups(cells, columns).map(row).join('\\par\\medskip\n')}
\\end{minipage}`);
  const sheets = inGroups(cells, columns * rows).map(sheet);
  return latexFile(`${colourDefinitions(['accent'])}\n${sheets.join('\\medskip\n')}`);
}
