#!/usr/bin/env node
// The `nqueens` command: `check` grades files as the page does, and `test` grades a command's output.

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
import { testCommand } from './testing.js';

const EXIT = { allCorrect: 0, notAllCorrect: 1, usageError: 2 };

const SECONDS = { usual: 10, max: 3600 };

const OPTIONS = {
  n: { type: 'string', short: 'n' },
  want: { type: 'string' },
  problem: { type: 'string' },
  input: { type: 'string' },
  timeout: { type: 'string' },
  csv: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

class UsageError extends Error {}

function parse() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true, tokens: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

type Arguments = ReturnType<typeof parse>;

function sizeOf(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  const n = Number(value);
  if (/^\s*\d+\s*$/.test(value) && n >= 1 && n <= MAX_LISTED_SIZE) return n;
  const wrong = { option, value: shortened(value), max: MAX_LISTED_SIZE };
  throw new UsageError(words.say('command-bad-n', wrong));
}

async function taskOf(values: Arguments['values']): Promise<Task> {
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

async function checkFiles(paths: string[], task: Task): Promise<Grade[]> {
  const files = await submissionsAt(paths.length > 0 || process.stdin.isTTY ? paths : ['-']);
  if (files.length === 0) throw new UsageError(words.say('command-no-files'));
  return gradeAll(files, task, {});
}

async function test({ values, positionals, tokens }: Arguments, task: Task): Promise<Grade[]> {
  const start = tokens.findIndex(({ kind }) => kind === 'option-terminator');
  const command = positionals.slice(1);
  // Without `--`, the command's own options could be taken for ours.
  if (!command[0] || start < 0 || command.length !== tokens.length - start - 1)
    throw new UsageError(words.say('command-no-command'));
  const { timeout: value = `${SECONDS.usual}` } = values;
  const seconds = Number(value);
  if (!(seconds > 0 && seconds <= SECONDS.max))
    throw new UsageError(
      words.say('command-bad-timeout', { value: shortened(value), max: SECONDS.max }),
    );
  return testCommand(command, task, seconds).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall?.startsWith('spawn')) throw error;
    const about = { program: command[0] ?? '', code: error.code ?? '' };
    throw new UsageError(words.say('command-cannot-start', about));
  });
}

async function run(): Promise<number> {
  const parsed = parse();
  const { values, positionals } = parsed;
  const [command, ...paths] = positionals;
  if (values.help) {
    console.log(
      words.say('command-help', {
        max: MAX_LISTED_SIZE,
        seconds: SECONDS.usual,
        ids: { or: PROBLEMS.map(({ id }) => id) },
      }),
    );
    return EXIT.allCorrect;
  }
  if (command !== 'check' && command !== 'test') throw new UsageError(words.say('command-unknown'));
  if (values.csv && values.json) throw new UsageError(words.say('command-two-formats'));
  const task = await taskOf(values);
  const grades = await (command === 'test' ? test(parsed, task) : checkFiles(paths, task));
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
