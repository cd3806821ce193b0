import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/lib/run.js';
import { asRows, naiveSolutions } from './oracle.js';

const folder = mkdtempSync(join(tmpdir(), 'nqueens-class-'));
after(() => rmSync(folder, { recursive: true }));

const SIX = naiveSolutions(6).map(asRows);
const glyphs = SIX.map((rows) => rows.join('\r\n').replaceAll('Q', '♛')).join('\r\n\r\n');
mkdirSync(join(folder, 'class'));
for (const [name, content] of Object.entries({
  'class/ada.txt': JSON.stringify(SIX),
  'class/bo10.txt': Buffer.from(`\ufeff${glyphs}`, 'utf16le'),
  'class/bo9.txt': JSON.stringify(SIX.slice(1)),
  'class/cy.txt': '',
  'class/.hidden': 'nothing',
  '=1+1': '1 3 0 2',
}))
  writeFileSync(join(folder, name), content);

function nqueens(args, input = '') {
  const command = [join(root, 'dist', 'command.js'), ...args.split(' ').filter(Boolean)];
  return spawnSync(process.execPath, command, { cwd: folder, input, encoding: 'utf8' });
}

test('it grades a folder, and one unreadable file spoils no other', () => {
  const { status, stdout } = nqueens('check --n 6 --json class lost.txt');
  assert.equal(status, 1);
  assert.deepEqual(
    JSON.parse(stdout).map(({ file, verdict, reason }) => [
      file.replace('\\', '/'),
      verdict,
      reason,
    ]),
    [
      ['class/ada.txt', 'correct', 'It has all 4 solutions, with no duplicates.'],
      ['class/bo9.txt', 'incorrect', 'It has 3 of the 4 solutions.'],
      ['class/bo10.txt', 'correct', 'It has all 4 solutions, with no duplicates.'],
      ['class/cy.txt', 'unjudged', 'The file is empty.'],
      ['lost.txt', 'unjudged', 'There is no such file.'],
    ],
  );
});

test('it reads standard input, and prints a table for people', () => {
  const { status, stdout } = nqueens('check --n 8 --want one', '1 5 8 6 3 7 2 4\n');
  assert.deepEqual([status, stdout], [0, '-  Correct  It is a solution for n = 8.\n']);
  assert.match(nqueens('check class').stdout, /\n\n2 of 4 correct\n$/);
});

test('in CSV a name cannot pass for a formula', () => {
  assert.equal(
    nqueens('check --csv --want one =1+1').stdout,
    '\ufefffile,verdict,n,reason\r\n"\'=1+1",correct,4,"It is a solution for n = 4."\r\n',
  );
});

test('a wrong call exits with 2, and --help with 0', () => {
  for (const args of [
    '',
    'solve',
    'check --n x',
    'check --n 0',
    'check --want most',
    'check --csv --json',
    'check --fast',
  ]) {
    const { status, stdout, stderr } = nqueens(args);
    assert.deepEqual([status, stdout], [2, ''], args);
    assert.match(stderr, /^nqueens: .*\n.*--help\n$/);
  }
  for (const args of ['--help', 'check -h']) {
    const { status, stdout } = nqueens(args);
    assert.deepEqual([status, stdout.startsWith('Usage: nqueens check')], [0, true]);
  }
});

test('a named problem takes its input as text or from a file', () => {
  writeFileSync(join(folder, 'case.in'), `*.......\r\n${'........\r\n'.repeat(7)}`);
  assert.equal(nqueens('check --problem cses-1624 --input case.in', '88\n').status, 0);
  assert.match(nqueens('check --problem baekjoon-9663 --input 8', '91').stdout, /92.*91/);
  assert.equal(nqueens('check --problem luogu-p1219 --input 3', '0').status, 2);
  assert.match(nqueens('check --problem leetcode-53').stderr, /leetcode-51/);
});

test('an archive in a class is unjudged, and a named pipe is skipped', () => {
  mkdirSync(join(folder, 'odd'));
  writeFileSync(join(folder, 'odd/all.zip'), Buffer.from('PK\x03\x04\x14\0\0\0\x08\0 1 3 0 2'));
  spawnSync('mkfifo', [join(folder, 'odd/pipe')]);
  const rows = JSON.parse(nqueens('check --n 4 --json odd').stdout);
  assert.deepEqual(
    rows.map(({ verdict }) => verdict),
    ['unjudged'],
  );
});
