// Finds which of the engine's statements each line of a listing is. docs/algorithms.md has the outline.

import { fail } from '../run.js';

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string[]} [statements] of `Statement` in src/core/trace/moments.rs
 * @property {'first' | 'given' | 'columns'} [with] it is there only while this switch is on
 * @property {'first' | 'given' | 'columns'} [without] or only while this one is off
 * @property {boolean} [keepsNames] `row` and `col` are not swapped in it when columns are filled
 */

/** @param {string} text */
export const indentOf = (text) => text.slice(0, text.search(/\S|$/));

/**
 * @param {Line[]} lines
 * @param {string} file
 * @returns {Line[]}
 */
export function outlined(lines, file) {
  const texts = lines.map(({ text }) => text);
  /** @type {(pattern: RegExp, after?: number, before?: number) => number | undefined} */
  const optional = (pattern, after = -1, before = Infinity) =>
    [...texts.keys()].find((at) => at > after && at < before && pattern.test(texts[at] ?? ''));
  /** @type {(pattern: RegExp, after?: number) => number} */
  const find = (pattern, after) =>
    optional(pattern, after) ?? fail(`${file} has no line like ${pattern}.`);
  /** @type {(name: string) => RegExp} */
  const mark = (name) => new RegExp(`\\S +(#|//) ${name}$`);

  const enter = find(/\w search\(/);
  const base = find(/^ *if\b/, enter);
  const inBody = `^${indentOf(texts[base] ?? '')}`;
  const [start, solution, place, remove] = [
    find(mark('start')),
    find(mark('solution')),
    find(mark('place')),
    find(mark('remove')),
  ];
  const isLoop = new RegExp(`${inBody}(for|while) `);
  const loop = texts.findLastIndex((text, at) => at < place && isLoop.test(text));
  const reject = optional(mark('reject'));
  const test = reject && optional(/^ *if\b/, loop);
  const call = find(/ search\(/, place);
  const end = find(new RegExp(`${inBody}return$|^${indentOf(texts[enter] ?? '')}}$`), remove);

  /** @type {(after: number, before: number) => number[]} */
  const between = (after, before) =>
    [...texts.keys()].filter((at) => at > after && at < before && texts[at]?.trim() !== '}');
  const places = Object.entries({
    start: [start],
    enter: [enter],
    skip: between(enter, base),
    base: [base],
    solution: [solution],
    leave: [solution + 1],
    choose: between(solution + 1, loop),
    loop: [loop],
    prepare: between(loop, test ?? place),
    test: [test],
    reject: [reject],
    note: between(reject ?? place, place),
    place: [place],
    narrow: [optional(/narrowed\(/, place, call)],
    revise: [optional(mark('revise'))],
    guard: [optional(/^ *if\b/, place, call)],
    call: [call],
    resume: [call],
    remove: [remove],
    loopEnd: [loop],
    return: [end],
    end: [start],
  });
  return lines.map((line, at) => {
    const statements = places.filter(([, own]) => own.includes(at)).map(([name]) => name);
    return statements.length > 0 ? { ...line, statements } : line;
  });
}
