// Recording a student's program, in the page.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { installCppCompiler } from '../../scripts/lib/programs.js';
import { serve } from '../../scripts/lib/serve.js';

/** The usual solution with three sets. */
const SOLVERS = {
  python: `def solveNQueens(n):
    boards, board = [], [["."] * n for _ in range(n)]
    cols, rising, falling = set(), set(), set()
    def place(row):
        if row == n:
            boards.append(["".join(line) for line in board])
            return
        for col in range(n):
            if col in cols or row + col in rising or row - col in falling:
                continue
            board[row][col] = "Q"
            cols.add(col)
            rising.add(row + col)
            falling.add(row - col)
            place(row + 1)
            board[row][col] = "."
            cols.remove(col)
            rising.remove(row + col)
            falling.remove(row - col)
    place(0)
    return boards
`,
  javascript: readFileSync(new URL('../programs/sets.js', import.meta.url), 'utf8'),
  java: readFileSync(new URL('../programs/typed/flags.java', import.meta.url), 'utf8'),
  cpp: readFileSync(new URL('../programs/typed/lambda.cpp', import.meta.url), 'utf8'),
};

const UNDO = / *(rising\.(remove|delete)|sums\.erase|mark\(.*false).*\n/;

/**
 * A script that ends by throwing the ms of one call for n = 8. Within a string, the solver is out of the
 * tracer's sight, and runs untraced in the very same sandbox.
 */
const TIMED = {
  python: (solver, isTraced) => `import time
${isTraced ? solver : `exec(${JSON.stringify(solver)})`}
solve = globals()["solveNQueens"]
start = time.perf_counter()
solve(8, 0)
raise Exception(f"{1000 * (time.perf_counter() - start)} ms")`,
  javascript: (solver, isTraced) => `const solve = ${
    isTraced
      ? `(() => {${solver} return solveNQueens; })()`
      : `new Function(${JSON.stringify(`${solver} return solveNQueens;`)})()`
  };
const start = performance.now();
solve(8, 0);
throw new Error(performance.now() - start + ' ms');`,
};

async function inEditor(browser, measure) {
  const [page, site] = await Promise.all([
    browser.newPage({ viewport: { width: 1366, height: 768 } }),
    serve(0),
  ]);
  await page.goto(`${site.url}#mode=debug`);
  await page.locator('.cm-content').waitFor();
  const result = await measure(page);
  await page.close();
  site.server.close();
  return result;
}

/** The ms until `run()` has its diagnosis. */
const run = (page, code, program) =>
  page.locator('n-queens').evaluate(
    async (board, settings) => {
      const start = performance.now();
      await Object.assign(board, settings).run();
      return performance.now() - start;
    },
    { n: 8, code, program },
  );

export const solverTime = (browser, language, isTraced) =>
  inEditor(browser, async (page) => {
    // With a second parameter it is not an entry point, so the script itself is run.
    const solver = SOLVERS[language].replace('solveNQueens', 'work').replace('(n)', '(n, _)');
    await run(page, language, TIMED[language](solver, isTraced).replaceAll('solveNQueens', 'work'));
    return Number((await page.locator('.diagnosis').innerText()).match(/([\d.]+) ms/)[1]);
  });

/** The mean ms to work out a step: its board, calls, variables and output. */
export const seekTime = (browser, language, shares) =>
  inEditor(browser, async (page) => {
    await run(page, language, SOLVERS[language]);
    const last = Number(await page.getByRole('slider').getAttribute('max'));
    return page.locator('n-queens').evaluate(
      (board, steps) => {
        const start = performance.now();
        for (const step of steps) Object.assign(board, { step }).queens;
        return (performance.now() - start) / steps.length;
      },
      shares.map((share) => Math.floor(share * last)),
    );
  });

/** The ms from Run to the diagnosis in a new page, with the downloads from a local server. */
async function coldRun(page, language, program) {
  if (language !== 'cpp') return run(page, language, program);
  await run(page, language, program).catch(() => {});
  const start = performance.now();
  await page.getByRole('button', { name: 'Download and run' }).click();
  await page.locator('.diagnosis').waitFor();
  return performance.now() - start;
}

/** The diagnosis of a forgotten undo: in a new page, or at the next Run, after an edit. */
export const firstDiagnosis = (browser, language, isWarm) =>
  inEditor(browser, async (page) => {
    const program = SOLVERS[language].replace(UNDO, '');
    const cold = await coldRun(page, language, program);
    return isWarm ? run(page, language, `\n${program}`) : cold;
  });

/** The sum of the renderer processes' peak resident sizes in MB, after a diagnosis. Linux only. */
export const peakMemory = (browser, language) =>
  inEditor(browser, async (page) => {
    await coldRun(page, language, SOLVERS[language].replace(UNDO, ''));
    const { processInfo } = await (await browser.newBrowserCDPSession()).send(
      'SystemInfo.getProcessInfo',
    );
    const peakOf = ({ id }) =>
      readFileSync(`/proc/${id}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    return renderers.reduce((sum, each) => sum + peakOf(each) / 1024, 0);
  });

/** The ms that `g++ -O0` takes to compile and link the C++ solver, with LeetCode's header. */
export function nativeCompileTime() {
  const input = `#include <bits/stdc++.h>\nusing namespace std;\n${SOLVERS.cpp.replace(UNDO, '')}
    int main() { Solution().solveNQueens(8); }`;
  const start = performance.now();
  execFileSync(installCppCompiler(), ['-O0', '-x', 'c++', '-', '-o', '/dev/null'], { input });
  return performance.now() - start;
}
