// Prepares the listings at build time, so that no parser and no highlighter is shipped.

import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { root } from '../run.js';
import { tokensOf } from './colour.js';
import { LANGUAGES } from './languages.js';
import { outlined } from './outline.js';
import { withColumns, withFirst, withGiven, withOwnGiven } from './variants.js';

/** @param {string} mode */
const folderOf = (mode) =>
  join(root, 'www', mode === 'lessons' ? 'features' : 'modes', mode, 'listings');

/** @typedef {(texts: string[], file: string, language: (typeof LANGUAGES)[number]) => import('./outline.js').Line[]} Preparation */

/** @type {Preparation} */
const withVariants = (texts, file, language) =>
  withFirst(
    withGiven(withColumns(outlined(withOwnGiven(texts), file), language), language),
    language,
  );

/** @type {Preparation} A word in a comment at a line's end names the event that happens there. */
const withMarks = (texts) =>
  texts.map((text) => {
    const mark = text.match(/\S +(?:#|\/\/) (\w+)$/)?.[1];
    return mark ? { text, statements: [mark] } : { text };
  });

/**
 * The value of `listings:MODE`, which www/assets.d.ts declares.
 * @param {string} mode
 */
export function listingsOf(mode) {
  const prepare = mode === 'search' ? withVariants : withMarks;
  const files = readdirSync(folderOf(mode)).map((file) => parse(file));
  // One language after another, since like listings compress best side by side.
  const entries = LANGUAGES.flatMap((language) =>
    files
      .filter(({ ext }) => ext === language.extension)
      .map(({ base, name }) => {
        const source = readFileSync(join(folderOf(mode), base), 'utf8');
        const lines = prepare(source.trimEnd().split('\n'), base, language).map(
          ({ text, ...rest }) => ({
            tokens: tokensOf(`${text}\n`, language.name),
            ...rest,
          }),
        );
        return [`${name} ${language.name}`, lines];
      }),
  );
  return Object.fromEntries(entries);
}
