// `nqueens test`: runs a command on each of a problem's inputs, and grades what it prints.

import {
  MAX_TEXT_BYTES,
  PROBLEM_INPUTS,
  PROBLEMS,
  TESTED_SIZES,
} from '../engine/generated/constants.js';
import { namedProblem } from '../engine/problems.js';
import { type Grade, gradeAll } from '../engine/reader/grading.js';
import type { Task } from '../engine/wasm/types.js';
import { commandEnglish as words } from '../locales/command.js';
import { type Message, message, shortened } from '../locales/words.js';
import { type ChildResult, runChild } from './child.js';

function inputsOf({ input, n, problem }: Task): readonly string[] {
  const given = input ?? n?.toString();
  if (given !== undefined) return [given];
  return PROBLEM_INPUTS[PROBLEMS.findIndex(({ id }) => id === problem)] ?? TESTED_SIZES.map(String);
}

/** Returns why a run cannot be judged. Its cause may be the machine or the command line. */
function whyUnfinished({ exceeded, status, errorOutput }: ChildResult, seconds: number): Message[] {
  if (exceeded === 'time') return [message('command-too-slow', { seconds })];
  if (exceeded) return [message('command-too-much-output', { megabytes: MAX_TEXT_BYTES >> 20 })];
  if (status === 0) return [];
  const line = errorOutput.split('\n').findLast((each) => /error|exception/i.test(each));
  const text = (line ?? errorOutput.trim().split('\n').at(-1) ?? '').trim();
  const ending =
    typeof status === 'number'
      ? message('command-exited', { status })
      : message('command-killed', { signal: status });
  return text ? [ending, message('command-error-text', { text: shortened(text, 200) })] : [ending];
}

async function gradeOutput(name: string, output: string, task: Task): Promise<Grade> {
  const isEmpty = !/\S/.test(output);
  const [grade] = await gradeAll([{ name, read: async () => (isEmpty ? '[]' : output) }], task, {});
  // Printing nothing is right if there is no solution. Otherwise the answer may have gone elsewhere.
  return isEmpty && grade?.outcome !== 'correct'
    ? { name, outcome: 'unjudged', reason: [message('command-no-output')] }
    : (grade as Grade);
}

/** Stops at the first run that exceeds a limit, because the others would probably do so too. */
export async function testCommand(
  command: string[],
  task: Task,
  seconds: number,
): Promise<Grade[]> {
  const inputs = inputsOf(task);
  const takesSize = namedProblem(task.problem)?.takesSize ?? true;
  const grades: Grade[] = [];
  for (const input of inputs) {
    const place = { number: grades.length + 1, count: inputs.length };
    const n = takesSize ? Number(/\d+/.exec(input)) : undefined;
    const name = n ? `n = ${n}` : words.say('command-input', place);
    if (process.stderr.isTTY) process.stderr.write(`${words.say('command-running', place)}\r`);
    const result = await runChild(command, `${n ?? input.trimEnd()}\n`, seconds);
    if (process.stderr.isTTY) process.stderr.clearLine(0);
    const reason = whyUnfinished(result, seconds);
    grades.push(
      reason.length > 0
        ? { name, outcome: 'unjudged', n, reason }
        : await gradeOutput(name, result.output, { ...task, n, input: n ? undefined : input }),
    );
    if (result.exceeded) break;
  }
  return grades;
}
