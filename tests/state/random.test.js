// Any sequence of actions leaves a state that is right, and that survives encoding and reopening.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isFundamental, naiveSolutions } from '../api/oracle.js';
import { ALGORITHMS, naiveTrace } from '../api/trace-oracle.js';
import { Board, open, www } from './headless.js';

const { actions, check, codec, debug, local, MODES, moves, play, search, solutions } = www;
const TEXTS = [
  '',
  '1 3 0 2',
  '0 2 4 1 3\n0 1 2 3 4\n0 2 4 1 3',
  'Q..\n.Q',
  '.*..\n....\n....\n....',
  'n = 6\nb4',
];

const SOURCES = [
  '',
  'x',
  'def solve(n):\n  pass',
  'const solve = (n) => n;',
  'place 0 0\nplace 1 2',
];

const pick = (choices, number) => choices[number % choices.length];
const squareOf = ({ model }, number) => {
  const { n } = model.slice.puzzle;
  return [number % n, Math.floor(number / n) % n];
};

/** Each takes the board and a number to choose by, and gives an action or nothing. */
const EVERYWHERE = [
  (_, number) => actions.switchMode(pick(Object.keys(MODES), number)),
  (_, number) => actions.switchMode(pick(Object.keys(MODES), number)),
  ({ store }, number) => (store.mode.resize ?? actions.resize)(pick([1, 3, 4, 5, 6, 7], number)),
  ({ model }) => model.navigation.move(1),
  ({ model }) => model.navigation.move(-1),
  ({ model }, number) => pick([model.navigation.toFirst, model.navigation.toLast], number),
  ({ model: { transport } }, number) => transport?.has(number % 40) && transport.goTo(number % 40),
  ({ state }, number) =>
    actions.setSwitch(pick(MODES[state.mode].switches, number), number % 5 > 0),
  (_, number) =>
    codec.decode(
      new Map([
        pick(
          [
            ['labels', 'chess'],
            ['theme', 'dark'],
            ['range', '3-30'],
            ['n', '5'],
            ['pinned', 'b2'],
          ],
          number,
        ),
      ]),
    ),
];

const BY_MODE = {
  solutions: [
    (board, number) =>
      solutions.toggleClue(number % 3 ? 'pinned' : 'blocked', squareOf(board, number)),
    (_, number) => solutions.edit({ tool: pick(['pinned', 'blocked'], number) }),
    (_, number) => solutions.setFundamental(number % 2 > 0),
  ],
  search: [
    (_, number) => search.chooseAlgorithm(pick(ALGORITHMS, number)),
    ({ model }, number) =>
      model.transport.goToGoal(pick(['nextBacktrack', 'nextSolution'], number)),
    (_, number) => search.edit({ code: pick(['cpp', 'python'], number), measure: 'tried' }),
    (board, number) => board.model.prediction?.guess(squareOf(board, number)),
    ({ model }) => search.setGiven(!model.slice.show.includes('given')),
  ],
  play: [
    (board, number) => moves.toggleQueen(squareOf(board, number)),
    (board, number) => moves.toggleQueen(squareOf(board, number)),
    (board, number) => moves.toggleClue(squareOf(board, number)),
    (board, number) => moves.toggleCross(squareOf(board, number)),
    (_, number) => play.edit({ hints: pick(play.HINTS, number) }),
    ({ model }) => model.slice.hints !== 'off' && moves.finishBoard,
    ({ model }, seed) =>
      model.slice.puzzle.n >= 4 &&
      moves.orderChallenge({ clues: pick(['pinned', 'blocked'], seed), level: 'easy', seed }),
  ],
  local: [
    (_, number) =>
      local.choose({
        method: pick(['hill-climbing', 'annealing', 'genetic', 'min-conflicts'], number),
        limit: 30,
      }),
    (_, number) => local.choose({ sideways: number % 3, restarts: number % 2, cooling: 0.9995 }),
    ({ model }) => local.newStart(model.slice),
    ({ model: { slice } }, number) =>
      local.choose({ start: Array(slice.puzzle.n).fill(number % slice.puzzle.n) }),
  ],
  debug: [
    (_, number) => debug.typeProgram(pick(SOURCES, number), number % 2 > 0),
    (_, number) => debug.replaceProgram(pick(SOURCES, number)),
    (_, number) => debug.chooseLanguage(pick(['python', 'javascript', 'log'], number)),
    () => debug.undoReplacing,
  ],
  check: [
    (_, number) => check.editText(pick(TEXTS, number)),
    (_, number) => check.editText(pick(TEXTS, number)),
    (_, number) => check.showGroup(pick(check.GROUPS, number)),
    ({ state, model: { answer, queens, index } }, number) =>
      answer &&
      actions.handOver(state, MODES, pick(['play', 'solutions'], number), {
        puzzle: answer.puzzle,
        queens,
        index,
      }),
  ],
};

function assertRight({ state, model }) {
  const { slice, transport, queens } = model;
  if (state.mode === 'solutions') {
    const all = naiveSolutions(slice.puzzle).filter(
      (each) => !slice.fundamental || isFundamental(each),
    );
    assert.deepEqual(
      [transport.current?.frame, model.total],
      [all[transport.step - 1], all.length],
    );
  } else if (state.mode === 'search') {
    const puzzle = slice.show.includes('given') ? slice.puzzle : slice.puzzle.n;
    const { snapshots } = naiveTrace(puzzle, slice.algorithm);
    const hasStopped = slice.show.includes('first') && model.snapshot.solutions > 0;
    const step = hasStopped ? snapshots.findIndex((each) => each.solutions > 0) : transport.step;
    assert.deepEqual(queens, snapshots[step].queens);
  }
}

function onShow({ state, model, link }) {
  // Without an answer Check shows an empty board, whose size its link does not hold.
  const hasBoard = state.mode !== 'check' || model.answer;
  return { link, queens: model.queens, board: hasBoard && model.picture.board };
}

/** All the words too, but for notices and for what was said about the latest move. */
async function inFull(board, mode) {
  await board.act(actions.switchMode(mode), play.edit({ refusal: undefined, hintStep: 0 }));
  const { navigation } = board.model;
  return {
    ...onShow(board),
    words: board.words,
    canStep: [navigation.canStep(-1), navigation.canStep(1)],
  };
}

const choices = fc.array(fc.tuple(fc.nat(), fc.nat(9999)), { maxLength: 30, size: 'max' });

test('any sequence of actions survives a link, attributes and a reload', async () => {
  const property = fc.asyncProperty(choices, async (sequence) => {
    const board = await open('n=6');
    for (const [which, number] of sequence) {
      const action = pick([...EVERYWHERE, ...BY_MODE[board.state.mode]], which)(board, number);
      if (action) await board.act(action);
      assertRight(board);
      assert.deepEqual(structuredClone(board.state), board.state, 'the state is plain data');
      assert.deepEqual(onShow(await open(codec.link(board.state))), onShow(board));
    }

    const attributes = [...codec.types.keys()].map((name) => [
      name,
      codec.encode(board.state, name),
    ]);
    const copy = await new Board().set(
      Object.fromEntries(attributes.filter(([, text]) => text !== undefined)),
    );
    assert.deepEqual(onShow(copy), onShow(board));

    const before = [];
    for (const mode of Object.keys(MODES)) before.push(await inFull(board, mode));
    const reloaded = await board.reloaded();
    for (const [at, mode] of Object.keys(MODES).entries())
      assert.deepEqual(await inFull(reloaded, mode), before[at]);
  });
  await fc.assert(property, { seed: 51, numRuns: 100 });
});
