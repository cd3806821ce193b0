import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { LANGUAGES } from './languages.js';

Prism.languages.pseudocode = {
  comment: /\/\/.*/,
  string: /".*?"/,
  keyword:
    /\b(?:procedure|function|for|to|do|while|if|then|and|or|not|return|continue|print|true|false)\b/,
};
loadLanguages(LANGUAGES.map(({ name }) => name).filter((name) => !Prism.languages[name]));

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
 * @param {string} language
 */
export function tokensOf(line, language) {
  const grammar = /** @type {Prism.Grammar} */ (Prism.languages[language]);
  /** @type {Token[]} */
  const tokens = [];
  for (const token of flatten(Prism.tokenize(line, grammar))) {
    const last = tokens.at(-1);
    if (typeof token === 'string' && typeof last === 'string')
      tokens[tokens.length - 1] = last + token;
    else tokens.push(token);
  }
  return tokens;
}
