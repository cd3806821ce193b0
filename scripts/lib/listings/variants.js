// Adds to a listing the lines of its variants, each marked with the switch that brings it in.

import { indentOf } from './outline.js';

/** @typedef {import('./outline.js').Line} Line */
/** @typedef {import('./languages.js').Language} Language */

/** @type {(line: Line, statement: string) => boolean} */
const is = ({ statements = [] }, statement) => statements.includes(statement);

/** @type {(text: string, indent: string) => string[]} */
const indented = (text, indent) => text.split('\n').map((line) => line && indent + line);

/**
 * Reads what only this algorithm needs for `given`. It is in comments, so that the file runs as it
 * is: `given adds:` brings a line, and `given has:` one in place of the line above.
 * @param {string[]} texts
 * @returns {Line[]}
 */
export function withOwnGiven(texts) {
  const comments = texts.map((text) => text.match(/^( *)(?:#|\/\/) given (adds|has): (.*)$/));
  return texts.map((text, at) => {
    const [, indent, , code] = comments[at] ?? [];
    if (code) return { text: indent + code, with: 'given' };
    return comments[at + 1]?.[2] === 'has' ? { text, without: 'given' } : { text };
  });
}

/**
 * What every algorithm needs for `given`: the puzzle, two helpers, and one more test of a square.
 * @param {Line[]} lines
 * @param {Language} language
 * @returns {Line[]}
 */
export function withGiven(lines, { given }) {
  return lines.flatMap((line) => {
    /** @type {(code: string) => Line[]} */
    const added = (code) =>
      indented(code, indentOf(line.text)).map((text) => ({ text, with: 'given' }));
    if (/\w show\(\)/.test(line.text)) return [...added(given.helpers), line];
    if (is(line, 'start')) return [...added(given.setUp), line];
    if (!is(line, 'test')) return line;
    return [
      { ...line, without: 'given' },
      { ...line, text: line.text.replace(/if \(?/, `$&${given.test}`), with: 'given' },
    ];
  });
}

/**
 * The search function returns whether it has found a solution, and stops if it has.
 * @param {Line[]} lines
 * @param {Language} language
 * @returns {Line[]}
 */
export function withFirst(lines, { first }) {
  return lines.flatMap((line) => {
    const [statement, rewrite] = Object.entries(first).find(([name]) => is(line, name)) ?? [];
    if (!rewrite) return line;
    const texts = indented(rewrite(line.text.trim()), indentOf(line.text));
    const rewritten = texts.map((text, at) => {
      const own = at === 0 ? (line.statements ?? []) : [];
      const passesUp = statement === 'call' && at === texts.length - 1;
      /** @type {Line} */
      const variant = { text, statements: passesUp ? [...own, 'found'] : own, with: 'first' };
      return variant;
    });
    return [{ ...line, without: 'first' }, ...rewritten];
  });
}

/**
 * A search that fills columns swaps its variables' names, but `show` must still print rows.
 * @param {Line[]} lines
 * @param {Language} language
 * @returns {Line[]}
 */
export function withColumns(lines, { rowLoop }) {
  const loop = lines.findIndex(({ text }) => /\w show\(\)/.test(text)) + 1;
  const end = lines.findIndex(({ text }, at) => at > loop && text === '');
  return lines.flatMap((line, at) => {
    if (!rowLoop || at < loop || at >= end) return line;
    if (at > loop) return { ...line, keepsNames: true };
    /** @type {Line[]} */
    const added = indented(rowLoop, indentOf(line.text)).map((text) => ({
      text,
      with: 'columns',
      keepsNames: true,
    }));
    return [{ ...line, without: 'columns' }, ...added];
  });
}
