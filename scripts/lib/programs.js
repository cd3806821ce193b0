// Programs that only the tests need.

import { fail, findProgram, say, succeeds } from './run.js';

/**
 * Installs a Debian package, where that needs no password.
 * @param {string} name
 */
export function tryApt(name) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  succeeds('apt-get', ['update', '-qq'], { env });
  succeeds('apt-get', ['install', '-y', '-qq', name], { env });
}

/**
 * The path of the first of these programs. If there is none, the first name is installed.
 * @param {[string, ...string[]]} names
 */
function installProgram(names) {
  if (!findProgram(names)) {
    say(`Installing ${names[0]}`);
    tryApt(names[0]);
  }
  return findProgram(names) ?? fail(`The tests run the listings, and need ${names.join(' or ')}.`);
}

export const installPython = () => installProgram(['python3', 'python']);
export const installCppCompiler = () => installProgram(['g++', 'clang++']);
