// `nqueens test`, on small programs that Node runs.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../scripts/lib/run.js';

const folder = mkdtempSync(join(tmpdir(), 'nqueens-test-'));
after(() => rmSync(folder, { recursive: true }));

const COMMAND = [join(root, 'dist', 'command.js'), 'test'];
const SOLVER = `const input = require('fs').readFileSync(0, 'utf8');
  const solve = (n, isOpen = () => true, path = []) => path.length === n ? [path] : [...Array(n).keys()]
    .filter((col) => isOpen(path.length, col))
    .filter((col) => path.every((other, row) => ![0, path.length - row].includes(Math.abs(col - other))))
    .flatMap((col) => solve(n, isOpen, [...path, col]));`;
const PRINT_ALL = `${SOLVER} for (const board of solve(Number(input))) console.log(JSON.stringify(board));`;

const nqueens = (...args) =>
  spawnSync(process.execPath, [...COMMAND, ...args], { cwd: folder, encoding: 'utf8' });

function tested(options, source) {
  const words = options.split(' ').filter(Boolean);
  const { status, stdout } = nqueens('--json', ...words, '--', process.execPath, '-e', source);
  const rows = JSON.parse(stdout);
  return { status, rows, verdicts: rows.map(({ verdict }) => verdict) };
}

test('a correct program passes every size, and may print nothing if there is no solution', () => {
  const { status, rows } = tested('', PRINT_ALL);
  assert.deepEqual(rows.map(({ n }) => n).sort(), [1, 2, 3, 4, 5, 6, 7, 8]);
  assert.equal(status, 0, JSON.stringify(rows));
});

test('a program that skips a column fails at the sizes where that matters', () => {
  const { status, rows } = tested('', PRINT_ALL.replace('() => true', '(row, col) => row || col'));
  const failed = rows.filter(({ verdict }) => verdict === 'incorrect').map(({ file }) => file);
  assert.deepEqual([status, failed], [1, ['n = 5', 'n = 7', 'n = 8']]);
});

test('a named problem gives its own inputs', () => {
  const counter = (isOpen) =>
    `${SOLVER} const rows = input.split('\\n'); console.log(solve(8, ${isOpen}).length);`;
  assert.equal(tested('--problem cses-1624', counter("(r, c) => rows[r][c] === '.'")).status, 0);
  assert.ok(tested('--problem cses-1624', counter('undefined')).verdicts.includes('incorrect'));
  const { rows } = tested('--want count --n 6', `${SOLVER} console.log(solve(+input).length)`);
  assert.deepEqual([rows.length, rows[0].verdict], [1, 'correct']);
});

test('a run that fails or exceeds a limit is unjudged, and its reason is named', () => {
  for (const [options, source, reason] of [
    ['--n 4', 'null.queens', /status 1\. It reported: TypeError/],
    ['--n 4', "process.kill(process.pid, 'SIGKILL')", /SIGKILL/],
    ['--n 4', '', /printed nothing/],
    ['--timeout 0.2', 'for (;;);', /time limit of 0.2 s/],
    [
      '--timeout 600',
      "const go = () => process.stdout.write('Q'.repeat(1e6), go); go()",
      /output limit/,
    ],
  ]) {
    const { status, rows, verdicts } = tested(options, source);
    assert.deepEqual([status, verdicts], [1, ['unjudged']], source);
    assert.match(rows[0].reason, reason);
  }
});

/** A program whose child writes its process id to a file, and then never ends. */
const withChild = (file, then) => {
  const child = `require('fs').writeFileSync('${file}', String(process.pid)); console.error(); setInterval(() => {}, 1e3)`;
  return `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: ['ignore', 1] })
    .stderr.on('data', () => { ${then} })`;
};

/** An orphan that has ended may remain as a zombie. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return !(existsSync('/proc') && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z'));
  } catch {
    return false;
  }
}

async function ended(file) {
  const pid = readFileSync(join(folder, file), 'utf8');
  for (let tries = 0; isRunning(pid); tries++) {
    assert.ok(tries < 1000, `process ${pid} is still running`);
    await setTimeout(20);
  }
}

test('child processes end with the program, and on Ctrl+C', async () => {
  const leaves = withChild('left', "console.log('2'); process.exit()");
  assert.equal(tested('--n 4 --want count --timeout 600', leaves).status, 0);
  await ended('left');

  const waits = withChild('waiting', "require('fs').writeFileSync('ready', '')");
  const args = [...COMMAND, '--timeout', '600', '--', process.execPath, '-e', waits];
  const running = spawn(process.execPath, args, { cwd: folder });
  while (!existsSync(join(folder, 'ready'))) await setTimeout(20);
  running.kill('SIGINT');
  assert.deepEqual(await once(running, 'exit'), [null, 'SIGINT']);
  await ended('waiting');
});

test('no shell is used, and a wrong call is explained', () => {
  for (const [args, error] of [
    [['--', 'echo 2 > made.txt'], /no such program/],
    [['--', '.'], /not an executable file|no such program/],
    [[], /after --/],
    [['node', 'queens.js'], /after --/],
    [['--timeout', 'soon', '--', 'node'], /not “soon”/],
  ]) {
    const { status, stderr } = nqueens(...args);
    assert.equal(status, 2);
    assert.match(stderr, error);
  }
  assert.ok(!existsSync(join(folder, 'made.txt')));
});
