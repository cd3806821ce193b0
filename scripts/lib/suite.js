import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run, say } from './run.js';

/** Ends a test that hangs. The slowest one builds the whole package from nothing. */
const HANG_MS = 900_000;

/** The folders of tests/ that `npm test` runs. `npm run test:full` runs the others. */
export const EVERYDAY_SUITES = ['verdicts', 'state', 'api', 'journeys'];

/** Packing rebuilds dist/, which other tests read, and the rest start heavy programs. */
const ONE_FILE_AT_A_TIME = /^(install|hosts|firefox-webkit)/;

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
 */
export function runSuites(suites) {
  say(`Tests in ${suites.map((suite) => `tests/${suite}`).join(', ')}`);
  // By default Node would leave one core free, which on two cores is half of them.
  const isSerial = suites.some((suite) => ONE_FILE_AT_A_TIME.test(suite));
  const concurrency = `--test-concurrency=${isSerial ? 1 : availableParallelism()}`;
  const options = ['--test', '--test-reporter=spec', `--test-timeout=${HANG_MS}`, concurrency];
  run(process.execPath, [...options, ...suites.flatMap(testFiles)], { stdio: 'inherit' });
}
