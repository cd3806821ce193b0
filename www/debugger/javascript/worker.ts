// Runs a JavaScript or TypeScript program once. Each run has a worker of its own.

import { type Program, parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import { Ended } from '../events.js';
import type { Ending, Job, Outline, Source } from '../protocol.js';
import { serve } from '../reporter.js';
import { callables, hasScript } from './entries.js';
import { environment, MISSING_GLOBALS } from './environment.js';
import { factsOf } from './facts.js';
import { OutOfInput } from './input.js';
import { HOOKS, instrument } from './instrument.js';
import { Recorder } from './recorder.js';
import { wordsIn } from './syntax.js';
import { Timers } from './timers.js';
import { inFull } from './values.js';

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const realTimeout = setTimeout;
const POLL_MS = 20;
const MAX_IDLE_MS = 2000;

/** Parses a program. Stripping TypeScript's types preserves the line numbers. */
function parsed({ program, language }: Source): { code: string; tree: Program } {
  const code =
    language === 'typescript'
      ? transform(program, { transforms: ['typescript'], disableESTransforms: true }).code
      : program;
  const tree = parse(code, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
  return { code, tree };
}

function outline(source: Source): Outline {
  const { tree } = parsed(source);
  const words = wordsIn(tree);
  return {
    ...factsOf(tree),
    entries: callables(tree).map(({ call, driver, ...entry }) => entry),
    hasScript: hasScript(tree),
    readsInput: ['prompt', 'argv', 'stdin', 'readFileSync'].some((word) => words.has(word)),
    isRandom: words.has('random'),
  };
}

async function execute(
  source: Source,
  job: Job,
  recorder: Recorder,
  fail: (error: unknown) => void,
): Promise<unknown> {
  const { code, tree } = parsed(source);
  const entry = callables(tree).find(({ name }) => name === job.entry);
  const body = instrument(code, tree, entry?.driver ?? [], (text) => recorder.intern(text));
  const calls = entry ? job.sizes.map((n) => `() => ${entry.call(n)}`) : [];
  const timers = new Timers();
  const globals = environment(job, timers, {
    print: (text, channel) => recorder.print(text, channel),
    exit: () => recorder.stop({ kind: 'finished', result: 'null' }),
    unsupported: (feature) =>
      recorder.stop({ kind: 'unsupported', feature, line: recorder.lineOf() }),
  });
  Object.assign(globalThis, globals);

  let result: unknown;
  const run = async () => {
    for (const call of (await AsyncFunction(HOOKS, `${body}\nreturn [${calls}];`)(recorder)) ??
      []) {
      recorder.enter();
      result = await call();
      if (Object(result).next && Symbol.iterator in Object(result)) result = [...(result as [])];
    }
  };
  let isDone = false;
  run()
    .catch((error) => fail(error))
    .then(() => {
      isDone = true;
    });
  // Besides timers, the program may await a browser API, or a promise that never settles.
  for (let waited = 0; waited < MAX_IDLE_MS; waited += POLL_MS) {
    await timers.drain(() => recorder.turnOfTimer());
    if (isDone) break;
    await new Promise((resolve) => realTimeout(resolve, POLL_MS));
  }
  return result;
}

/**
 * Guesses whether an undefined name is a library such as d3, rather than a forgotten or misspelled
 * variable. It is if the program only uses it to access members that common built-in objects lack.
 */
function isLibrary(name: string, source: Source): boolean {
  if (!name) return false;
  const { code } = parsed(source);
  const tokens = [...tokenizer(code, { ecmaVersion: 'latest' })];
  const words = tokens.map(({ start, end }) => code.slice(start, end));
  const isCommon = (member = '') =>
    [[], '', new Set(), new Map(), Math, console, Array, Object, JSON, Number].some(
      (it) => member in Object(it),
    );
  return words.every(
    (word, at) => word !== name || (words[at + 1] === '.' && !isCommon(words[at + 2])),
  );
}

function endingOf(error: unknown, line: number | undefined, source: Source): Ending {
  if (error instanceof OutOfInput) return { kind: 'outOfInput', line };
  const text = `${error}`;
  const { loc } = Object(error);
  if (error instanceof SyntaxError && loc)
    return { kind: 'error', text: text.replace(/ \(\d+:\d+\)$/, ''), line: loc.line };
  const [, before, after] = /(\S+) is not defined|Can't find variable: (\S+)/.exec(text) ?? [];
  const feature = before ?? after ?? '';
  if (MISSING_GLOBALS.test(feature) || isLibrary(feature, source))
    return { kind: 'unsupported', feature, line };
  if (/call stack size|too much recursion/.test(text)) return { kind: 'limit', limit: 'depth' };
  if (/string length|allocation|out of memory/i.test(text))
    return { kind: 'limit', limit: 'memory' };
  // Safari's error messages quote the instrumented code, so remove the quotation.
  return { kind: 'error', text: text.replace(/\s*\((evaluating|In|near) '.*\$hooks.*/s, ''), line };
}

serve(async () => ({
  outline: (source) => JSON.stringify(outline(source)),
  async run(source, job, reporter) {
    const recorder = new Recorder(reporter);
    const fail = (error: unknown) => {
      if (!(error instanceof Ended)) recorder.end(endingOf(error, recorder.lineOf(error), source));
    };
    addEventListener('unhandledrejection', (event) => fail(event.reason));
    addEventListener('error', (event) => fail(event.error));
    try {
      recorder.end({
        kind: 'finished',
        result: inFull(await execute(source, job, recorder, fail)),
      });
    } catch (error) {
      fail(error);
    }
  },
}));
