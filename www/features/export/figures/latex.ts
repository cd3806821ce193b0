// LaTeX that needs only TikZ. It has no macro parameters, which would fail in a Beamer frame.

import { FULL_WIDTH, INKS } from './lettering.js';

const MATHS = {
  '−': '-',
  '×': '\\times',
  '÷': '\\div',
  '±': '\\pm',
  '·': '\\cdot',
  '≤': '\\le',
  '≥': '\\ge',
  '≠': '\\ne',
  '≈': '\\approx',
  '←': '\\leftarrow',
  '↑': '\\uparrow',
  '→': '\\rightarrow',
  '²': '{}^2',
  '°': '{}^\\circ',
  Δ: '\\Delta',
  '\\': '\\backslash',
  '<': '<',
  '>': '>',
  '|': '|',
  '{': '\\{',
  '}': '\\}',
};

/**
 * Escapes for characters that the default font encoding lacks, or that TeX or babel would misread.
 */
const SPELLINGS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MATHS).map(([sign, name]) => [sign, `$${name}$`])),
  ...Object.fromEntries([...'#%&_'].map((sign) => [sign, `\\${sign}`])),
  $: '\\symbol{36}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '"': '\\texttt{\\symbol{34}}',
  '`': '{}`{}',
  '\u00a0': '~',
  '\u202f': '\\,',
  '«': '“',
  '»': '”',
};

/** A longer word, such as a program's value, may be broken anywhere. */
const MAX_UNBROKEN = 20;

const HAN = /\p{sc=Han}/u;
const LATIN = '¡¿ªºÀ-ÏÑ-Ýß-ïñ-ýÿ–—‘’“”…';
const NEEDS_NO_PACKAGE = new RegExp(`[ -~${LATIN}]`);

/**
 * Escapes text. A character that the available fonts lack is written as its code, like `[U+1F600]`.
 */
export function escapeLatex(text: string): string {
  const isChinese = HAN.test(text);
  const spelled = (sign: string) => {
    if (NEEDS_NO_PACKAGE.test(sign) || (isChinese && FULL_WIDTH.test(sign))) return sign;
    return `[U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;
  };
  const escapedWord = (word: string) =>
    Array.from(word, (sign) => SPELLINGS[sign] ?? spelled(sign)).join(
      word.length > MAX_UNBROKEN && !isChinese ? '\\hspace{0pt}' : '',
    );
  const escaped = text.split(' ').map(escapedWord).join(' ');
  // Repeated hyphens or apostrophes would form a ligature.
  return escaped.replace(/([-'])(?=\1)/g, '$1{}');
}

export const colourDefinitions = (inks: (keyof typeof INKS)[]): string =>
  inks
    .map((ink) => `\\definecolor{nq${ink}}{HTML}{${INKS[ink].slice(1).toUpperCase()}}`)
    .join('\n');

/** Scales content to the largest size that fits the line width, and a slide below its title. */
export const fitted = (content: string): string => `\\sbox0{${content}}%
\\pgfmathsetmacro\\nqscale{min(.999*\\linewidth/\\wd0,.8*\\textheight/(\\ht0+\\dp0))}%
\\scalebox{\\nqscale}{\\usebox0}\\par`;

export function latexFile(body: string): string {
  const isChinese = HAN.test(body);
  return `${isChinese ? '% !TEX program = xelatex\n' : ''}\\documentclass{article}
${isChinese ? '\\usepackage{ctex}\n' : ''}\\usepackage{tikz}
\\usetikzlibrary{svg.path}
\\pagestyle{empty}
\\begin{document}
\\begingroup\\centering
${body}
\\endgroup
\\end{document}
`;
}
