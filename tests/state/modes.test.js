// What passes between the modes, and what each keeps.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { complete } from 'nqueens-wasm';
import { naiveSolutions } from '../api/oracle.js';
import { open, www } from './headless.js';

const { actions, check, codec, MODES, moves, play, solutions } = www;
const GAME = 'n=6&mode=play&pinned=0,1&placed=1,3 2,5&panels=all';
const RECIPE = { clues: 'pinned', level: 'medium', seed: 4693 };

function handOver({ state, model }, mode) {
  const { answer, queens, index } = model;
  return actions.handOver(state, MODES, mode, { puzzle: answer.puzzle, queens, index });
}

test('a game outlasts "Open in Solutions", and a change of size or pins elsewhere', async () => {
  const board = await open(GAME);
  await board.tab('check');
  await board.act(check.editText('1 3 0 2'));
  await board.act(handOver(board, 'solutions'));
  assert.equal(board.link, 'n=4&solution=1&panels=all');
  await board.act(actions.resize(9));
  await board.act(solutions.toggleClue('pinned', [4, 4]));
  assert.equal((await board.tab('play')).link, GAME);
});

test('"Open in Play" can be undone', async () => {
  const board = await open(GAME);
  await board.tab('check');
  await board.act(check.editText('n = 8\n(4, 1) (3, 3)'));
  await board.act(handOver(board, 'play'));
  assert.equal(board.link, 'n=8&mode=play&placed=3,3 4,1&panels=all');
  assert.equal((await board.step(-1)).link, GAME);
});

test('without a game under way, all modes follow the puzzle', async () => {
  const board = await open();
  await board.act(actions.resize(6));
  await board.act(solutions.toggleClue('pinned', [0, 1]));
  assert.equal((await board.tab('play')).link, 'n=6&mode=play&pinned=0,1&panels=all');
  assert.match((await board.tab('search')).link, /^n=6&.*pinned=0,1/);
});

test("every mode's place, the undo history and the challenge's number survive a reload", async () => {
  const board = await open('mode=play');
  await board.act(moves.orderChallenge(RECIPE));
  const challenge = board.link;
  const [[row, col]] = naiveSolutions(board.model.slice.puzzle)[0]
    .map((col, row) => [row, col])
    .filter(([row]) => board.model.queens.every(([taken]) => taken !== row));
  await board.act(moves.toggleQueen([row, col]));
  await (await board.tab('search')).set({ step: 27 });
  await (await board.tab('check')).act(
    check.editText('0 2 4 1 3\n0 3 1 4 2'),
    check.showGroup('right'),
  );
  await board.step(1);

  const after = await board.reloaded();
  assert.deepEqual(after.columns, [0, 3, 1, 4, 2]);
  assert.equal((await after.tab('search')).model.transport.step, 27);
  assert.match((await after.tab('play')).link, new RegExp(`placed=${row},${col}`));
  assert.deepEqual(play.recipeOf(after.model.slice), RECIPE);
  assert.equal((await after.step(-1)).link, challenge);
  assert.deepEqual((await after.step(-1)).model.queens, []);
});

test('a text is kept up to a million characters, and past that the box says so beforehand', async () => {
  for (const [lines, isKept] of [
    [125_000, true],
    [125_001, false],
  ]) {
    const text = '1 3 0 2\n'.repeat(lines);
    const board = await (await open('mode=check')).act(check.editText(text));
    assert.equal(
      /longer than 1,000,000 characters is lost when you reload/.test(board.words),
      !isKept,
    );
    assert.equal(board.link, 'mode=check&panels=all');
    assert.ok((await board.reloaded()).model.slice.text === (isKept ? text : ''));
  }
});

test('a record in version 2 of the saved format opens whole', async () => {
  const puzzle = { n: 6, pinned: [[0, 1]], blocked: [] };
  const challenge = { recipe: { ...RECIPE, seed: 7 }, puzzleKey: '6 0,1 / ' };
  const history = [
    { puzzle, placed: [], challenge },
    { puzzle, placed: [[1, 3]], challenge },
  ];
  const record = {
    version: 2,
    options: { mode: 'play', labels: 'chess', theme: 'dark', panels: 'all' },
    dialogs: { exportFormat: 'svg', snippetKind: 'script', sharedPanels: ['tree'] },
    modes: {
      solutions: {
        attributes: { n: '8', fundamental: '', solution: '7', show: 'heat' },
        kept: { speed: 5, tool: 'blocked', notation: 'fen' },
      },
      search: {
        attributes: { n: '8', algorithm: 'bitmask', range: '5-9', code: 'cpp', step: '6' },
        kept: { speed: 30, measure: 'placed', bookmarks: { '8 every square': { step: 27 } } },
      },
      play: {
        attributes: { n: '6', pinned: '0,1', placed: '1,3' },
        kept: {
          challenge,
          history,
          index: 1,
          kind: { clues: 'pinned', level: 'medium' },
          tool: 'pinned',
        },
      },
      check: {
        attributes: { n: '8', answer: '1 3 0 2', solution: '1', show: 'missing' },
        kept: { speed: 1 },
      },
    },
  };
  const board = await (await open()).reloaded(JSON.stringify(record));
  // A field that the record lacks has its default.
  record.modes.check.kept.task = {};
  record.modes.play.attributes.hints = 'on';
  record.modes.search.kept.exercises = {};
  const { debug, local } = www.saving.save(codec, (await open()).state).modes;
  Object.assign(record.modes, { debug, local });
  record.modes.play.kept.fields = { sharedPanels: { panels: ['tree'] } };
  assert.deepEqual(JSON.parse(JSON.stringify(www.saving.save(codec, board.state))), {
    version: 3,
    options: record.options,
    modes: JSON.parse(JSON.stringify(record.modes)),
    features: { lessons: {}, export: { format: 'svg' }, share: { kind: 'script' } },
  });
  assert.equal(play.recipeOf(board.model.slice).seed, 7);
  assert.deepEqual((await board.step(-1)).model.queens, [[0, 1]]);
  await board.tab('search');
  assert.equal((await board.act(www.search.chooseAlgorithm('flags'))).model.transport.step, 27);
});

test('a cancelled count in Check can be started again', async () => {
  const board = await open('mode=check');
  const two = [await complete(16), await complete({ n: 16, pinned: [[0, 9]] })];
  board.act(check.editText(JSON.stringify(two)));
  await board.act(board.model.busy.cancel);
  assert.match(board.words, /Count the solutions/);
  assert.equal(board.model.sizes.missing, undefined);
  await board.act(board.model.judged.counting.start);
  assert.equal(board.model.sizes.missing, 14_772_510);
});

test('Play blames the puzzle, and not the move, where no move could help', async () => {
  for (const link of ['n=3&placed=0,0', 'n=6&pinned=0,0&placed=1,2'])
    assert.match((await open(`mode=play&${link}`)).words, /This puzzle has no solution\./);
  assert.match((await open('mode=play&n=4&placed=0,0')).words, /cannot be finished from here/);
  assert.match((await open('mode=play&n=2&pinned=0,0+0,1+1,0')).words, /3 queens; you need only 2/);
});

test('Undo does not lead out of a locked puzzle', async () => {
  const board = await open('mode=play&placed=0,0');
  await board.follow('mode=play&pinned=4,1&locked').act(moves.toggleQueen([0, 0]));
  for (const _ of [1, 2, 3]) await board.step(-1);
  assert.deepEqual(board.model.queens, [[4, 1]]);
});

test('a board that lacks only some queens is called partial', async () => {
  assert.match((await open('mode=check&answer=n = 8%0Ab4 d5')).words, /Partial board/);
});
