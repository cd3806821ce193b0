// Walks every step of our lessons. Each figure in a step's words is worked out from the board that
// the step shows, or by the engine.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as engine from '../../dist/index.js';
import { naiveSolutions } from '../api/oracle.js';
import { Board, www } from './headless.js';

const { actions, codec, english, lesson, lessonStep, moves } = www;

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

function shows(board, words) {
  assert.ok(board.words.replaceAll(/<\/?b>/g, '').includes(words), words);
  return [];
}

const rightChoice = ({ view }) => lessonStep.stepOf(view).question.choices.find((it) => it.isRight);

/** Asserts that the lesson's right answer is the one that was worked out here. */
function answers(board, expected) {
  const { squares, label } = rightChoice(board);
  assert.equal(squares ?? label, `${expected}`);
  return [];
}

const attacks = ([row, col], [r, c]) => col === c || Math.abs(col - c) === Math.abs(row - r);
const rowOf = (n, row) => Array.from({ length: n }, (_, col) => [row, col]);

const openCalls = ({ model }) => model.reasons.calls.length;

const ALL = naiveSolutions(8).length;
const FOUR = naiveSolutions(4).length;
const FAMILIES = await engine.countFundamental(8);
const judged = ({ model }) => engine.check(model.slice.text);

/**
 * For each step, the figures that its text and its right answer state. It may also assert what
 * they say in words.
 */
const FIGURES = {
  'write-it': [
    (board) => [sizeOf(board)],
    (board) => [0, common([rowCount(board), ...marksOf(board).map(([row]) => row)])],
    () => [0, 1],
    (board) => {
      const [queen] = board.model.queens;
      answers(
        board,
        rowOf(4, 1).filter((square) => !attacks(square, queen)),
      );
      return [1, rowOf(4, 1).filter((square) => attacks(square, queen)).length];
    },
    () => [],
    () => [0],
    () => [],
    () => [],
    () => [],
    () => [51],
    () => [],
    () => [Object.keys(engine.trace(8, 'flags').at(0).variables).length],
    () => [],
  ],
  recipe: [
    (board) => [sizeOf(board)],
    (board) => [sizeOf(board), sizeOf(board) ** sizeOf(board)],
    (board) => shows(board, 'is attacked by'),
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
      return [rowCount(board)];
    },
    (board) => [common(marksOf(board).map(sum))],
    (board) => [common(marksOf(board).map(([row, col]) => col - row)), sizeOf(board) - 1],
    (board) => {
      const { square, attacker, variables } = engine.trace(8, 'flags').at(27);
      const [row, col] = square;
      const indices = { cols: col, rising: row + col, falling: 7 - row + col };
      assert.deepEqual(marksOf(board), [square]);
      answers(
        board,
        Object.keys(indices).filter((name) => variables[name][indices[name]]),
      );
      return [7, row, col, indices.falling, attacker[0]];
    },
    () => [Object.keys(engine.trace(8, 'flags').at(0).variables).length],
  ],
  costs: [
    async (board) => {
      const { placed, checks } = await toFirstSolution(8, 'scan');
      assert.deepEqual(board.columns, naiveSolutions(8)[0]);
      answers(board, (await toFirstSolution(8, 'flags')).placed < placed ? 'Yes' : 'No');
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
      return [imagesOn(board), imagesOn(board) / 2];
    },
    (board) => [imagesOn(board), FAMILIES, FAMILIES * 8, FAMILIES * 8 - ALL],
    async (board) => {
      const sizes = [];
      for (; sizes.length < board.model.total; await board.step(1)) sizes.push(imagesOn(board));
      const smallest = Math.min(...sizes);
      assert.equal(sizes.filter((size) => size < 8).length, 1);
      return [sizes.length, sizes.indexOf(smallest) + 1, smallest];
    },
    (board) => {
      assert.deepEqual(board.columns.map((col) => 7 - col).reverse(), board.columns);
      return [board.model.transport.step, ...answers(board, [7, 7 - board.columns[0]])];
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
    (board) => [judged(board).wrong, ...answers(board, 'On / diagonals')],
    (board) => {
      assert.ok(!board.words.includes('Every attack runs'));
      return [common(board.model.queens.map(sum))];
    },
    (board) => answers(board, 'rising'),
    (board) => shows(board, 'Every attack runs along a / diagonal'),
  ],
  'call-stack': [
    (board) => [rowCount(board)],
    (board) => [board.model.reasons.calls.at(-1).row, openCalls(board)],
    ({ model }) => [model.queens.length, model.reasons.calls.at(-2).row],
    (board) => {
      const { row, col } = board.model.reasons.calls.at(-1);
      const next = engine.trace(4, 'scan').at(board.model.transport.step + 1);
      return [row, col, ...answers(board, next.square)];
    },
    (board) => shows(board, 'Solution 1 found'),
    (board) => [rowCount(board), ...shows(board, 'The search is over')],
  ],
  propagation: [
    ({ model }) => {
      const search = engine.trace(4, 'scan');
      assert.deepEqual(search.at(1).queens, model.queens);
      let steps = 0;
      while (search.at(1 + steps).queens.length > 0) steps++;
      const others = [1, 2, 3].flatMap((row) => rowOf(4, row));
      return [steps, others.filter((square) => attacks(square, model.queens[0])).length];
    },
    (board) => {
      const queens = [...board.model.queens, ...marksOf(board)];
      assert.ok(rowOf(4, 2).every((square) => queens.some((queen) => attacks(square, queen))));
      return [6, 2, ...shows(board, 'It rules out 6 squares'), ...answers(board, 'No square')];
    },
    (board) => shows(board, 'Row 2 has no squares left'),
    async () => [2, ...shows(await opened('propagation/5'), 'because row 2 has no squares left')],
    async () => [
      (await toFirstSolution(4, 'arc')).placed,
      (await toFirstSolution(4, 'forward')).placed,
    ],
    (board) => shows(board, 'What happens next?'),
  ],
  'local-search': [
    (board) => [sizeOf(board), attacksOn(board), afterBestMove(board)],
    async (board) => {
      assert.deepEqual(board.columns, (await opened('local-search')).columns);
      return [afterBestMove(board)];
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
    (board) => [sizeOf(board), ...answers(board, board.model.transport.last < 100 && 'Dozens')],
    async (board) => [(await engine.localSearch(sizeOf(board))).steps, ...shows(board, 'Solved')],
  ],
  debugging: [
    (board) => {
      assert.deepEqual(run(board.model.slice.program), []);
      return [FOUR, sizeOf(board)];
    },
    (board) => answers(board, 'rising'),
    (board) => {
      const mended = board.model.slice.program.replace('= false', '= rising[up] = false');
      assert.deepEqual(run(mended), naiveSolutions(4));
      return [lineOf(board, '= false')];
    },
    (board) => {
      assert.deepEqual(run(board.model.slice.program), [[], []]);
      assert.deepEqual([lineOf(board, 'queens.push'), lineOf(board, 'queens.pop')], [8, 12]);
      return [FOUR, lineOf(board, 'boards.push(queens)')];
    },
    (board) => {
      const { label } = rightChoice(board);
      const mended = board.model.slice.program.replace('push(queens)', `push(${label})`);
      assert.deepEqual(run(mended), naiveSolutions(4));
      return [lineOf(board, 'boards.push(queens)')];
    },
    () => [],
  ],
};

function afterBestMove({ columns }) {
  const moved = columns.flatMap((_, row) => columns.map((_, col) => columns.with(row, col)));
  return Math.min(...moved.map((each) => engine.countAttacks(each)));
}

async function opened(text, link = '') {
  const board = await new Board().follow(link).settled();
  return board.act(lesson.openLesson(codec, text));
}

const move = (board, by) => board.act(lesson.lessonNavigation(codec, board.state).move(by));
const distinct = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);

test('each lesson has a text for each of its steps, and no other', () => {
  assert.deepEqual(Object.keys(www.LESSONS), Object.keys(FIGURES));
  for (const [name, { length }] of Object.entries(www.LESSONS)) {
    assert.equal(FIGURES[name].length, length, name);
    const beyond = `lesson-${name}-${length + 1}`;
    assert.equal(english.say(beyond), beyond);
  }
});

/** Answers with a button, or by tapping a square that only this choice covers. */
function answer({ view }, choices, at) {
  if (choices[at].squares === undefined) return lessonStep.choose(view, at);
  const [square] = choices[at].squares.match(/\d,\d/) ?? ['3,3'];
  assert.ok(view.guide.tap(view, square.split(',').map(Number)));
}

for (const [name, steps] of Object.entries(FIGURES)) {
  test(`${name}: each step and its right answer state only the engine's figures`, async () => {
    for (const [at, figuresOn] of steps.entries()) {
      const board = await opened(`${name}/${at + 1}`);
      const id = `lesson-${name}-${at + 1}`;
      assert.deepEqual(board.state.problems, [], id);
      assert.equal(board.model.slice.playhead?.missed, undefined, id);
      const { question } = lessonStep.stepOf(board.view);
      assert.equal(english.say(id).includes('?</b>') || id === 'lesson-write-it-3', !!question, id);
      const { label, feedback } = question ? rightChoice(board) : {};
      const words = [english.say(id), typeof label === 'string' && label, feedback].join(' ');
      const stated = (words.match(/\d[\d,]*\d|\d/g) ?? []).map((each) => +each.replace(',', ''));
      assert.deepEqual(distinct(stated), distinct(await figuresOn(board)), id);
    }
  });

  test(`${name}: every wrong choice is explained, and the result counts first tries`, async (t) => {
    const board = await opened(name);
    t.after(() => board.store.suspend());
    let asked = 0;
    for (const at of steps.keys()) {
      const { choices = [] } = lessonStep.stepOf(board.view).question ?? {};
      const indices = [...choices.keys()];
      const right = indices.filter((index) => choices[index].isRight);
      assert.equal(right.length, choices.length > 0 ? 1 : 0);
      const beyond = `lesson-${name}-${at + 1}-${'abcde'[choices.length]}`;
      assert.equal(english.say(beyond), beyond);
      // Only the first question is answered correctly at once.
      const wrong = indices.filter((index) => !right.includes(index));
      for (const index of asked === 0 ? [...right, ...wrong] : [...wrong, ...right]) {
        const { feedback, isRight } = choices[index];
        answer(board, choices, index);
        assert.match(feedback, /^[A-Z0-9].* .*\.$/);
        assert.ok(board.words.includes(feedback), feedback);
        assert.equal(board.words.includes('Not quite.'), !isRight, feedback);
      }
      asked += right.length;
      board.store.dispatch(lesson.lessonNavigation(codec, board.state).move(1));
    }
    assert.ok(asked >= 4);
    assert.ok(board.words.includes(`Questions right on the first try: 1 of ${asked}`));
  });
}

test('the board of a square question cannot be stepped', async () => {
  const board = await opened('symmetry/5');
  const { columns } = board;
  await board.act(board.view.model.navigation.move(-1), board.view.model.player.start);
  assert.deepEqual([board.columns, board.state.playback], [columns, 'paused']);
});

test('the last step leads back to a question that was skipped', async () => {
  const board = await opened('costs');
  lessonStep.choose(board.view, 0);
  await board.act(lesson.lessonNavigation(codec, board.state).toLast);
  assert.match(board.words, /Answer 3 more questions to finish\..*Go to step 2/);
  assert.doesNotMatch(board.words, /Lesson finished/);
});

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
  assert.match((await opened('sudoku')).words, /lesson must be write-it, .* not “sudoku”/);
  assert.match((await opened('Recipe/99')).words, /6 of 6/);
});
