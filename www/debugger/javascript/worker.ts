// Runs a JavaScript program for one size, as a judge would.

import { parse } from 'acorn';
import type { Ending } from '../protocol.js';
import { serve } from '../reporter.js';
import { findEntry } from './entry.js';
import { environment } from './environment.js';
import { HOOKS, instrument } from './instrument.js';
import { Ended, Recorder } from './recorder.js';
import { inFull } from './values.js';

async function execute(program: string, n: number, recorder: Recorder): Promise<unknown> {
  const tree = parse(program, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
  });
  const entry = findEntry(tree);
  recorder.reporter.entry = entry.kind;
  const code = instrument(program, tree, entry.driver, (text) => recorder.intern(text));
  const globals = { ...environment(n, (text) => recorder.print(text)), [HOOKS]: recorder };
  // The inner function lets the program declare the same names anew.
  const body = `return () => {${code}\nreturn ${entry.call ? entry.call(n) : ''};};`;
  const result = await new Function(...Object.keys(globals), body)(...Object.values(globals))();
  return result?.next && result[Symbol.iterator] ? [...result] : result;
}

function endingOf(error: unknown, line: number | undefined): Ending {
  const text = `${error}`;
  const { loc } = Object(error);
  if (error instanceof SyntaxError && loc)
    return { kind: 'error', text: text.replace(/ \(\d+:\d+\)$/, ''), line: loc.line };
  if (/call stack size|too much recursion/.test(text)) return { kind: 'limit', limit: 'depth' };
  if (/string length|allocation|out of memory/i.test(text))
    return { kind: 'limit', limit: 'memory' };
  // Safari quotes the code, hooks and all.
  return { kind: 'error', text: text.replace(/\s*\((evaluating|In|near) '.*\$hooks.*/s, ''), line };
}

serve(async () => async (program, n, reporter) => {
  const recorder = new Recorder(reporter);
  try {
    recorder.end({ kind: 'finished', result: inFull(await execute(program, n, recorder)) });
  } catch (error) {
    if (!(error instanceof Ended)) recorder.end(endingOf(error, recorder.lineOf(error)));
  }
});
