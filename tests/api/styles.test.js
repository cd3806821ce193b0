import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { check, parse } from 'nqueens-wasm';
import { naiveSolutions, seededRandom } from './oracle.js';
import { stylist } from './styles.js';

const ROUNDS = Number(process.env.ROUNDS ?? 4000);
const SOLUTIONS = [4, 5, 6, 7, 8, 9, 11].map((n) => naiveSolutions(n));

/** Saying that a line was left out refuses a verdict, and so counts as a refusal. */
function outcomeOf(text, boards) {
  try {
    const parsed = parse(text);
    if (/left out/.test(parsed.reading)) return { kind: 'refused', said: parsed.reading };
    const expected = boards.map((board) => [...board.entries()]);
    const isRight = parsed.n === boards[0].length && isDeepStrictEqual(parsed.boards, expected);
    return { kind: isRight ? 'right' : 'misread', said: parsed.reading };
  } catch (error) {
    assert.ok(error instanceof RangeError, text);
    return { kind: 'refused', said: error.message };
  }
}

const shortest = (texts) =>
  texts
    .sort((a, b) => a.length - b.length)
    .slice(0, 12)
    .join('\n━━━\n');

function assertNeverMisread(t, seed, change) {
  const random = seededRandom(seed);
  const print = stylist(random);
  const outcomes = { right: [], refused: [], misread: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const all = SOLUTIONS[random(SOLUTIONS.length)];
    const boards = Array.from({ length: 1 + random(4) }, () =>
      change(all[random(all.length)], random),
    );
    const { text } = print(boards);
    const { kind, said } = outcomeOf(text, boards);
    outcomes[kind].push(`${text}\n→ ${said}`);
  }
  const { right, refused, misread } = outcomes;
  t.diagnostic(`${right.length} right, ${refused.length} refused, ${misread.length} misread`);
  assert.ok(misread.length === 0, shortest(misread));
  assert.ok(right.length >= 0.95 * ROUNDS, shortest(refused));
}

test('solutions in random styles amid random prose are read right or refused', (t) =>
  assertNeverMisread(t, 13, (solution) => solution));

test('so are wrong boards', (t) =>
  assertNeverMisread(t, 14, (solution, random) => {
    const board = [...solution];
    const [one, other] = [random(board.length), random(board.length)];
    [board[one], board[other]] = [board[other], board[one]];
    // With the first and the last column in use, the text still shows what it counts from.
    if (board[one] > 0 && board[one] < board.length - 1) board[one] = random(board.length);
    return board;
  }));

test('an answer with a wrong board that is also mistyped is never correct', () => {
  const random = seededRandom(15);
  const print = stylist(random);
  const passed = [];
  for (let round = 0; round < ROUNDS; round++) {
    const all = SOLUTIONS[random(3)];
    const { text } = print(
      [...all, [...all[0].slice(0, -2), ...all[0].slice(-2).reverse()]],
      (written) => {
        const characters = [...written];
        const at = random(characters.length);
        characters[at] = ['', '?', 'l', '9', `${characters[at]}${characters[at]}`][random(5)];
        return characters.join('');
      },
    );
    if (isCorrect(text)) passed.push(text);
  }
  assert.ok(passed.length === 0, `${passed.length}: ${shortest(passed)}`);
});

function isCorrect(text) {
  try {
    return check(text).correct;
  } catch {
    return false;
  }
}
