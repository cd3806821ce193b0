import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { www } from './headless.js';

const { english, Words } = www;
const WWW = new URL('../../www/', import.meta.url);
const files = (pattern) =>
  readdirSync(WWW, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [path, readFileSync(new URL(path, WWW), 'utf8')]);

test('numbers are grouped, exact past 2^53, and choose their plural', () => {
  assert.equal(english.number(-1234), '−1,234');
  assert.equal(english.number(234_907_967_154_122_528n), '234,907,967,154,122,528');
  assert.deepEqual(
    [0, 1, 1000].map((count) => english.say('play-remaining', { count })),
    ['No solution remains', '1 solution remains', '1,000 solutions remain'],
  );
  assert.equal(english.say('time-left', { unit: 'minute', count: 3 }), 'about 3 minutes left');
});

test("another catalogue brings its language's own order, numbers, plurals and lists", () => {
  const source = `
number = { $value }
play-lift = { $places }: { $count ->
    [one] { $count } hetman
    [few] { $count } hetmany
   *[other] { $count } hetmanów
  }`;
  const polish = new Words({ locale: 'pl', files: [source] });
  const places = { and: ['a1', 'b2'] };
  assert.deepEqual(
    [1, 22, 25_000].map((count) => polish.say('play-lift', { count, places })),
    ['a1 i b2: 1 hetman', 'a1 i b2: 22 hetmany', 'a1 i b2: 25\u00a0000 hetmanów'],
  );
});

test('no template has words of its own', () => {
  for (const [path, source] of files(/^(ui|modes|element).*\.ts$/)) {
    const words = source.match(
      /(?<![=/])>\s*[A-Z][a-z]+[^<>{}()]*<\/|(aria-label|title|placeholder)="\w/,
    );
    assert.equal(words?.[0], undefined, path);
  }
});

test('style sheets name no physical side', () => {
  const physical =
    /^\s*((margin|padding|border)-)?(left|right|top|bottom)\b.*:|text-align.*(left|right)/m;
  for (const [path, source] of files(/\.css$/))
    assert.equal(source.match(physical)?.[0], undefined, path);
});
