// Runs the programs that the Backtracking mode shows, in every language and variant.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { installCppCompiler, installJdk, installPython } from '../../scripts/lib/programs.js';
import { asRows, naiveSolutions } from '../api/oracle.js';
import { ALGORITHMS, naiveTrace } from '../api/trace-oracle.js';
import { open } from '../state/headless.js';

const scratch = mkdtempSync(join(tmpdir(), 'nqueens-listings-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const output = async (...[command, ...args]) =>
  (await promisify(execFile)(command, args)).stdout.replaceAll('\r', '');

function saved(name, source) {
  const file = join(mkdtempSync(join(scratch, 'run-')), name);
  writeFileSync(file, source);
  return file;
}

const LANGUAGES = {
  python: {
    run: (source) => output(installPython(), saved('queens.py', source)),
    announce: (name, code) => `print("${name}"); ${code}`,
  },
  javascript: {
    run: (source) => output(process.execPath, saved('queens.js', source)),
    announce: (name, code) => `{ console.log('${name}'); ${code} }`,
  },
  cpp: {
    async run(source) {
      const file = saved('queens.cpp', source);
      await output(
        installCppCompiler(),
        '-std=c++17',
        '-Wall',
        '-Werror',
        file,
        '-o',
        `${file}.exe`,
      );
      return output(`${file}.exe`);
    },
    announce: (name, code) => `{ std::cout << "${name}\\n"; ${code} }`,
  },
  java: {
    // Given a source file, `java` compiles it with the JDK's compiler and runs it.
    run: (source) => installJdk() && output('java', saved('Queens.java', source)),
    announce: (name, code) => `{ System.out.println("${name}"); ${code} }`,
  },
};

/** Pins in the first row, in two rows together and in the last, for the rows that are passed over. */
const GIVEN = 'n=9&pinned=0,0+4,1+5,3+8,4&blocked=1,5+2,7&show=given';
const VARIANTS = [
  'n=6&show=',
  'n=6&show=first',
  GIVEN,
  'n=7&pinned=3,2&blocked=0,1&show=given+first',
  'n=7&pinned=3,2&blocked=0,1&show=given+by-columns',
];

const textOf = ({ tokens }) => tokens.map((token) => [token].flat().at(-1)).join('');
const drawn = (queens) => [
  ...asRows(queens.toSorted(([a], [b]) => a - b).map(([, col]) => col)),
  '',
];

/** An indent or a condition, a statement, and the comment that names it. */
const MARKED_LINE =
  /^( *(?:if \(.*\) (?=continue|return))?)(.+?) +(?:#|\/\/) (start|reject|place|revise|remove|solution|found)$/gm;
const MARKED = /^(start|reject|place|revise|remove|solution|found)$/;

/** The models that Next gives, line by line, from the start to the end. */
async function everyLine(link) {
  const board = await open(`mode=search&${link}+lines&panels=code`);
  const models = [board.model];
  while (board.model.navigation.canStep(1)) models.push((await board.step(1)).model);
  return models;
}

/** A debugger's view: each line that `search` and its caller run, with the depth of the stack. */
const PYTHON_TRACER = `
import io, json, sys
from contextlib import redirect_stdout
stops, depth = [], 0
def follow(frame, event, _):
    global depth
    if frame.f_code.co_name != "search":
        return
    if event == "call":
        if depth: stops.append([frame.f_back.f_lineno, depth])
        depth += 1
    stops.append([frame.f_lineno, depth])
    if event == "return":
        depth -= 1
        stops.append([frame.f_back.f_lineno, depth])
    return follow
program = compile(open(sys.argv[1]).read(), "queens.py", "exec")
sys.settrace(follow)
with redirect_stdout(io.StringIO()):
    exec(program, {})
sys.settrace(None)
print(json.dumps(stops))
`;

const withoutRepeats = (stops) => stops.map(String).filter((stop, at, all) => stop !== all[at - 1]);

for (const algorithm of ALGORITHMS) {
  test(`${algorithm}: as it is copied, each listing prints the oracle's solutions in order`, async () => {
    const solutions = naiveTrace(8, algorithm).snapshots.filter(
      ({ event }) => event === 'solution',
    );
    const expected = `${solutions.flatMap(({ queens }) => drawn(queens)).join('\n')}\n`;
    const check = async ([code, { run }]) => {
      const { listing } = (await open(`mode=search&algorithm=${algorithm}&code=${code}`)).model;
      assert.equal(await run(listing.map(textOf).join('')), expected, code);
    };
    await Promise.all(Object.entries(LANGUAGES).map(check));
  });

  for (const variant of VARIANTS) {
    const link = `algorithm=${algorithm}&${variant}`;

    test(`${link}: each listing passes its marked lines as the page does`, async () => {
      const models = await everyLine(link);
      assert.ok(models.some(({ statement }) => statement === 'solution'));
      const expected = models
        .filter(({ statement }) => MARKED.test(statement))
        .flatMap(({ statement, queens }) => [
          statement,
          ...(statement === 'solution' ? drawn(queens) : []),
        ]);
      const statementsOf = (listing) => new Set(listing.flatMap((line) => line.statements ?? []));
      const check = async ([code, { run, announce }]) => {
        const { listing } = (await open(`mode=search&${link}&code=${code}`)).model;
        assert.deepEqual(statementsOf(listing), statementsOf(models[0].listing), code);
        const source = listing.map(textOf).join('');
        const announcing = source.replace(
          MARKED_LINE,
          (_, lead, own, name) => lead + announce(name, own),
        );
        // The page shows the revisions before the first call as part of its start.
        const announced = (await run(announcing)).replace(/^(revise\n)+/, '');
        assert.equal(announced, `${expected.join('\n')}\n`, code);
      };
      await Promise.all(Object.entries(LANGUAGES).map(check));
    });

    test(`${link}: line by line and call by call, the page goes where Python's own tracer does`, async () => {
      const models = await everyLine(link);
      const { listing } = models[0];
      // A statement of several lines is one stop, on its first line.
      const lineOf = (statement) =>
        listing.findIndex((line) => line.statements?.includes(statement));
      const shown = models
        .filter(({ statement }) => !/start|revise/.test(statement))
        .map(({ statement, reasons }) => [lineOf(statement), reasons.calls.length]);

      const file = saved('queens.py', listing.map(textOf).join(''));
      const traced = JSON.parse(await output(installPython(), '-c', PYTHON_TRACER, file))
        .map(([number, depth]) => [lineOf(listing[number - 1].statements?.[0]), depth])
        .filter(([line]) => line >= 0);
      assert.deepEqual(withoutRepeats(shown), withoutRepeats(traced));
    });
  }
}

/** The pseudocode's few constructs, rewritten one for one. Its arrays have no index 0. */
const asPython = (source) =>
  [
    [/ *\/\/.*/g, ''],
    [/−/g, '-'],
    [/(\w+)\[1\.\.(.*)\] ← (\w+)/g, '$1 = dict.fromkeys(range(1, $2 + 1), $3)'],
    [/2n/g, '2 * n'],
    [/print x\[1..n\]/g, 'print(*x.values())'],
    [/(?:procedure|function) (.*)/g, 'def $1:'],
    [/for (\w+) ← 1 to (.*) do/g, 'for $1 in range(1, $2 + 1):'],
    [/ then$/gm, ':'],
    [/^( *if .*)$/gm, (line) => line.replaceAll(' = ', ' == ')],
    [/\|(.*?)\|/g, 'abs($1)'],
    [/←/g, '='],
    [/\b(true|false)\b/g, (word) => word[0].toUpperCase() + word.slice(1)],
  ].reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), source);

for (const algorithm of ['scan', 'flags'])
  test(`${algorithm}: the pseudocode counts from 1, and prints the solutions in order`, async () => {
    const solutions = naiveSolutions(6).map(
      (columns) => `${columns.map((col) => col + 1).join(' ')}\n`,
    );
    for (const [show, count] of [
      ['', 4],
      ['by-columns', 4],
      ['first', 1],
    ]) {
      const link = `n=6&mode=search&algorithm=${algorithm}&code=pseudocode&show=${show}`;
      const source = asPython((await open(link)).model.listing.map(textOf).join(''));
      assert.equal(await LANGUAGES.python.run(source), solutions.slice(0, count).join(''), show);
    }
  });
