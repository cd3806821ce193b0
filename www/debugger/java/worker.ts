// Translates Java programs, and runs them. Translated code can reach no JavaScript global, and all
// of its state is made for each run, so the worker is kept.

import { Language, Parser } from 'web-tree-sitter';
import { Ended } from '../events.js';
import { Recorder } from '../javascript/recorder.js';
import { inFull } from '../javascript/values.js';
import type { Ending, Job } from '../protocol.js';
import { serve } from '../reporter.js';
import { createRuntime } from './runtime/index.js';
import { asThrowable } from './runtime/objects.js';
import { CompileError, SyntaxNode, Unsupported } from './syntax.js';
import { type EntryPoint, type Translation, translate } from './translate.js';

function execute({ code, texts }: Translation, job: Job, recorder: Recorder): unknown {
  const runtime = createRuntime(recorder, job.input);
  const ids = texts.map((text) => recorder.intern(text));
  const entries: Record<string, EntryPoint> = Function(
    '$',
    '$h',
    '$t',
    code,
  )(runtime, recorder, ids);
  const entry = entries[job.entry ?? ''];
  entry?.initialize();
  if (!job.entry)
    return entry?.call(
      runtime.array(
        'String',
        job.sizes.map((n) => runtime.string(`${n}`)),
      ),
    );
  let result: unknown;
  for (const n of job.sizes) {
    recorder.enter();
    result = entry?.call(n);
  }
  return result;
}

function endingOf(error: unknown, runningLine: number | undefined): Ending {
  if (error instanceof CompileError)
    return { kind: 'error', text: `error: ${error.message}`, line: error.line };
  const line = (error instanceof Unsupported && error.line) || runningLine;
  const thrown = asThrowable(error);
  if (thrown) return { kind: 'error', text: `${thrown}`, line };
  const text = `${Object(error).message}`;
  // Without a line, the stack has overflowed while the program was translated.
  if (line && /call stack size|too much recursion/.test(text))
    return { kind: 'limit', limit: 'depth' };
  if (/(string|array) length|allocation|out of memory/i.test(text))
    return { kind: 'limit', limit: 'memory' };
  // Any other error is the translation's own, and its text would mean nothing to a student.
  return {
    kind: 'unsupported',
    feature: error instanceof Unsupported ? text : 'this construct',
    line,
  };
}

serve(async (files) => {
  await Parser.init({ wasmBinary: files['parser.wasm'], locateFile: (name: string) => name });
  const parser = new Parser();
  parser.setLanguage(await Language.load(new Uint8Array(files['grammar.wasm'] as ArrayBuffer)));
  let latest: { program: string; translation: Translation } | undefined;
  const translated = (program: string): Translation => {
    if (latest?.program !== program) {
      const tree = parser.parse(program);
      if (!tree) throw new Unsupported('this program');
      const cursor = tree.walk();
      const root = new SyntaxNode(cursor, program);
      cursor.delete();
      tree.delete();
      latest = { program, translation: translate(root) };
    }
    return latest.translation;
  };
  return {
    outline: ({ program }) => JSON.stringify(translated(program).outline),
    async run({ program }, job, reporter) {
      const recorder = new Recorder(reporter);
      try {
        recorder.end({
          kind: 'finished',
          result: inFull(execute(translated(program), job, recorder)),
        });
      } catch (error) {
        if (!(error instanceof Ended)) recorder.end(endingOf(error, recorder.lineOf(error)));
      }
    },
  };
});
