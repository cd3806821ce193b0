import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

for (const page of ['README.md', 'docs/api.md']) {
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
