// The catalogues in www/locales, and the scripts that bring the translated ones to a page.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, languageScript } from './add-ons.js';
import { root } from './run.js';

/**
 * The texts of a language's files, by name.
 * @param {string} language
 */
export function catalogueOf(language) {
  const folder = join(root, 'www', 'locales', language);
  return new Map(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** @param {string} source in Fluent */
export const withoutComments = (source) => source.replace(/^#.*\r?\n/gm, '');

/** @param {string} outDir */
export function writeLanguageScripts(outDir) {
  for (const lang of LANGUAGES) {
    const messages = [...catalogueOf(lang).values()].map(withoutComments).join('\n');
    // As ASCII, so that it reads the same whatever encoding the page or the server states.
    const catalogue = JSON.stringify({ lang, messages, isBase: true }).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    const script = `(globalThis.NQueensCatalogues ??= []).push(${catalogue});\n`;
    writeFileSync(join(outDir, languageScript(lang)), script);
  }
}
