import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { root } from '../../scripts/lib/run.js';

/** The packages that Node must find before a script's first line can run. */
async function packagesOf(script) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [script],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const reached = new Set([script]);
  for (const file of reached)
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind === 'import-statement') reached.add(path);
  return [...reached].filter((path) => !(path in metafile.inputs || path.startsWith('node:')));
}

for (const name of readdirSync(join(root, 'scripts')).filter((name) => name.endsWith('.js'))) {
  test(`${name} starts in a fresh clone, before any package is installed`, async () => {
    assert.deepEqual(await packagesOf(`scripts/${name}`), []);
  });
}
