// Whether a diagnosis is true of what the program does without our tracers.

import assert from 'node:assert/strict';
import { naiveSolutions } from '../api/oracle.js';
import { runNatively } from './native.js';

/** The manual's limit. */
const MAX_OUTPUT = 2e6;

const attacks = ([row, col], [r, c]) =>
  row === r || col === c || Math.abs(row - r) === Math.abs(col - c);
const hasAttack = (queens) =>
  queens.some((queen, at) => queens.slice(0, at).some((other) => attacks(queen, other)));
const solutionsOf = (n) =>
  naiveSolutions(n).map((columns) => columns.map((col, row) => [row, col]));

function judge(program, n) {
  const outcome = runNatively(program, n);
  const { boards = [], count } = outcome;
  const all = solutionsOf(n);
  const missing = all.filter((solution) => !boards.some((board) => `${board}` === `${solution}`));
  const wanted = program.stopsAtFirst ? Math.min(all.length, 1) : all.length;
  const isRight = outcome.boards
    ? boards.length === wanted && all.length - missing.length === wanted && !outcome.isMisformatted
    : count === wanted;
  return { ...outcome, boards, missing, wanted, isRight };
}

const lineOf = (source, line) => source.split('\n')[line - 1] ?? '';
const lastPart = (variable) => variable.split('.').at(-1);

/** By kind: what must hold of the native run, of the mutation, and of the queens at the fault. */
const EVIDENCE = {
  error: ({ error, line, program }) =>
    program.language === 'python'
      ? error?.match(/(?<="program", line )\d+/g).at(-1) === `${line}`
      : error,
  endless: ({ isEndless, output }) => isEndless || output?.length > MAX_OUTPUT,
  attacked: ({ boards, count, wanted, queens, printed = boards }) =>
    hasAttack(queens) && (printed.some(hasAttack) || (count !== undefined && count !== wanted)),
  incomplete: ({ boards, queens, n }) =>
    queens.length < n && boards.some((board) => `${board}` === `${queens}`),
  skipped: ({ missing, count, wanted, queens }) =>
    !(count >= wanted) &&
    missing.some((solution) =>
      queens.every((queen) => solution.some((other) => `${queen}` === `${other}`)),
    ),
  // The mutation has changed what is done to this variable, or has left out a helper that does it.
  'not-undone': ({ original, variable, program }) =>
    original.includes(lastPart(variable)) ||
    [...original.matchAll(/(\w+)\(/g)].some(([, name]) => program.source.includes(`def ${name}(`)),
  'not-copied': ({ original }) => /append|push/.test(original),
  'never-called': ({ original, variable }) => original.includes(variable),
  'same-row': ({ program, line }) => line === program.line,
  'off-board': ({ program, line }) => line === program.line,
  format: ({ isMisformatted, missing }) => isMisformatted && missing.length === 0,
};

/** Whether a mutant is wrong for any small board, in plain CPython or Node. */
export const isWrong = (mutant) =>
  (mutant.size ? [mutant.size] : [4, 5, 6]).some((n) => !judge(mutant, n).isRight);

/** Fails for a false verdict or a false cause, and otherwise says whether a cause was named. */
export function assertTrue(mutant, { outcome, kind, fault, n, queens, runs }) {
  const { name } = mutant;
  if (outcome === 'unjudged') return false;
  if (outcome === 'correct') {
    for (const run of runs.filter((each) => each.n <= 6 || each.n === mutant.size))
      assert.ok(judge(mutant, run.n).isRight, `${name} is wrong for n = ${run.n}`);
    return false;
  }
  const native = judge(mutant, n);
  assert.ok(!native.isRight, `${name} is right for n = ${n}`);
  if (kind === 'other') return false;
  const original = lineOf(mutant.original, mutant.line);
  const facts = { ...native, ...fault, program: mutant, original, n, queens };
  assert.ok(EVIDENCE[kind]?.(facts), `${name} is not ${kind} for n = ${n}`);
  return true;
}
