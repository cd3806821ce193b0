// Today's build behaves as the latest release did, and opens what any release has stored. The records
// come from record.js. Those of older releases keep only the parts about stored data.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as functions from 'nqueens-wasm';
import { newPage, siteUrl } from '../browser/browser.js';
import { observeFunctions } from './functions.js';
import {
  observeChallenges,
  observeElement,
  observeLinks,
  observeSnippets,
  observeStorage,
} from './page.js';

/** Recorded results that were wrong. The changelog lists them, and other tests assert the right ones. */
const CORRECTED = new Set([
  // A puzzle is not an answer, even if it has no solution.
  `check(${JSON.stringify('.*.\n...\n...')})`,
]);

const folder = new URL('.', import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  const recorded = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const observers = {
    functions: () => observeFunctions(functions),
    element: observeElement,
    links: observeLinks,
    snippets: (page, site) => observeSnippets(page, site, Object.keys(recorded.snippets)),
    storage: (page, site) => observeStorage(page, site, Object.keys(recorded.storage)),
    challenges: observeChallenges,
  };
  for (const part of Object.keys(recorded)) {
    test(`${part}: as in ${file}`, async (t) => {
      const observed = await observers[part](await newPage(t), siteUrl());
      // A later release may have added cases.
      for (const [name, value] of Object.entries(recorded[part]))
        if (!CORRECTED.has(name)) assert.deepEqual({ [name]: observed[name] }, { [name]: value });
    });
  }
}
