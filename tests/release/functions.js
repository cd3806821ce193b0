// What the package's functions give, in short.

import { createHash } from 'node:crypto';

const ALGORITHMS = ['scan', 'flags', 'merged', 'bitmask', 'forward', 'fewest', 'arc'];
const METHODS = ['min-conflicts', 'hill-climbing', 'annealing', 'genetic'];
const NOTATIONS = ['leetcode', 'grid', 'columns', 'squares', 'fen'];
const PUZZLE = '{ n: 9, pinned: [[2, 3]], blocked: [[0, 0], [5, 5]] }';
const SOLUTION = '[4, 0, 3, 5, 7, 1, 6, 2]';

/** One for each way of reading a text, and each way of refusing one. */
const TEXTS = [
  '[".Q..","...Q","Q...","..Q."]',
  '2 4 1 3\n3 1 4 2\n2 4 1 3',
  '[0,1,2,3] [0,2,1,3] [1,3,0,2]',
  '1 1 3 0 2\n2 2 0 3 1',
  '0 2 4 1 3\n0 3 1 4 2',
  '(0,1) (1,3) (2,0) (3,2)',
  '(1,2) (3,3)',
  'b4 d3 a2 c1',
  '1Q2/3Q/Q3/2Q1 w - - 0 1',
  '0100\n0001\n1000\n0010',
  '□■□□\n□□□■\n■□□□\n□□■□',
  'xQxx\nxxxQ\nQxxx\nxxQx',
  '.*.\n...\n...',
  'letting n = 6\nletting blocks = [[1, 2], [3, 3]]',
  'n = 3\n[]',
  '[Q]',
  '[[1,3,0,2],[2,0,3,1]',
  '.Q..\n...Q\nQ...\n..Q.\n2 0 3 1',
  '.Q..\n...Q\nQ...\n..Q.\n2 0 3 1\n1 3 0 2',
  '',
  '[[], []]',
  '.Q..\n...Q\nQ..\n..Q.',
  '1 3 0 2\n2 0 3',
  '.Q..\n...Q\nQ...',
  '.Q..\n..?Q\nQ...\n..Q.',
  '[1, 3, 0, ...]',
  '[1, 3, 0, 9]',
  '[0, 1, 2, 4]',
  '.*.\n...\n...\n\n...\n.*.\n...',
];

const CALLS = [
  'solveNQueens(8)',
  'totalNQueens(11)',
  `[...solutions(${PUZZLE})]`,
  `count(${PUZZLE})`,
  'solutionAt(13, 50000)',
  'solutionAt(8, 92)',
  `indexOf(8, ${SOLUTION})`,
  'indexOf(4, [0, 1, 2, 3])',
  'complete({ n: 4, pinned: [[0, 1]] })',
  'complete(3)',
  `heatmap(${PUZZLE})`,
  'countFundamental(10)',
  `symmetries(${SOLUTION})`,
  ...NOTATIONS.map((notation) => `format(${SOLUTION}, '${notation}')`),
  ...TEXTS.flatMap((text) => ['parse', 'check'].map((name) => `${name}(${JSON.stringify(text)})`)),
  'check(JSON.stringify(solveNQueens(10).slice(2)))',
  'check("1 3 0 2", { want: "one" })',
  'check("1 3 0 2", { n: 4, want: "all" })',
  'check("92", { n: 8, want: "count" })',
  'check("2 0 3 1", { n: 4, want: "one", pinned: [[0, 1]] })',
  'countAttacks([4, 5, 6, 3, 4, 5, 6, 5])',
  // A seed must give the same run in every release.
  ...METHODS.flatMap((method) => [
    `localSearch(8, { method: '${method}', seed: 7 })`,
    `trials(6, { method: '${method}', runs: 5, limit: 200 })`,
  ]),
  'localSearch(5000, { seed: 4294967295 })',
  'localSearch(8, { method: "hill-climbing", sideways: 100, restarts: 3, seed: 3 })',
  'localSearch(8, { method: "annealing", temperature: 5, cooling: 0.9, start: [0,0,0,0,0,0,0,0] })',
  'localSearch(8, { method: "genetic", population: 20, mutation: 0.5, limit: 30 })',
  'localSearch(8, { method: "bogo" })',
  'parse("Q".repeat(33))',
  'parse("[".repeat(33))',
  'parse(" ".repeat(2 ** 25 + 1))',
  'parse("[1]".repeat(1000001))',
  ...ALGORITHMS.flatMap((name) => [
    `(run => Array.from({ length: run.length + 2 }, (_, step) => run.at(step)))(trace(6, '${name}'))`,
    `trace(8, '${name}').length`,
    `trace(10, '${name}').at(20000)`,
    `trace(32, '${name}').at(65432)`,
  ]),
  'solveNQueens(15)',
  'solveNQueens("8")',
  'solveNQueens(8n)',
  'solveNQueens("é".repeat(99))',
  'totalNQueens(19)',
  'solutions([8])',
  'solutions({ n: 0.5 })',
  'solutions({ n: 8, pinned: "4,1" })',
  'solutions({ n: 8, pinned: [[1, 2, 3]] })',
  'solutions({ n: 8, blocked: [[0, 8]] })',
  'count(21)',
  'countFundamental(21)',
  'count(8, null)',
  'count(8, { signal: {} })',
  'count(8, { onProgress: 1 })',
  'count(8, { workers: 65 })',
  'solutionAt(8, -1)',
  'indexOf(4, () => 0)',
  'indexOf(4, [".Q.."])',
  'symmetries([0, 1])',
  'format([], "fen")',
  'format([0, 2], "fen")',
  'format([0], "png")',
  'parse(7)',
  'trace(8, "bogo")',
  'trace(8, "scan").at(0.5)',
  'trace(20, "scan").at(2000000)',
];

const LONGEST_IN_FULL = 160;
/** The first two are sentences, whose wording may change. `outcome` is newer than the records. */
const IGNORED_FIELDS = ['reading', 'reason', 'outcome'];

/** JSON alone would not tell a missing field from an undefined one. */
function inShort(value) {
  const shown = (key, part) => {
    if (!IGNORED_FIELDS.includes(key)) return part === undefined ? '(undefined)' : part;
  };
  const text = JSON.stringify(value, shown);
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
  return text.length > LONGEST_IN_FULL ? `${text.slice(0, 24)}… ${digest}` : text;
}

export async function observeFunctions(functions) {
  const observed = {};
  for (const call of CALLS) {
    const run = new Function(...Object.keys(functions), `return ${call}`);
    try {
      observed[call] = inShort(await run(...Object.values(functions)));
    } catch (error) {
      observed[call] = `throws ${error.name}`;
    }
  }
  return observed;
}
