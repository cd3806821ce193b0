// Measures every speed target as a ratio within one run. docs/performance.md explains the options.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { say } from '../../scripts/lib/run.js';
import { publishedTotal, seededRandom } from '../api/oracle.js';
import { ALGORITHMS } from '../api/trace-oracle.js';
import { decideAll } from './csplib.js';
import { firstVisit } from './first-visit.js';
import { asPeer, inChromium, inNode } from './hosts.js';
import * as local from './local.js';
import {
  framesWhilePlaying,
  framesWhileZooming,
  whileChecking,
  whileCounting,
  whileGrading,
  whileOpeningChecker,
  whileRepairing,
} from './page.js';
import * as trials from './trials.js';
import {
  firstDiagnosis,
  nativeCompileTime,
  peakMemory,
  seekTime,
  solverTime,
} from './your-code.js';

const { values: options } = parseArgs({
  options: {
    peer: { type: 'string' },
    release: { type: 'string' },
    csplib: { type: 'string' },
    rounds: { type: 'string', default: '5' },
    only: { type: 'string', default: '' },
  },
});
const rounds = Number(options.rounds);
assert.ok(Number.isInteger(rounds) && rounds > 0, '--rounds must be a whole number from 1');
const release = options.release && resolve(options.release);
assert.ok(
  !release || existsSync(resolve(release, 'dist', 'nqueens.js')),
  '--release must be a checkout in which `npm run build` has run',
);

const browser = await launchChromium();
const HOSTS = { Node: inNode, Chromium: (...call) => inChromium(browser, ...call) };

/** A measurement of a trial's time, which fails if the trial's result is not `expected`. */
const time = (trial, args, expected) => async (host) => {
  const { ms, result } = await host(trial, args);
  if (expected !== undefined) assert.equal(result, expected, `${trial.name}(${args})`);
  return ms;
};
const whole = (trial, n, ...rest) => time(trial, [n, ...rest], publishedTotal(n));
const count = (n, workers = 1) => whole(trials.count, n, workers);
const peer = (n) => () => asPeer(options.peer, n, publishedTotal(n)).ms;
const random = seededRandom(16);
const anyIndex = () => random(publishedTotal(16));
const firstJump = (host) => time(trials.jump, [16, anyIndex()])(host);
const own = (trial, args) => async (host) => (await host(trial, args)).result;
const laterJump = (host) => own(trials.laterJump, [16, Array.from({ length: 21 }, anyIndex)])(host);
const shares = Array.from({ length: 500 }, () => random(1e6) / 1e6);
const memory = async (host) => (await host(trials.count, [18, 1])).mb;
const SEEDS = [1, 2, 3, 4, 5];
const repair = (n) => time(local.minConflicts, [n, SEEDS]);
const warm = (language) => () => firstDiagnosis(browser, language, true);
const released = (measure) => (host) => measure((trial, args) => host(trial, args, release));

/** Against an earlier build. Two runs of the same code differ by up to 5%. */
const AGAINST_RELEASE = [
  ...[
    ['count(16)', count(16)],
    ['count(17)', count(17)],
    ['solveNQueens(13)', whole(trials.list, 13)],
    ['local search of a million', repair(1e6)],
  ].map(([name, measure]) => ({
    name: `${name} / release`,
    most: 1.05,
    of: [measure, released(measure)],
  })),
  {
    name: 'first working board / release',
    most: 0.6,
    of: [undefined, release].map(
      (checkout) => async () => (await firstVisit(browser, checkout)).ms,
    ),
    hosts: ['Chromium'],
  },
];

/** A target is for the first measurement, divided by the second if there is one. */
const TARGETS = [
  {
    name: 'plain JavaScript / solveNQueens(13)',
    least: 8,
    of: [whole(trials.plainList, 13), whole(trials.list, 13)],
  },
  {
    name: 'plain JavaScript / count(16)',
    least: 20,
    of: [whole(trials.plainCount, 16), count(16)],
  },
  ...(options.peer ? [16, 17, 18] : []).map((n) => ({
    name: `count(${n}) / peer`,
    most: 1.25,
    of: [count(n), peer(n)],
  })),
  { name: 'count(17): one worker / two', least: 1.7, of: [count(17), count(17, 2)] },
  {
    name: 'corner pinned / count(16)',
    most: 4,
    of: [time(trials.count, [{ n: 16, pinned: [[0, 0]] }, 1]), count(16)],
  },
  { name: 'first jump / count(16)', most: 3, of: [firstJump, count(16)] },
  { name: 'slowest of 20 later jumps / count(16)', most: 0.05, of: [laterJump, count(16)] },
  { name: 'MB for a worker at n = 18', most: 64, of: [memory] },
  {
    name: 'longest task while counting, ms',
    most: 50,
    of: [() => whileCounting(browser)],
    hosts: ['Chromium'],
  },
  {
    name: 'heatmap(14) / count(14)',
    most: 4,
    of: [whole(trials.heatmap, 14), whole(trials.defaultCount, 14)],
  },
  {
    name: 'slowest complete(n) / count(14)',
    most: 1,
    of: [own(trials.slowestCompletion, []), whole(trials.defaultCount, 14)],
  },
  ...ALGORITHMS.map((algorithm) => ({
    name: `trace: seek / whole run, ${algorithm}`,
    most: 0.01,
    of: [own(trials.seek, [12, algorithm, shares]), time(trials.wholeTrace, [12, algorithm])],
  })),
  { name: 'trace: MB at n = 12', most: 16, of: [own(trials.traceMemory, [12, 'flags'])] },
  ...[
    [8, 1000],
    [12, 2e6],
    [32, 2e5],
  ].map(([n, speed]) => ({
    name: `frames kept while playing n = ${n}`,
    least: 0.95,
    of: [() => framesWhilePlaying(browser, `#mode=search&n=${n}`, speed)],
    hosts: ['Chromium'],
  })),
  ...['ms', 'MB'].flatMap((unit) =>
    [3, 10].map((copies) => ({
      name: `check: ${unit} for ${copies} times the text / once`,
      most: 1.25 * copies,
      of: [own(trials.checkCopies, [copies, unit]), own(trials.checkCopies, [1, unit])],
    })),
  ),
  ...['ms', 'MB'].map((unit) => ({
    name: `check: ${unit} for one board of 1,000,000 / 100,000`,
    most: 12.5,
    of: [own(trials.checkBoard, [1e6, unit]), own(trials.checkBoard, [1e5, unit])],
  })),
  {
    name: 'longest task while grading 300 files, ms',
    most: 50,
    of: [() => whileGrading(browser)],
    hosts: ['Chromium'],
  },
  {
    name: 'longest task while opening Check my code, ms',
    of: [() => whileOpeningChecker(browser)],
    hosts: ['Chromium'],
  },
  {
    name: 'longest task while checking, ms',
    most: 50,
    of: [() => whileChecking(browser)],
    hosts: ['Chromium'],
  },
  {
    name: 'local search: plain JavaScript / a million queens',
    least: 5,
    of: [time(local.plainMinConflicts, [1e6, SEEDS]), repair(1e6)],
  },
  { name: 'local search: a million / 100,000', most: 15, of: [repair(1e6), repair(1e5)] },
  {
    name: 'local search: MB for a million',
    most: 64,
    of: [async (host) => (await host(local.minConflicts, [1e6, [1]])).mb],
  },
  {
    name: 'local search: longest task, ms',
    most: 50,
    of: [() => whileRepairing(browser)],
    hosts: ['Chromium'],
  },
  {
    name: 'local search: frames kept while zooming a million',
    least: 0.9,
    of: [() => framesWhileZooming(browser)],
    hosts: ['Chromium'],
  },
  ...['python', 'javascript'].flatMap((language) => {
    const recording = () => solverTime(browser, language, true);
    return [
      {
        name: 'recorded / untraced',
        most: 30,
        of: [recording, () => solverTime(browser, language, false)],
      },
      {
        name: 'seek / recording',
        most: 0.01,
        of: [() => seekTime(browser, language, shares), recording],
      },
    ].map((target) => ({
      ...target,
      name: `your code, ${language}: ${target.name}`,
      hosts: ['Chromium'],
    }));
  }),
  ...[
    ...['python', 'javascript', 'java', 'cpp'].flatMap((language) => [
      { name: `${language}, cold, ms`, of: [() => firstDiagnosis(browser, language, false)] },
      { name: `${language}, peak MB`, of: [() => peakMemory(browser, language)] },
    ]),
    { name: 'javascript, warm, ms', of: [warm('javascript')] },
    { name: 'java / python, warm', most: 3, of: [warm('java'), warm('python')] },
    { name: 'cpp, warm / g++', most: 3, of: [warm('cpp'), nativeCompileTime] },
  ].map((target) => ({ ...target, name: `first diagnosis: ${target.name}`, hosts: ['Chromium'] })),
  {
    name: 'first working board, KB',
    most: 180,
    of: [async () => (await firstVisit(browser)).KB],
    hosts: ['Chromium'],
  },
  ...(release ? AGAINST_RELEASE : []),
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value) => Number(value.toPrecision(3));

const table = [];
for (const { name, least = 0, most = Infinity, of, hosts = Object.keys(HOSTS) } of TARGETS) {
  for (const host of new RegExp(options.only).test(name) ? hosts : []) {
    say(`${name}, in ${host}`);
    // The two sides take turns, so that a busy spell of the machine slows both.
    const samples = of.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [side, measure] of of.entries()) samples[side].push(await measure(HOSTS[host]));
    }
    const ratios = samples[0].map((value, round) => value / (samples[1]?.[round] ?? 1));
    const result = median(ratios);
    table.push({
      name,
      host,
      ms: of.length > 1 ? samples.map(median).map(rounded).join(' / ') : '',
      median: rounded(result),
      range: [Math.min(...ratios), Math.max(...ratios)].map(rounded).join('–'),
      target: least ? `≥ ${least}` : most < Infinity ? `≤ ${most}` : '',
      met: result >= least && result <= most,
    });
  }
}
await browser.close();
console.table(table);
if (options.csplib) console.log(await decideAll(options.csplib));
if (!options.peer)
  say('To compare with another program: npm run bench -- --peer "its-command {n}"');
