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

/** By kind: what must hold of the outcome, and of the queens that are shown at the fault. */
const EVIDENCE = {
  error: ({ error, line, program }) =>
    program.language === 'python'
      ? error.match(/(?<="program", line )\d+/g).at(-1) === `${line}`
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
  'not-undone': ({ blames }) => blames,
  'not-copied': ({ boards, program }) =>
    boards.length > 0 && program.source.split('\n')[program.line - 1].includes('append'),
  format: ({ isMisformatted, missing }) => isMisformatted && missing.length === 0,
  other: () => true,
};

/** `n` and `queens` are the element's after the run. */
export function assertTrue(program, { correct, fault, n, queens }) {
  if (correct) {
    for (const size of program.size ? [program.size] : [4, 5, 6])
      assert.ok(judge(program, size).isRight, `${program.name} is wrong for n = ${size}`);
    return;
  }
  const outcome = judge(program, n);
  assert.ok(!outcome.isRight, `${program.name} is right for n = ${n}`);
  if (!fault) return;
  const { kind, line, variable = '' } = fault;
  const blames = program.source.split('\n')[line - 1]?.includes(variable);
  const facts = { ...outcome, program, n, queens, line, blames };
  assert.ok(EVIDENCE[kind]?.(facts), `${program.name} is not ${kind} for n = ${n}`);
}
