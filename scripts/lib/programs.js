// Programs that only the tests need.

import { fail, findProgram, say, succeeds } from './run.js';

/** The command that runs apt-get, if that needs no password. */
export function aptCommand() {
  if (!findProgram(['apt-get'])) return undefined;
  if (process.getuid?.() === 0) return ['apt-get'];
  return succeeds('sudo', ['-n', 'true']) ? ['sudo', '-n', '-E', 'apt-get'] : undefined;
}

/**
 * Installs a Debian package, where that needs no password.
 * @param {string} name
 * @param {string[]} flags
 */
export function tryApt(name, ...flags) {
  const [program, ...args] = aptCommand() ?? [];
  if (!program) return;
  say(`Installing the system package ${name}, with ${[program, ...args].join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  succeeds(program, [...args, 'update', '-qq'], { env });
  succeeds(program, [...args, 'install', '-y', '-qq', ...flags, name], { env });
}

/**
 * The path of the first of these programs. If there is none, a Debian package is installed.
 * @param {[string, ...string[]]} names
 * @param {string} debianPackage
 * @param {string[]} flags for apt
 */
function installProgram(names, debianPackage = names[0], ...flags) {
  if (!findProgram(names)) tryApt(debianPackage, ...flags);
  return findProgram(names) ?? fail(`The tests need ${names.join(' or ')}.`);
}

export const installPython = () => installProgram(['python3', 'python']);
export const installCppCompiler = () => installProgram(['g++', 'clang++']);

/** pdfLaTeX with TikZ and Beamer. */
export const installLatex = () =>
  installProgram(['pdflatex'], 'texlive-pictures', '--no-install-recommends');

/** A machine may have `java` without a compiler, so it is `javac` that shows a JDK. */
export const installJdk = () => installProgram(['javac'], 'default-jdk-headless');
