// A drawing made of paths and text, with three outputs: an SVG file, inline SVG and TikZ.

import { html, svg, type TemplateResult } from 'lit';
import { colourDefinitions, escapeLatex, fitted, latexFile } from './latex.js';
import { CAPTION_FONT, INKS } from './lettering.js';
import { escapeXml, svgFile } from './svg.js';

type Ink = keyof typeof INKS;

/** Paths are in SVG's notation, and a mark's lengths are multiplied by its scale. */
export type Mark = { x: number; y: number; scale: number } & (
  | { path: string; stroke: Ink; width: number; fill?: Ink }
  | { text: string; fill: Ink; isCentred?: boolean }
);

export interface Drawing {
  width: number;
  height: number;
  marks: Mark[];
}

/** A circle of radius 1. */
export const DISC = 'M1 0A1 1 0 0 0 -1 0A1 1 0 0 0 1 0Z';

const short = (number: number): number => Number(number.toFixed(3));

/** Rounds a path's numbers, and separates them with the spaces that TikZ needs. */
const tidy = (path: string): string =>
  path.replace(/ ?(-?\d*\.?\d+)/g, (_, number) => ` ${short(Number(number))}`);

/** Returns a mark's position. For text, `y` moves from the middle of the digits to the baseline. */
const placeOf = ({ x, y, scale, ...mark }: Mark): [x: number, y: number, scale: number] => [
  short(x),
  short('text' in mark ? y + 0.35 * scale : y),
  short(scale),
];

export function drawingAsSvg({ width, height, marks }: Drawing): string {
  const element = (mark: Mark) => {
    const [x, y, scale] = placeOf(mark);
    const fill = mark.fill ? INKS[mark.fill] : 'none';
    if ('text' in mark) {
      const anchor = mark.isCentred ? ' text-anchor="middle"' : '';
      const attributes = `x="${x}" y="${y}" font-size="${scale}" fill="${fill}"${anchor}`;
      return `<text ${attributes}>${escapeXml(mark.text)}</text>`;
    }
    const shape = `transform="translate(${x} ${y}) scale(${scale})" d="${tidy(mark.path)}"`;
    const stroke = `stroke="${INKS[mark.stroke]}" stroke-width="${mark.width}"`;
    return `<path ${shape} fill="${fill}" ${stroke}/>`;
  };
  return svgFile(width, height, marks.map(element));
}

/** Renders inline SVG, because a host's security policy may forbid loading or parsing the file. */
export function drawingPreview({ width, height, marks }: Drawing, name: string): TemplateResult {
  const element = (mark: Mark) => {
    const [x, y, scale] = placeOf(mark);
    const fill = mark.fill ? INKS[mark.fill] : 'none';
    return 'text' in mark
      ? svg`<text x=${x} y=${y} font-size=${scale} fill=${fill} stroke="none"
        text-anchor=${mark.isCentred ? 'middle' : 'start'}>${mark.text}</text>`
      : svg`<path transform="translate(${x} ${y}) scale(${scale})" d=${mark.path} fill=${fill}
        stroke=${INKS[mark.stroke]} stroke-width=${mark.width} />`;
  };
  return html`<svg viewBox="0 0 ${width} ${height}" font-family=${CAPTION_FONT} role="img"
    aria-label=${name}>${marks.map(element)}</svg>`;
}

export function drawingAsLatex({ width, height, marks }: Drawing): string {
  const command = (mark: Mark) => {
    const [x, y, scale] = placeOf(mark);
    const { fill } = mark;
    if ('text' in mark) {
      const anchor = mark.isCentred ? 'base' : 'base west';
      const options = `text=nq${fill},scale=${short(scale / 10)},anchor=${anchor}`;
      return `\\node[${options}] at (${x},${y}) {${escapeLatex(mark.text)}};`;
    }
    const fillOption = fill ? `fill=nq${fill},` : '';
    const style = `draw=nq${mark.stroke},${fillOption}line width=${short(mark.width * scale)}pt`;
    // TikZ draws SVG's arcs badly.
    const path = mark.path === DISC ? '(0,0) circle[radius=1pt]' : `svg {${tidy(mark.path)}}`;
    return `\\path[${style},shift={(${x},${y})},scale=${scale}] ${path};`;
  };
  const options =
    'x=1pt,y=1pt,yscale=-1,line cap=round,line join=round,inner sep=0,' +
    'font=\\sffamily\\fontsize{10}{12}\\selectfont';
  const picture = `\\begin{tikzpicture}[${options}]
\\useasboundingbox (0,0) rectangle (${width},${height});
${marks.map(command).join('\n')}
\\end{tikzpicture}`;
  return latexFile(`${colourDefinitions(Object.keys(INKS) as Ink[])}\n${fitted(picture)}`);
}

export type VectorFormat = 'svg' | 'latex';
