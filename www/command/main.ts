#!/usr/bin/env node
// `nqueens check`: grades files as the page does.

import { parseArgs } from 'node:util';
import { MAX_LISTED_SIZE, PROBLEMS } from '../engine/generated/constants.js';
import { PROBLEM_IDS, taskFields } from '../engine/problems.js';
import { ANY_SIZE, free, readSync } from '../engine/reader/answer.js';
import { describeError } from '../engine/reader/descriptions.js';
import { type Grade, gradeAll, toCsv } from '../engine/reader/grading.js';
import type { Task } from '../engine/wasm/types.js';
import { commandEnglish as words } from '../locales/command.js';
import { shortened } from '../locales/words.js';
import { inputFrom, submissionsAt } from './files.js';
import { table } from './table.js';

const EXIT = { allCorrect: 0, notAllCorrect: 1, usageError: 2 };

const OPTIONS = {
  n: { type: 'string', short: 'n' },
  want: { type: 'string' },
  problem: { type: 'string' },
  input: { type: 'string' },
  csv: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

class UsageError extends Error {}

function parse() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

type Values = ReturnType<typeof parse>['values'];

function sizeOf(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  const n = Number(value);
  if (/^\s*\d+\s*$/.test(value) && n >= 1 && n <= MAX_LISTED_SIZE) return n;
  const wrong = { option, value: shortened(value), max: MAX_LISTED_SIZE };
  throw new UsageError(words.say('command-bad-n', wrong));
}

async function taskOf(values: Values): Promise<Task> {
  const { want = 'all', problem: id = want } = values;
  if (!taskFields(want).want) throw new UsageError(words.say('command-bad-want', { value: want }));
  const fields = taskFields(id);
  if (!fields.want && !fields.problem)
    throw new UsageError(words.say('command-bad-problem', { value: id, ids: { or: PROBLEM_IDS } }));
  if (values.want && values.problem) throw new UsageError(words.say('command-two-tasks'));
  const input = values.input === undefined ? undefined : await inputFrom(values.input);
  const n = sizeOf('--n', values.n) ?? (fields.problem ? undefined : sizeOf('--input', input));
  const task = { ...ANY_SIZE, ...fields, n, input };
  const probe = readSync('', { task });
  free(probe);
  if (probe.error?.kind === 'badInput')
    throw new UsageError(words.say(...describeError(probe.error, task)));
  return task;
}

function asJson(grades: Grade[]): string {
  const rows = grades.map(({ name, outcome, n = null, reason }) => ({
    file: name,
    correct: outcome === 'correct',
    verdict: outcome,
    n,
    reason: words.sentences(reason),
  }));
  return `${JSON.stringify(rows, null, 2)}\n`;
}

async function run(): Promise<number> {
  const { values, positionals } = parse();
  const [command, ...paths] = positionals;
  if (values.help) {
    console.log(
      words.say('command-help', {
        max: MAX_LISTED_SIZE,
        ids: { or: PROBLEMS.map(({ id }) => id) },
      }),
    );
    return EXIT.allCorrect;
  }
  if (command !== 'check') throw new UsageError(words.say('command-unknown'));
  if (values.csv && values.json) throw new UsageError(words.say('command-two-formats'));
  const task = await taskOf(values);
  const sources = paths.length > 0 || process.stdin.isTTY ? paths : ['-'];
  const files = await submissionsAt(sources);
  if (files.length === 0) throw new UsageError(words.say('command-no-files'));

  const grades = await gradeAll(files, task, {});
  const write = values.json ? asJson : values.csv ? toCsv : table;
  process.stdout.write(write(grades, words));
  return grades.every(({ outcome }) => outcome === 'correct')
    ? EXIT.allCorrect
    : EXIT.notAllCorrect;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());
try {
  process.exitCode = await run();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(words.say('command-wrong-call', { problem: error.message }));
  process.exitCode = EXIT.usageError;
}
