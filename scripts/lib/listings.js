// Colours the listings at build time, so that no highlighter is shipped.

import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { fail, root } from './run.js';

const FOLDER = join(root, 'www', 'modes', 'search', 'listings');

/** @type {Record<string, string>} The values of the `code` attribute, which are Prism's names too. */
const LANGUAGES = { '.py': 'python', '.cpp': 'cpp', '.js': 'javascript' };

/** @type {Record<string, string>} The style sheet's class for each of Prism's tokens that has a colour. */
const CLASSES = {
  comment: 'comment',
  string: 'string',
  char: 'string',
  keyword: 'keyword',
  boolean: 'keyword',
  directive: 'keyword',
  'directive-hash': 'keyword',
};

/** @typedef {string | [className: string, text: string]} Token */

/** @type {(stream: Prism.TokenStream, inherited?: string) => Token[]} */
function flatten(stream, inherited) {
  if (typeof stream === 'string') return [inherited ? [inherited, stream] : stream];
  if (Array.isArray(stream)) return stream.flatMap((part) => flatten(part, inherited));
  return flatten(stream.content, CLASSES[stream.type] ?? inherited);
}

/**
 * @param {string} line
 * @param {Prism.Grammar} grammar
 */
function coloured(line, grammar) {
  /** @type {Token[]} */
  const tokens = [];
  for (const token of flatten(Prism.tokenize(line, grammar))) {
    const last = tokens.at(-1);
    if (typeof token === 'string' && typeof last === 'string')
      tokens[tokens.length - 1] = last + token;
    else tokens.push(token);
  }
  // A comment of one word at the end of a line of code names an event.
  return { tokens, event: line.match(/\S\s+(?:#|\/\/) (\w+)\s*$/)?.[1] };
}

/** The value of LISTINGS in www/assets.d.ts. */
export function listings() {
  loadLanguages(Object.values(LANGUAGES));
  const entries = readdirSync(FOLDER).map((file) => {
    const { name, ext } = parse(file);
    const language = LANGUAGES[ext] ?? fail(`No language has the extension of ${file}.`);
    const grammar = /** @type {Prism.Grammar} */ (Prism.languages[language]);
    const lines = readFileSync(join(FOLDER, file), 'utf8').split(/(?<=\n)/);
    return [`${name} ${language}`, lines.map((line) => coloured(line, grammar))];
  });
  return Object.fromEntries(entries);
}
