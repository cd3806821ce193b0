// Walks every step of our lessons. Each figure in a step's words is worked out from the board that
// the step shows, or by the engine.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as engine from '../../dist/index.js';
import { naiveSolutions } from '../api/oracle.js';
import { Board, www } from './headless.js';

const { actions, codec, english, lesson, moves } = www;

const sizeOf = ({ model }) => model.wide?.board.n ?? model.picture.board.n;
const marksOf = ({ state }) => state.annotation.marks;
const sum = ([row, col]) => row + col;
const rowCount = ({ model }) => model.queens.length;

/** The one value that all have. */
function common(values) {
  assert.equal(new Set(values).size, 1, `${values}`);
  return values[0];
}

/** A search's counts up to its first solution, as Compare has them. */
async function toFirstSolution(n, algorithm) {
  const { model } = await new Board().follow(`n=${n}&mode=search&panels=compare`).settled();
  return model.races[0].standings.find((each) => each.algorithm === algorithm);
}

const solvedOf = async (runs, sideways) =>
  (await engine.trials(8, { method: 'hill-climbing', sideways, runs })).filter((run) => run.solved)
    .length;
const attacksOn = (board) => engine.countAttacks(board.columns);
const imagesOn = (board) => new Set(engine.symmetries(board.columns).map(String)).size;
const run = (program) => new Function(`${program}; return solve(4)`)();
const lineOf = ({ model }, text) =>
  model.slice.program.split('\n').findIndex((line) => line.includes(text)) + 1;

/** What the board and its cards say, without the lesson's own words. */
const wordsBeside = (board) =>
  Object.create(board, { state: { value: { ...board.state, lesson: undefined } } }).words;

function shows(board, words) {
  assert.ok(
    wordsBeside(board)
      .replaceAll(/<\/?b>/g, '')
      .includes(words),
    words,
  );
  return [];
}

const openCalls = ({ model }) => model.reasons.calls.length;

const ALL = naiveSolutions(8).length;
const FOUR = naiveSolutions(4).length;
const FAMILIES = await engine.countFundamental(8);
const judged = ({ model }) => engine.check(model.slice.text);

/** For each step, the figures that its words may state. It may also assert what they say in words. */
const FIGURES = {
  recipe: [
    (board) => [sizeOf(board)],
    () => [],
    (board) => [sizeOf(board), sizeOf(board) ** sizeOf(board), ...shows(board, 'is attacked')],
    (board) => [common([rowCount(board), ...marksOf(board).map(([row]) => row)])],
    (board) => shows(board, 'was just removed'),
    ({ model: { snapshot, transport } }) => {
      assert.equal(transport.step, transport.end);
      return [snapshot.placed, common([snapshot.solutions, FOUR]), 4 ** 4];
    },
  ],
  diagonals: [
    (board) => {
      assert.deepEqual(board.model.queens, engine.trace(8, 'scan').at(27).queens);
      assert.deepEqual(marksOf(board), [engine.trace(8, 'scan').at(27).square]);
      return [];
    },
    () => [engine.trace(8, 'scan').at(26).queens.length],
    async () => [common(marksOf(await opened('diagonals/2')).map(sum))],
    async (board) => [
      common(marksOf(await opened('diagonals/3')).map(([row, col]) => col - row)),
      sizeOf(board) - 1,
    ],
    ({ model: { transport } }) => {
      const { square, attacker, variables } = engine.trace(8, 'flags').at(transport.step);
      const [row, col] = square;
      const { cols, rising, falling } = variables;
      assert.deepEqual(
        [cols[col], rising[row + col], falling[7 - row + col]],
        [false, false, true],
      );
      return [7, row, col, 7 - row + col, attacker[0], Object.keys(variables).length];
    },
  ],
  costs: [
    async (board) => {
      const { placed, checks } = await toFirstSolution(8, 'scan');
      assert.deepEqual(board.columns, naiveSolutions(8)[0]);
      return [placed, checks];
    },
    async () => {
      const [scan, flags] = [await toFirstSolution(8, 'scan'), await toFirstSolution(8, 'flags')];
      return [common([scan.placed, flags.placed]), flags.checks];
    },
    () => [],
    async () => {
      const { placed, checks } = await toFirstSolution(8, 'fewest');
      return [placed, checks, sizeOf(await opened('costs/5'))];
    },
    ({ model }) =>
      model.races[0].standings
        .filter(({ algorithm }) => ['fewest', 'scan'].includes(algorithm))
        .map(({ placed }) => placed),
  ],
  symmetry: [
    (board) => [ALL, sizeOf(board)],
    (board) => {
      assert.deepEqual(
        board.columns,
        naiveSolutions(8)[0].map((col) => 7 - col),
      );
      assert.deepEqual(board.columns, naiveSolutions(8).at(-1));
      return [];
    },
    (board) => [imagesOn(board), imagesOn(board) / 2, ALL, FAMILIES],
    (board) => [board.model.total, imagesOn(board), FAMILIES * 8, FAMILIES * 8 - ALL],
    (board) => {
      assert.deepEqual(board.columns.map((col) => 7 - col).reverse(), board.columns);
      return [board.model.transport.step];
    },
    (board) => [
      imagesOn(board),
      FAMILIES - 1,
      8,
      common([ALL, 8 * (FAMILIES - 1) + imagesOn(board)]),
    ],
  ],
  'find-the-bug': [
    (board) => {
      assert.equal(judged(board).missing, 0);
      return [judged(board).right + judged(board).wrong, sizeOf(board), FOUR];
    },
    (board) => [judged(board).wrong],
    (board) => {
      assert.ok(!wordsBeside(board).includes('Every attack runs'));
      return [];
    },
    async (board) => {
      const { queens } = (await opened('find-the-bug/3')).model;
      return [common([...queens, ...marksOf(board)].map(sum))];
    },
    (board) => shows(board, 'Every attack runs along a / diagonal'),
  ],
  'call-stack': [
    (board) => [rowCount(board)],
    (board) => [board.model.reasons.calls.at(-1).row, openCalls(board)],
    (board) => [rowCount(board), ...shows(board, 'Row 2, column 3 is attacked')],
    ({ model: { reasons } }) => [reasons.calls.at(-1).row, reasons.calls.at(-1).col],
    (board) => shows(board, 'Solution 1 found'),
    (board) => [rowCount(board), ...shows(board, 'The search is over')],
  ],
  propagation: [
    ({ model }) => {
      const search = engine.trace(4, 'scan');
      assert.deepEqual(search.at(1).queens, model.queens);
      let steps = 0;
      while (search.at(1 + steps).queens.length > 0) steps++;
      return [steps];
    },
    (board) => [6, 2, ...shows(board, 'It rules out 6 squares')],
    (board) => shows(board, 'Row 2 has no squares left'),
    () => [],
    async (board) => [
      2,
      (await toFirstSolution(4, 'arc')).placed,
      (await toFirstSolution(4, 'forward')).placed,
      ...shows(board, 'because row 2 has no squares left'),
    ],
    (board) => shows(board, 'What happens next?'),
  ],
  'local-search': [
    (board) => [sizeOf(board), attacksOn(board)],
    async ({ columns }) => {
      assert.deepEqual(columns, (await opened('local-search')).columns);
      const moved = columns.flatMap((_, row) => columns.map((_, col) => columns.with(row, col)));
      return [Math.min(...moved.map((each) => engine.countAttacks(each)))];
    },
    async (board) => [
      board.model.transport.step,
      attacksOn(board),
      1000,
      await solvedOf(1000, 0),
      ...shows(board, 'It is stuck'),
    ],
    ({ state }) => [Number(codec.encode(state, 'sideways'))],
    async (board) => [
      common([board.model.transport.step, board.model.transport.last]),
      1000,
      await solvedOf(1000, 100),
      ...shows(board, 'Solved'),
    ],
    (board) => [sizeOf(board)],
    async (board) => [(await engine.localSearch(sizeOf(board))).steps, ...shows(board, 'Solved')],
  ],
  debugging: [
    (board) => {
      assert.deepEqual(run(board.model.slice.program), []);
      return [FOUR, sizeOf(board)];
    },
    () => [],
    (board) => {
      const mended = board.model.slice.program.replace('= false', '= rising[up] = false');
      assert.deepEqual(run(mended), naiveSolutions(4));
      return [lineOf(board, '= false')];
    },
    (board) => {
      assert.deepEqual(run(board.model.slice.program), [[], []]);
      return [FOUR];
    },
    (board) => [lineOf(board, 'boards.push(queens)')],
    (board) => {
      const mended = board.model.slice.program.replace('push(queens)', 'push([...queens])');
      assert.deepEqual(run(mended), naiveSolutions(4));
      return [];
    },
  ],
};

async function opened(text, link = '') {
  const board = await new Board().follow(link).settled();
  return board.act(lesson.openLesson(codec, text));
}

const move = (board, by) => board.act(lesson.lessonNavigation(codec, board.state).move(by));
const distinct = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);

test('there are nine lessons, each of five to ten steps', () => {
  assert.deepEqual(Object.keys(www.LESSONS), Object.keys(FIGURES));
  for (const [name, { length }] of Object.entries(www.LESSONS)) {
    assert.ok(length >= 5 && length <= 10, name);
    assert.equal(FIGURES[name].length, length, name);
    const beyond = `lesson-${name}-${length + 1}`;
    assert.equal(english.say(beyond), beyond);
  }
});

for (const [name, steps] of Object.entries(FIGURES)) {
  test(`${name}: each step asks, and states only the engine's figures`, async () => {
    const board = await opened(name);
    for (const [at, figuresOn] of steps.entries()) {
      const id = `lesson-${name}-${at + 1}`;
      const words = english.say(id);
      assert.deepEqual(board.state.problems, [], id);
      assert.equal(board.model.slice.playhead?.missed, undefined, id);
      assert.ok(words !== id && (at === steps.length - 1 || words.includes('?</b>')), id);
      const stated = (words.match(/\d[\d,]*\d|\d/g) ?? []).map((each) => +each.replace(',', ''));
      assert.deepEqual(distinct(stated), distinct(await figuresOn(board)), id);

      const linked = await opened(codec.link(board.state).get('lesson'));
      assert.deepEqual(linked.model.queens, board.model.queens, id);
      await move(board, 1);
    }
  });
}

test('the manual links each lesson by its title', () => {
  const manual = readFileSync(new URL('../../docs/lessons.md', import.meta.url), 'utf8');
  for (const name of Object.keys(www.LESSONS))
    assert.ok(
      manual.includes(`[${english.say(`lesson-${name}-title`)}](../index.html#lesson=${name})`),
      name,
    );
});

test('a lesson gives back the work that was there, and keeps what is done in its steps', async () => {
  const link = 'n=6&mode=play&placed=0,1&labels=chess';
  const board = await opened('recipe', link);
  await board.act(moves.toggleQueen([2, 2]));
  await move(board, 1);
  assert.deepEqual([board.state.mode, board.state.isLocked], ['search', false]);
  await move(board, -1);
  assert.deepEqual(board.model.queens, [[2, 2]]);
  await board.act(lesson.openLesson(codec, 'debugging'));
  await board.act(lesson.openLesson(codec));
  assert.equal(board.link, (await new Board().follow(link).settled()).link);
  await board.act(actions.switchMode('debug'));
  assert.equal(board.model.slice.program, '');
});

test('a lesson that does not exist is named, and a step past the end is the last', async () => {
  assert.match((await opened('sudoku')).words, /lesson must be recipe, .* not “sudoku”/);
  assert.match((await opened('Recipe/99')).words, /6 of 6/);
});
