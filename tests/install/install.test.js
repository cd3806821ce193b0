// Installs the package outside the checkout, as a user would, and uses it there.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { root } from '../../scripts/lib/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'nqueens-package-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    // npm is a batch file there. Node needs no shell, and its path may hold a space.
    shell: process.platform === 'win32' && command !== process.execPath,
  });

const PROGRAM = `
import { solutions, solveNQueens, type Solution } from 'nqueens-wasm';
import 'nqueens-wasm/element';

const boards: string[][] = solveNQueens(4);
const pinned: Solution[] = [...solutions({ n: 8, pinned: [[0, 0]] })];
console.log(JSON.stringify([boards[0], pinned.length]));

export const props: React.JSX.IntrinsicElements['n-queens'] = { n: 6, mode: 'search', step: '9' };

export function onlyTypeChecked(): number[][] {
  // @ts-expect-error: n is a number.
  solveNQueens('4');
  return document.createElement('n-queens').queens;
}
`;

function assertWorksOnceInstalled(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  writeFileSync(join(project, 'main.ts'), PROGRAM);
  run(project, 'npm', 'install', source);
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', 'main.ts');
  assert.deepEqual(JSON.parse(run(project, process.execPath, 'main.js')), [
    ['.Q..', '...Q', 'Q...', '..Q.'],
    4,
  ]);
  writeFileSync(join(project, 'answer.txt'), '2 4 1 3');
  const grade = run(
    project,
    'npm',
    'exec',
    '--no',
    '--',
    'nqueens',
    'check',
    '--want',
    'one',
    'answer.txt',
  );
  assert.match(grade, /^answer.txt +Correct/);
  assert.ok(existsSync(join(project, 'node_modules/nqueens-wasm/dist/nqueens.js')));
}

test('the packed tarball works in Node, with types', () => {
  const [{ filename }] = JSON.parse(
    run(root, 'npm', 'pack', '--json', '--pack-destination', scratch),
  );
  assertWorksOnceInstalled('from-tarball', join(scratch, filename));
});

test('a git URL builds itself and works in Node, with types', () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(scratch, 'repository');
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const identity = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...identity, 'commit', '-m', 'snapshot');
  assertWorksOnceInstalled('from-git', `git+${pathToFileURL(repository)}`);
});

test('dist/nqueens.js is at most 420 KB gzipped', (t) => {
  const { length } = gzipSync(readFileSync(join(root, 'dist/nqueens.js')));
  t.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= 420_000);
});

test('the site needs at most 180 KB gzipped before Solutions works', (t) => {
  const read = (name) => readFileSync(join(root, 'dist', 'site', name));
  const page = read('index.html');
  const needed = `${page}`.matchAll(/(?:<script[^>]* src|preload" href)="([^"?]+)/g);
  const files = [page, ...Array.from(needed, ([, name]) => read(name))];
  const size = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${size} bytes gzipped`);
  assert.ok(files.length >= 5 && size <= 180_000);
});

test('the classic scripts are ASCII, and so read the same on a page in any encoding', () => {
  const scripts = readdirSync(join(root, 'dist', 'site')).filter((name) => name.endsWith('.js'));
  assert.ok(scripts.includes('nqueens.js'));
  for (const name of scripts) {
    const source = readFileSync(join(root, 'dist', 'site', name), 'utf8');
    assert.equal(source.match(/.{0,20}\P{ASCII}/u)?.[0], undefined, name);
  }
});
