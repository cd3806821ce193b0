// Prepares the listings at build time, so that no parser and no highlighter is shipped.

import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { root } from '../run.js';
import { tokensOf } from './colour.js';
import { LANGUAGES } from './languages.js';
import { outlined } from './outline.js';
import { withFirst, withGiven, withOwnGiven } from './variants.js';

const FOLDER = join(root, 'www', 'modes', 'search', 'listings');

/** The value of LISTINGS in www/assets.d.ts. */
export function listings() {
  const files = readdirSync(FOLDER).map((file) => parse(file));
  // One language after another, since like listings compress best side by side.
  const entries = LANGUAGES.flatMap((language) =>
    files
      .filter(({ ext }) => ext === language.extension)
      .map(({ base, name }) => {
        const source = readFileSync(join(FOLDER, base), 'utf8');
        const own = outlined(withOwnGiven(source.trimEnd().split('\n')), base);
        const lines = withFirst(withGiven(own, language), language).map(({ text, ...rest }) => ({
          tokens: tokensOf(`${text}\n`, language.name),
          ...rest,
        }));
        return [`${name} ${language.name}`, lines];
      }),
  );
  return Object.fromEntries(entries);
}
