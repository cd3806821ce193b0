// Checks the arguments of the package's functions. The wasm bindings would silently turn NaN into
// 0, 8.5 into 8 and 2**32 + 8 into 8. These messages are for programmers, and are not translated.

import {
  MAX_JOINED_ROWS,
  MAX_LISTED_SIZE,
  MAX_SIZE,
  WANTS,
} from '../engine/generated/constants.js';
import { PROBLEM_IDS, taskFields } from '../engine/problems.js';
import type { Square } from '../engine/types.js';
import type { Open, PuzzleData, Task } from '../engine/wasm/types.js';
import { viewerWasm } from '../engine/wasm/viewer.js';
import { shortened } from '../locales/words.js';

const MAX_WORKERS = 64;
/** A result of `parse` can be passed as a puzzle or a task. */
const KEYS_OF_PARSED = ['boards', 'reading'];
const WHY_NO_LARGER =
  '; the largest already takes minutes, and each size after it several times as long';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function describe(value: unknown): string {
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === 'function') return 'a function';
  if (isObject(value)) return 'an object';
  if (typeof value === 'string') return shortened(JSON.stringify(value));
  return shortened(typeof value === 'bigint' ? `${value}n` : String(value));
}

export const mustBe = (name: string, allowed: string, value: unknown): string =>
  `${name} must be ${allowed}, but is ${describe(value)}`;

/** @param advice appended to the error message if the number is above `max` */
function checkWhole(name: string, value: unknown, min: number, max: number, advice = ''): number {
  const message = () => mustBe(name, `a whole number from ${min} to ${max}`, value);
  if (typeof value !== 'number') throw new TypeError(message());
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(message() + (value > max ? advice : ''));
}

export function checkNumber(
  name: string,
  value: unknown,
  { min, max, isWhole }: { min: number; max: number; isWhole: boolean },
): number {
  if (isWhole) return checkWhole(name, value, min, max) + 0;
  if (typeof value === 'number' && value >= min && value <= max) return value + 0;
  const message = mustBe(name, `a number from ${min} to ${max}`, value);
  throw typeof value === 'number' ? new RangeError(message) : new TypeError(message);
}

export const checkIndex = (name: string, value: unknown, max = Number.MAX_SAFE_INTEGER): number =>
  checkWhole(name, value, 0, max) + 0; // Adding 0 turns -0 into 0.

export const checkSize = (
  name: string,
  value: unknown,
  max: number = MAX_SIZE,
  advice = '',
): number => checkWhole(name, value, 1, max, advice);

export const checkCountableSize = (n: unknown): number =>
  checkSize('n', n, MAX_JOINED_ROWS, WHY_NO_LARGER);

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return;
  const quoted = choices.map((choice) => `'${choice}'`);
  const message = mustBe(name, `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`, value);
  throw typeof value === 'string' ? new RangeError(message) : new TypeError(message);
}

export function checkArray(name: string, allowed: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(mustBe(name, allowed, value));
}

/** Throws on an unknown key. Ignoring a misspelled key would silently give the wrong result. */
export function checkKeys(
  name: string,
  value: object,
  known: string[],
  ignored: string[] = [],
): void {
  const key = Object.keys(value).find((each) => ![...known, ...ignored].includes(each));
  if (key !== undefined)
    throw new TypeError(
      `${name} has the unknown key ${describe(key)}; it takes ${known.join(', ')}`,
    );
}

function checkSquares(name: string, value: unknown, n: number): Square[] {
  const pairs = value === undefined ? [] : checkArray(name, 'an array of [row, col] pairs', value);
  return Array.from(pairs, (pair, index) => {
    const entry = `${name}[${index}]`;
    if (!Array.isArray(pair) || pair.length !== 2)
      throw new TypeError(mustBe(entry, 'a [row, col] pair', pair));
    return [checkIndex(`${entry}[0]`, pair[0], n - 1), checkIndex(`${entry}[1]`, pair[1], n - 1)];
  });
}

export function checkPuzzle(puzzle: unknown): PuzzleData {
  if (typeof puzzle === 'number') return { n: checkSize('n', puzzle), pinned: [], blocked: [] };
  if (!isObject(puzzle)) {
    const allowed = `a board size n from 1 to ${MAX_SIZE} or { n, pinned?, blocked? }`;
    throw new TypeError(mustBe('puzzle', allowed, puzzle));
  }
  const n = checkSize('puzzle.n', puzzle.n);
  checkKeys('puzzle', puzzle, ['n', 'pinned', 'blocked'], KEYS_OF_PARSED);
  return {
    n,
    pinned: checkSquares('puzzle.pinned', puzzle.pinned, n),
    blocked: checkSquares('puzzle.blocked', puzzle.blocked, n),
  };
}

export function checkTask(task: unknown): Task {
  if (!isObject(task))
    throw new TypeError(mustBe('task', '{ n?, want?, pinned?, blocked?, problem?, input? }', task));
  checkKeys('task', task, ['n', 'want', 'pinned', 'blocked', 'problem', 'input'], KEYS_OF_PARSED);
  const { want = 'all', problem: id = want, input } = task;
  checkChoice('task.want', want, WANTS);
  checkChoice('task.problem', id, PROBLEM_IDS);
  if (input !== undefined && typeof input !== 'string')
    throw new TypeError(mustBe('task.input', 'a string', input));
  const fields = taskFields(id as string);
  const hasSquares = [task.pinned, task.blocked].some(
    (squares) => Array.isArray(squares) && squares.length > 0,
  );
  if ((task.want !== undefined && id !== want) || (fields.problem && hasSquares))
    throw new TypeError(
      'task.problem sets the task, so it cannot have want, pinned or blocked too',
    );
  const [name, size] =
    input?.trim() && !fields.problem ? ['task.input', sizeIn(input, task.n)] : ['task.n', task.n];
  const n = size === undefined && !hasSquares ? undefined : checkSize(name, size, MAX_LISTED_SIZE);
  return {
    n,
    ...fields,
    input,
    pinned: checkSquares('task.pinned', task.pinned, n ?? 0),
    blocked: checkSquares('task.blocked', task.blocked, n ?? 0),
  };
}

/** Without a named problem, the input is the board's size. */
function sizeIn(input: string, n: unknown): number {
  if (/^\s*\d+\s*$/.test(input) && Number(input) === (n ?? Number(input))) return Number(input);
  throw new RangeError(mustBe('task.input', 'the size n, unless task.problem is set', input));
}

export function checkCountable(puzzle: unknown): Open {
  const open = viewerWasm().openSquares(checkPuzzle(puzzle));
  if (viewerWasm().isCountable(open)) return open;
  const allowed = `a whole number from 1 to ${MAX_JOINED_ROWS} to count an empty board`;
  throw new RangeError(mustBe('n', allowed, open.length) + WHY_NO_LARGER);
}

/** Returns a copy of a list of numbers, or undefined if they are not valid columns of a board. */
export function checkColumns(name: string, value: unknown): number[] | undefined {
  const list = checkArray(name, 'an array of columns', value);
  const columns = Array.from(list.slice(0, MAX_SIZE), (entry, index) => {
    if (typeof entry === 'number') return entry + 0;
    throw new TypeError(mustBe(`${name}[${index}]`, 'a number', entry));
  });
  const isColumn = (col: number) => Number.isInteger(col) && col >= 0 && col < list.length;
  return list.length > 0 && list.length <= MAX_SIZE && columns.every(isColumn)
    ? columns
    : undefined;
}

export function checkJob(job: unknown): void {
  const isSignal = (value: unknown) =>
    isObject(value) && typeof value.throwIfAborted === 'function';
  // A signal passed in place of the job would otherwise be silently ignored.
  if (!isObject(job) || isSignal(job))
    throw new TypeError(mustBe('job', '{ signal?, onProgress?, workers? }', job));
  checkKeys('job', job, ['signal', 'onProgress', 'workers']);
  const { signal, onProgress, workers } = job;
  if (signal !== undefined && !isSignal(signal))
    throw new TypeError(mustBe('job.signal', 'an AbortSignal', signal));
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new TypeError(mustBe('job.onProgress', 'a function', onProgress));
  if (workers !== undefined) checkIndex('job.workers', workers, MAX_WORKERS);
}
