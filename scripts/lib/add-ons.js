// The files beside dist/nqueens.js that it fetches on first use.

import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const MODULE_SCRIPT = 'nqueens-module.js';
/** The folder of the module script's modes, dialogs and wasm files. */
export const PARTS = 'nqueens-parts';
export const DEBUGGER = 'nqueens-debug.js';
export const GIF = 'nqueens-gif.js';
export const SANDBOX = 'nqueens-sandbox.html';
export const PYTHON = 'nqueens-python';
export const JAVA = 'nqueens-java';
export const C = 'nqueens-c';

/** The translations, by their folders in www/locales. */
export const LANGUAGES = readdirSync(join(root, 'www', 'locales'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !['en', 'generated'].includes(entry.name))
  .map(({ name }) => name);

/** @param {string} language */
export const languageScript = (language) => `nqueens-${language}.js`;

export const SCRIPTS = [DEBUGGER, GIF, ...LANGUAGES.map(languageScript)];

const PYODIDE = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** @param {string} name */
const inPyodide = (name) => join(root, 'node_modules', 'pyodide', name);

/** Their sizes in bytes, by name. */
export const pythonFiles = () =>
  Object.fromEntries(PYODIDE.map((name) => [name, { size: statSync(inPyodide(name)).size }]));

/**
 * Copies the add-ons that need no bundling.
 * @param {string} outDir
 */
export function copyAddOns(outDir) {
  cpSync(join(root, 'www', 'debugger', 'sandbox.html'), join(outDir, SANDBOX));
  for (const name of PYODIDE) cpSync(inPyodide(name), join(outDir, PYTHON, name));
}
