// Running other programs. Like everything that the set-up loads, it needs no npm package.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Progress goes to stderr, because `npm pack --json` owns stdout while it builds.
 * @param {string} message
 */
export function say(message) {
  console.error(`› ${message}`);
}

/** An expected failure, whose message is enough without a stack trace. */
class Failure extends Error {}

// A monitor, unlike a handler, leaves every other error to Node and its test runner.
process.on('uncaughtExceptionMonitor', (error) => {
  if (!(error instanceof Failure)) return;
  console.error(`\n${error.message}`);
  process.exit(1);
});

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  throw new Failure(message);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  if (!succeeds(command, args, options)) fail(`This failed: ${command} ${args.join(' ')}`);
}

/**
 * Like `run`, but does not block, so that other programs can run at the same time.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runAsync(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  const [status] = await once(child, 'close');
  if (status !== 0) fail(`This failed: ${command} ${args.join(' ')}`);
}

/**
 * Runs a Node program from an installed package.
 * @param {string} path
 * @param {string[]} args
 */
export function runTool(path, args) {
  run(process.execPath, [join(root, 'node_modules', path), ...args]);
}

/**
 * What a command prints, or undefined if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: 'utf8', maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((dir) => join(dir, name + suffix))).find(isProgram);
}
