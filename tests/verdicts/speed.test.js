// The explanation of a correct program's speed.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { www } from '../state/headless.js';
import { endThreads, examine } from './harness.js';

after(endThreads);

const textOf = (lines) =>
  lines.flatMap(({ tokens }) => tokens.map((token) => [token].flat().at(-1))).join('');

const SCAN = textOf(www.LESSON_LISTINGS['solution python']);
const FLAGS = `def count(n):
    cols, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)
    def place(row):
        if row == n:
            return 1
        total = 0
        for col in range(n):
            if cols[col] or rising[row + col] or falling[n + row - col]:
                continue
            cols[col] = rising[row + col] = falling[n + row - col] = True
            total += place(row + 1)
            cols[col] = rising[row + col] = falling[n + row - col] = False
        return total
    return place(0)
`;

test('scanning the board costs more for each square as n grows, and flags do not', async () => {
  const scan = (await examine({ source: SCAN, language: 'python' })).speed;
  const flags = (await examine({ source: FLAGS, language: 'python' })).speed;
  assert.deepEqual([scan.trend.isGrowing, flags.trend.isGrowing], [true, false]);
  assert.ok(scan.perSquare > 3 * flags.perSquare);
  assert.ok(scan.trend.atLarger > scan.perSquare);
  assert.ok(Math.abs(flags.perSquare / flags.ours - 1) < 0.5);
});

test('an incorrect program gets no word on its speed', async () => {
  const source = FLAGS.replace(' or rising[row + col]', '');
  const { outcome, speed } = await examine({ source, language: 'python' });
  assert.deepEqual([outcome, speed], ['incorrect', undefined]);
});

test('a program that is stopped on a large board still gets the explanation', async () => {
  const source = textOf(www.LESSON_LISTINGS['solution javascript']);
  const { outcome, doubt, speed } = await examine({ source, language: 'javascript', n: 14 });
  assert.deepEqual([outcome, doubt.kind, speed.trend.isGrowing], ['unjudged', 'limit', true]);
});
