import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'nqueens-wasm';

for (const page of ['README.md', 'docs/api.md', 'docs/local-search.md']) {
  test(`the samples in ${page} give what their comments say`, async () => {
    const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
    const samples = [...text.matchAll(/```js\r?\n(.*?)```/gs)].map(([, sample]) => sample);
    assert.ok(samples.length > 0);
    for (const sample of samples) {
      const checked = sample
        .replace("'nqueens-wasm'", `'${import.meta.resolve('nqueens-wasm')}'`)
        .replace(/^(.+); \/\/ (.+)$/gm, 'assert.deepEqual($1, $2);');
      const source = `import assert from 'node:assert/strict'; ${checked}`;
      await import(`data:text/javascript,${encodeURIComponent(source)}`);
    }
  });
}

test('the examples in docs/notations.md are all one board', () => {
  const text = readFileSync(new URL('../../docs/notations.md', import.meta.url), 'utf8');
  const examples = Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code).filter((code) =>
    /\d.*\d|Q.*Q/.test(code),
  );
  assert.ok(examples.length > 15);
  for (const example of examples)
    assert.deepEqual(parse(example).boards, [[...[1, 3, 0, 2].entries()]], example);
});
