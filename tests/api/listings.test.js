// Runs the fifteen programs that the Backtracking mode shows.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { trace } from 'nqueens-wasm';
import { installCppCompiler, installPython } from '../../scripts/lib/programs.js';
import { root } from '../../scripts/lib/run.js';
import { asRows } from './oracle.js';
import { ALGORITHMS } from './trace-oracle.js';

const scratch = mkdtempSync(join(tmpdir(), 'nqueens-listings-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const output = (...[command, ...args]) =>
  execFileSync(command, args, { encoding: 'utf8' }).replaceAll('\r', '');

const LANGUAGES = {
  py: {
    run: (file) => output(installPython(), file),
    announce: (event, statement) => `print("${event}"); ${statement}`,
  },
  js: {
    run: (file) => output(process.execPath, file),
    announce: (event, statement) => `{ console.log('${event}'); ${statement} }`,
  },
  cpp: {
    run(file) {
      const program = join(scratch, 'program.exe');
      output(installCppCompiler(), '-std=c++17', '-Wall', '-Werror', file, '-o', program);
      return output(program);
    },
    announce: (event, statement) => `{ std::cout << "${event}\\n"; ${statement} }`,
  },
};

/** An indent or a condition, a statement, and the comment that names an event. */
const MARKED_LINE =
  /^( *(?:if \(.*?\) (?=continue|return))?)(.+?) +(?:#|\/\/) (start|reject|place|remove|solution)$/gm;

/** What a listing should print: each solution, and perhaps each event's name. */
function expected(n, algorithm, withEvents) {
  const run = trace(n, algorithm);
  const lines = Array.from({ length: run.length + 1 }, (_, step) => {
    const { event, queens } = run.at(step);
    const board = event === 'solution' ? [...asRows(queens.map(([, col]) => col)), ''] : [];
    return withEvents ? [event, ...board] : board;
  });
  return `${lines.flat().join('\n')}\n`;
}

for (const algorithm of ALGORITHMS) {
  for (const [extension, { run, announce }] of Object.entries(LANGUAGES)) {
    const name = `${algorithm}.${extension}`;
    const listing = readFileSync(join(root, 'www', 'modes', 'search', 'listings', name), 'utf8');
    const runSource = (source) => {
      writeFileSync(join(scratch, name), source);
      return run(join(scratch, name));
    };

    test(`${name} prints the engine's solutions, in its order`, () => {
      assert.equal(runSource(listing), expected(8, algorithm, false));
    });

    test(`${name} passes its marked lines in the order of the engine's steps`, () => {
      const announcing = listing
        .replace('n = 8', 'n = 6')
        .replace(MARKED_LINE, (_, lead, statement, event) => lead + announce(event, statement));
      assert.equal(runSource(announcing), expected(6, algorithm, true));
    });
  }
}
