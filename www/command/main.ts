#!/usr/bin/env node
// `nqueens check`: grades files as the page does.

import { parseArgs } from 'node:util';
import { ANY_SIZE } from '../engine/answer.js';
import { MAX_LISTED_SIZE, WANTS } from '../engine/generated/constants.js';
import { type Grade, gradeAll, toCsv } from '../engine/grading.js';
import type { Task } from '../engine/wasm.js';
import { commandEnglish as words } from '../locales/command.js';
import { submissionsAt } from './files.js';
import { table } from './table.js';

const EXIT = { allCorrect: 0, someNot: 1, wrongCall: 2 };

const OPTIONS = {
  n: { type: 'string', short: 'n' },
  want: { type: 'string', default: 'all' },
  csv: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

class WrongCall extends Error {}

function parse() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new WrongCall((error as Error).message);
  }
}

function taskOf({ n: size, want: wanted }: { n?: string; want: string }): Task {
  const want = WANTS.find((each) => each === wanted);
  if (!want) throw new WrongCall(words.say('command-bad-want', { value: wanted }));
  const n = size === undefined ? undefined : Number(size);
  if (n !== undefined && !(/^\d+$/.test(size as string) && n >= 1 && n <= MAX_LISTED_SIZE))
    throw new WrongCall(words.say('command-bad-n', { value: `${size}`, max: MAX_LISTED_SIZE }));
  return { ...ANY_SIZE, n, want };
}

function asJson(grades: Grade[]): string {
  const rows = grades.map(({ name, mark, n = null, reason }) => ({
    file: name,
    correct: mark === 'correct',
    verdict: mark,
    n,
    reason: words.sentences(reason),
  }));
  return `${JSON.stringify(rows, null, 2)}\n`;
}

async function run(): Promise<number> {
  const { values, positionals } = parse();
  const [command, ...paths] = positionals;
  if (values.help) {
    console.log(words.say('command-help', { max: MAX_LISTED_SIZE }));
    return EXIT.allCorrect;
  }
  if (command !== 'check') throw new WrongCall(words.say('command-unknown'));
  if (values.csv && values.json) throw new WrongCall(words.say('command-two-formats'));
  const task = taskOf(values);
  const sources = paths.length > 0 || process.stdin.isTTY ? paths : ['-'];
  const files = await submissionsAt(sources);
  if (files.length === 0) throw new WrongCall(words.say('command-no-files'));

  const grades = await gradeAll(files, task, {});
  const write = values.json ? asJson : values.csv ? toCsv : table;
  process.stdout.write(write(grades, words));
  return grades.every(({ mark }) => mark === 'correct') ? EXIT.allCorrect : EXIT.someNot;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());
try {
  process.exitCode = await run();
} catch (error) {
  if (!(error instanceof WrongCall)) throw error;
  console.error(words.say('command-wrong-call', { problem: error.message }));
  process.exitCode = EXIT.wrongCall;
}
