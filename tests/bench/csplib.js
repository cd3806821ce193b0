// CSPLib's blocked-queens instances (problem 080), from a folder outside the project.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { complete } from 'nqueens-wasm';
import { isSolution } from '../api/oracle.js';

/** Decides each instance that answers.json names, and fails on a wrong answer. */
export async function decideAll(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const answers = Object.entries(JSON.parse(read('answers.json')));
  let ms = 0;
  for (const [name, isSolvable] of answers) {
    const text = read(name);
    const n = Number(text.match(/letting n\s*=\s*(\d+)/)[1]);
    const blocked = [...text.matchAll(/\[(\d+),\s*(\d+)\]/g)].map(([, row, col]) => [
      row - 1,
      col - 1,
    ]);
    const start = performance.now();
    const solution = await complete({ n, blocked });
    ms += performance.now() - start;
    assert.equal(solution !== undefined, isSolvable, name);
    if (solution)
      assert.ok(isSolution(solution) && blocked.every(([row, col]) => solution[row] !== col), name);
  }
  return `All ${answers.length} CSPLib instances got their published answer, in ${Math.round(ms)} ms together`;
}
