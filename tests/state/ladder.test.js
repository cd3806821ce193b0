import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import { open, www } from './headless.js';

const { actions, ladder, moves } = www;

async function newcomer(link = '', wins = []) {
  const board = await open(link);
  return board.act(actions.set({ memory: { wins } }), actions.switchMode('play'), ladder.welcome);
}

test('every rung can be won, in order, and the other modes keep their puzzle', async () => {
  const board = await newcomer();
  for (const rung of ladder.LADDER) {
    assert.equal(board.model.level, rung);
    const { puzzle } = board.model.slice;
    const all = naiveSolutions(puzzle);
    assert.ok(rung.recipe ? all.length === 1 : all.length > 1, ladder.nameOf(rung));
    assert.ok(puzzle.pinned.length <= puzzle.n - 2, 'there is something left to do');
    for (const [row, col] of all[0].entries()) await board.act(moves.toggleQueen([row, col]));
    assert.equal(ladder.winsOf(board.state).at(-1), ladder.nameOf(rung));
    const next = ladder.nextLevel(board.state, rung);
    if (next) await board.act(ladder.openLevel(next));
  }
  assert.equal(ladder.nextLevel(board.state), undefined);
  await board.tab('solutions');
  assert.equal(board.model.total, 92);
});

test('one Undo leads from a challenge back to the rung before', async () => {
  const board = await (await newcomer()).act(moves.toggleQueen([0, 1]));
  await board.act(ladder.openLevel(ladder.LADDER[2]));
  await board.step(-1);
  assert.deepEqual([board.model.level, board.model.queens], [ladder.LADDER[0], [[0, 1]]]);
});

test('only the player wins a rung', async () => {
  const board = await newcomer();
  await board.act(moves.finishBoard);
  await board.set({ placed: '0,2 1,0 2,3 3,1' });
  assert.deepEqual([board.model.isSolved, ladder.winsOf(board.state)], [true, []]);
});

test('the ladder opens on the first rung not won, and not over a chosen puzzle or a game', async () => {
  const sizeAfter = async (...args) => (await newcomer(...args)).model.slice.puzzle.n;
  assert.equal(await sizeAfter('n=8&solution=47', ['4', '6']), 5);
  assert.equal(await sizeAfter('n=6'), 6);
  assert.equal(await sizeAfter('pinned=0,0'), 8);
  assert.equal(await sizeAfter('mode=play'), 8);
  assert.equal(await sizeAfter('', ladder.LADDER.map(ladder.nameOf)), 8);
});

test('a hint at a dead end says why', async () => {
  const hintAt = async (link) =>
    (await (await open(`mode=play&${link}`)).act(moves.askForHint)).words;
  assert.match(await hintAt('n=4&placed=0,0+1,2'), /Row 2 has no safe square\. Remove the queen/);
  assert.match(
    await hintAt('n=4&placed=0,0+1,3'),
    /faded queen is forced, and leaves no safe square in row 3/,
  );
  assert.match(
    await hintAt('n=6&placed=0,0'),
    /Each of the 4 safe squares in row 1 leads to a dead/,
  );
});
