import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naiveSolutions } from '../api/oracle.js';
import { open, www } from './headless.js';

const { actions, play } = www;
const EIGHT = naiveSolutions(8);

test('a link says all: playing stops, and so does setting up', async () => {
  const board = await open('mode=play');
  await board.act(play.edit({ isSettingUp: true }), actions.setSwitch('attacks', true));
  await board.tab('search');
  board.store.dispatch(board.model.player.start);
  board.follow('n=6&mode=search');
  assert.deepEqual(
    [board.state.playback, board.link],
    ['paused', 'n=6&mode=search&algorithm=flags&step=0&panels=all'],
  );
  await board.follow('mode=play').settled();
  assert.equal(board.words.includes('Choose a square to place a queen'), true);
  assert.equal(board.link, 'n=8&mode=play&panels=all');
});

test("a link leaves the other modes' work alone", async () => {
  const board = await open('mode=check&answer=1 3 0 2');
  board.follow('n=5&mode=play&placed=0,0').follow('solution=47');
  assert.deepEqual((await board.tab('check')).columns, [1, 3, 0, 2]);
  assert.equal((await board.tab('play')).link, 'n=5&mode=play&placed=0,0&panels=all');
});

test('a dismissed notice stays away, and no link holds the bad value', async () => {
  const board = await (await open()).set({ theme: 'blue' });
  assert.match(board.words, /theme must be auto, light or dark, not “blue”\. Using auto instead\./);
  assert.equal(board.link, 'n=8&solution=1&panels=all');
  await board.act(actions.dismissNotices);
  await board.set({ labels: 'chess' });
  assert.doesNotMatch((await board.tab('search')).words, /blue/);
});

test('a bad link gives a message and a working board', async () => {
  for (const [link, message, index] of [
    ['n=33', /n must be a whole number from 1 to 32, not “33”/, 0],
    ['n=8.5&solution=3', /“8.5”/, 2],
    ['solution=93', /no solution 93/, 91],
    ['solution=-93', /no solution −93/, 0],
    ['solution=0', /solution must be/, 0],
    ['solution=99999999999999999999', /solution must be/, 0],
    ['pinned=9,9+x', /pinned: “9,9” is off the 8×8 board. It and 1 more/, 0],
    [`blocked=${'x'.repeat(99)}`, /blocked: “x{24}…” is not a square.* It is ignored/, 0],
    [
      'mode=x&labels=y&theme=z&panels=w&show=v',
      /mode must.*labels must.*theme must.*panels must.*show must/,
      0,
    ],
  ]) {
    const board = await open(link);
    assert.match(board.words, message);
    assert.deepEqual(board.columns, EIGHT[index], link);
    const by = index === 91 ? -1 : 1;
    assert.deepEqual((await board.step(by)).columns, EIGHT[index + by], link);
  }
});

test('a number past a published total is missed without a count', async () => {
  const board = await open('n=17&solution=95815105');
  assert.match(
    board.words,
    /There is no solution 95,815,105: the 17×17 board has only 95,815,104\./,
  );
  assert.equal(board.model.transport.step, -1);
});

test('a text that is too long once it is encoded stays out of the link', async () => {
  const board = await (await open('mode=check')).set({ answer: '□♛□□\n'.repeat(2000) });
  assert.equal(board.link, 'mode=check&panels=all');
});

test('a huge list of squares is refused', async () => {
  assert.match(
    (await open(`pinned=${'0,0 '.repeat(250_000)}`)).words,
    /pinned is longer than the limit of 100,000/,
  );
});
