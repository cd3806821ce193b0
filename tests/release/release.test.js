// Today's build gives what each release gave. The records come from record.js, and never change.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as functions from 'nqueens-wasm';
import { newPage, siteUrl } from '../browser/browser.js';
import { observeFunctions } from './functions.js';
import { observeChallenges, observeElement, observeLinks, observeSnippets } from './page.js';

const BOTH_NOTATIONS = JSON.stringify('.Q..\n...Q\nQ...\n..Q.\n2 0 3 1\n1 3 0 2');

/** Recorded results that are not true. `tests/api/shapes.test.js` asserts the right ones. */
const CORRECTED = new Set([
  // The lists hold both solutions, and the grid only repeats one of them.
  `parse(${BOTH_NOTATIONS})`,
  `check(${BOTH_NOTATIONS})`,
  // A puzzle is not an answer, even if it has no solution.
  `check(${JSON.stringify('.*.\n...\n...')})`,
  // The message names a limit on rows, and there is none.
  'parse("[1]".repeat(1000001))',
  // The message lists the algorithms, and there are more.
  'trace(8, "bogo")',
]);

const folder = new URL('.', import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  const recorded = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const observers = {
    functions: () => observeFunctions(functions),
    element: observeElement,
    links: observeLinks,
    snippets: (page, site) => observeSnippets(page, site, Object.keys(recorded.snippets)),
    challenges: observeChallenges,
  };
  for (const [part, observe] of Object.entries(observers)) {
    test(`${part}: as in ${file}`, async (t) => {
      const observed = await observe(await newPage(t), siteUrl());
      // A later release may have added cases.
      for (const [name, value] of Object.entries(recorded[part]))
        if (!CORRECTED.has(name)) assert.deepEqual({ [name]: observed[name] }, { [name]: value });
    });
  }
}
