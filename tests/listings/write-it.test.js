// The write-it lesson's code, run by real interpreters and compilers.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { installPython } from '../../scripts/lib/programs.js';
import { asRows, naiveSolutions } from '../api/oracle.js';
import { compileNatively } from '../programs/compilers.js';
import { www } from '../state/headless.js';
import { endThreads, examine } from '../verdicts/harness.js';

const { excerptOf, gapOf, LESSON_LISTINGS, writeIt } = www;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

after(endThreads);

const textOf = ({ tokens }) => tokens.map((token) => [token].flat().at(-1)).join('');
const sourceOf = (name) => LESSON_LISTINGS[name].map(textOf).join('');
const printed = (...[command, ...args]) => JSON.parse(execFileSync(command, args));
const python = (source) => printed(installPython(), '-c', `import json\n${source}`);
const expected = SIZES.map((n) => naiveSolutions(n).map((columns) => asRows(columns)));

function solveNatively(t, language, source) {
  const { run, error } = compileNatively(t, { language, source });
  assert.equal(error, undefined);
  const boardsIn = ({ output }) => output.split('\n\n').slice(0, -1);
  return SIZES.map((n) => boardsIn(run(n)).map((board) => board.split('\n')));
}

const pythonAnswers = (source) =>
  python(`${source}\nprint(json.dumps([Solution().solveNQueens(n) for n in [${SIZES}]]))`);

const SOLVERS = {
  python: (_, source) => pythonAnswers(source),
  javascript: (_, source) =>
    printed(process.execPath, '-p', `${source}; JSON.stringify([${SIZES}].map(solveNQueens))`),
  java: (t, source) => solveNatively(t, 'java', source),
  cpp: (t, source) => solveNatively(t, 'cpp', source),
};

for (const name of ['solution', 'flags'])
  for (const [language, solve] of Object.entries(SOLVERS))
    test(`${name} in ${language} is right for n from 1 to 9, and passes leetcode-51`, async (t) => {
      const source = sourceOf(`${name} ${language}`);
      assert.deepEqual(solve(t, source), expected);
      const { outcome, warning, speed } = await examine({
        source,
        language,
        problem: 'leetcode-51',
      });
      assert.deepEqual([outcome, warning], ['correct', undefined]);
      assert.equal(speed.trend.isGrowing, name === 'solution');
    });

/** The code that the lesson shows for a gap, with a choice in it. */
function shown(gap, choice = writeIt.RIGHT[gap]) {
  const filled = (line) =>
    gapOf(line) === gap
      ? textOf(line).replace(/\S.*/, writeIt.GAPS[gap][choice].python)
      : textOf(line);
  return excerptOf(gap).map(filled).join('');
}

/** Runs Python line by line, and notes each change of the board. */
const PYTHON_RUN = `
import sys
n, solutions, frames, error, rejected = 4, [], [[]], None, []
squares = [[row, col] for row in range(n) for col in range(n)]
def note(*_):
    queens = [[r, c] for r, c in squares if "board" in globals() and board[r][c] == "Q"]
    if queens != frames[-1]: frames.append(queens)
    return note
try:
    sys.settrace(note)
    exec(SOURCE)
except Exception as thrown:
    error = type(thrown).__name__
sys.settrace(None)
solutions = [["".join(cells) for cells in saved] for saved in solutions]
print(json.dumps(dict(frames=frames, solutions=solutions, error=error, rejected=rejected)))
`;

for (const [gap, choices] of Object.entries(writeIt.GAPS))
  test(`${gap}: each choice changes the board exactly as it does in Python`, () => {
    assert.equal(
      shown(gap).trim(),
      excerptOf(gap).map(textOf).join('').replace(`  # ${gap}`, '').trim(),
    );
    for (const choice of choices.keys()) {
      const firstQueen = 'board[0][1] = "Q"\n';
      const source = {
        board: [shown(gap, choice), firstQueen],
        attackers: [
          shown('board'),
          shown(gap, choice),
          firstQueen,
          'rejected = [s for s in squares if not safe(*s)]',
        ],
      }[gap] ?? [shown('board'), shown('attackers'), shown(gap, choice), 'place(0)'];
      const real = python(PYTHON_RUN.replace('SOURCE', JSON.stringify(source.join(''))));
      const { frames, solutions, error = null } = writeIt.runProgram(gap, choice);
      const isNew = (queens, at, all) => at === 0 || `${queens}` !== `${all[at - 1]}`;
      const boards = frames.map(({ queens }) => queens).filter(isNew);
      assert.deepEqual(
        { frames: boards, solutions, error, rejected: frames.at(-1).rejected },
        real,
      );
    }
  });

test('only the right choices reach and return both solutions', () => {
  for (const choice of [0, 1, 2]) {
    const { fullBoards } = writeIt.runProgram('undo', choice);
    assert.equal(fullBoards === 2, choice === writeIt.RIGHT.undo);
    const { solutions } = writeIt.runProgram('save', choice);
    assert.equal(`${solutions}` === `${expected[3]}`, choice === writeIt.RIGHT.save);
  }
});
