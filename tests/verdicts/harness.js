// Runs the real tracers and the diagnosis in Node, with a thread in place of the browser's frame.

import { readFileSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { MessageChannel, Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { pythonFiles } from '../../scripts/lib/add-ons.js';
import { debuggerOptions } from '../../scripts/lib/options.js';
import { root } from '../../scripts/lib/run.js';

const bundle = join(root, 'target', `examiner-${process.pid}.mjs`);
await build({
  ...(await debuggerOptions()).options,
  stdin: {
    contents: ['examiner', 'runner', 'protocol']
      .map((name) => `export * from './${name}.js';`)
      .join(''),
    resolveDir: join(root, 'www/debugger'),
  },
  outdir: undefined,
  outfile: bundle,
  format: 'esm',
  minify: false,
});
const { EVENTS, LIMITS, Runner, SandboxExaminer } = await import(pathToFileURL(bundle));
rmSync(bundle);

// Node 20 can abort if a thread is ended while V8 optimizes its code in the background.
setFlagsFromString('--no-concurrent-recompilation');

const threads = new Set();

class ThreadSandbox {
  isOpen = true;
  #thread;

  spawn(source) {
    this.#end();
    const { port1, port2 } = new MessageChannel();
    const options = { workerData: { source, port: port2 }, transferList: [port2], stderr: true };
    this.#thread = new Worker(new URL('browser-worker.js', import.meta.url), options);
    threads.add(this.#thread);
    return port1;
  }

  close() {
    this.isOpen = false;
    this.#end();
  }

  #end() {
    threads.delete(this.#thread);
    this.#thread?.terminate();
  }
}

/** A runtime's thread waits for another program, which would keep the process alive. */
export const endThreads = () => Promise.all([...threads].map((thread) => thread.terminate()));

const bytesOf = (...path) => Uint8Array.from(readFileSync(join(root, ...path))).buffer;

const PLATFORM = {
  openSandbox: async () => new ThreadSandbox(),
  async fetchRuntime(runtime) {
    const isPython = runtime === 'python';
    const folder = isPython ? 'node_modules/pyodide' : `dist/nqueens-${runtime}`;
    const manifest = isPython
      ? pythonFiles()
      : JSON.parse(readFileSync(join(root, folder, 'manifest.json')));
    const files = Object.keys(manifest).map((name) => [name, bytesOf(folder, name)]);
    return { files: Object.fromEntries(files) };
  },
};

const OPTIONS = { signal: new AbortController().signal, onStage() {} };

/** Stands in for nqueens-debug.js, without the editor. */
export const threadAddOn = {
  limits: LIMITS,
  createExaminer: (submission) => new SandboxExaminer(submission, PLATFORM),
};

export const languageOf = (name) =>
  ({ py: 'python', js: 'javascript', ts: 'typescript' })[extname(name).slice(1)] ??
  extname(name).slice(1);

/** The verdict, with the `queens` at its fault and the `solutions` that the replay shows. */
export async function examine({ source, ...settings }) {
  const submission = { program: source, n: 4, keepsSize: false, ...settings };
  const examiner = new SandboxExaminer(submission, PLATFORM);
  const { report, failure } = await examiner.run(OPTIONS);
  if (!report) throw new Error(JSON.stringify(failure));
  try {
    const verdict = report.verdict();
    const { n, fault } = verdict;
    const queensAt = (step) => report.snapshot(n, step).queens;
    return {
      ...verdict,
      kind: fault?.finding.kind,
      queens: fault && (fault.evidence.queens ?? queensAt(fault.step)),
      solutions: report.moves(n).solutionSteps.map(queensAt),
    };
  } finally {
    report.free();
  }
}

/** Runs a program without judging it, and gives its `ending` and its standard `output`. */
export async function runOnce({ source: program, language }, job) {
  const source = { program, language };
  const runner = await Runner.take(language, PLATFORM, OPTIONS);
  const connection = await runner.connect(source, OPTIONS);
  const result = { output: '', hasWarning: false };
  const texts = [];
  const onChunk = (chunk) => {
    texts.push(...chunk.texts);
    // An unrecorded run sends only these events, and others that have no operands.
    for (let at = 0; at < chunk.events.length; at++) {
      const [event, text, channel] = chunk.events.subarray(at);
      if (event === EVENTS.print && channel === 0) result.output += texts[text];
      result.hasWarning ||= event === EVENTS.warn;
      at += { [EVENTS.print]: 2, [EVENTS.warn]: 3 }[event] ?? 0;
    }
  };
  const request = { source, job: { ...job, isRecorded: false }, seconds: LIMITS.seconds };
  result.ending = await connection.run(request, OPTIONS.signal, onChunk);
  runner.release();
  return result;
}
