import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run, say } from './run.js';

/** Ends a test that hangs. The slowest one builds the whole package from nothing. */
const HANG_MS = 900_000;

export const ONE_FILE_AT_A_TIME = '--test-concurrency=1';

/** @param {string} name a folder of tests/, or one of its files without the ending, as in `api/tasks` */
export function testFiles(name) {
  const path = join('tests', name);
  if (existsSync(join(root, `${path}.test.js`))) return [`${path}.test.js`];
  const files =
    /^[\w-]+$/.test(name) && existsSync(join(root, path)) ? readdirSync(join(root, path)) : [];
  return files.filter((file) => file.endsWith('.test.js')).map((file) => join(path, file));
}

/**
 * Runs the test files of some folders of tests/, together so that no core waits for a folder's last file.
 * @param {string[]} suites
 * @param {string[]} flags for `node --test`
 */
export function runSuites(suites, ...flags) {
  say(`Tests in ${suites.map((suite) => `tests/${suite}`).join(', ')}`);
  const files = suites.flatMap(testFiles);
  const options = ['--test', '--test-reporter=spec', `--test-timeout=${HANG_MS}`, ...flags];
  // Node would leave one core free, which on two cores is half of them.
  if (!flags.includes(ONE_FILE_AT_A_TIME))
    options.push(`--test-concurrency=${availableParallelism()}`);
  run(process.execPath, [...options, ...files], { stdio: 'inherit' });
}
