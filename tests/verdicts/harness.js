// Runs the real tracers and the diagnosis in Node, with a thread in place of the browser's frame.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { pythonFiles } from '../../scripts/lib/add-ons.js';
import { debuggerOptions } from '../../scripts/lib/options.js';
import { root } from '../../scripts/lib/run.js';

const bundle = join(root, 'target', `examiner-${process.pid}.mjs`);
await build({
  ...(await debuggerOptions()).options,
  entryPoints: ['www/debugger/examiner.ts'],
  outdir: undefined,
  outfile: bundle,
  format: 'esm',
  minify: false,
});
const { LIMITS, SandboxExaminer } = await import(pathToFileURL(bundle));
rmSync(bundle);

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

/** Python's thread waits for another program, which would keep the process alive. */
export const endThreads = () => Promise.all([...threads].map((thread) => thread.terminate()));

const bytesOf = (name) => Uint8Array.from(readFileSync(join(root, 'node_modules/pyodide', name)));

const PLATFORM = {
  openSandbox: async () => new ThreadSandbox(),
  async fetchPython() {
    const files = Object.keys(pythonFiles()).map((name) => [name, bytesOf(name).buffer]);
    return { files: Object.fromEntries(files) };
  },
};

/** Stands in for nqueens-debug.js, without the editor. */
export const threadAddOn = {
  limits: LIMITS,
  createExaminer: (submission) => new SandboxExaminer(submission, PLATFORM),
};

export const languageOf = (name) =>
  ({ py: 'python', js: 'javascript', ts: 'typescript', log: 'log' })[name.split('.').at(-1)];

/** The verdict, with the `queens` at its fault and the `solutions` that the replay shows. */
export async function examine({ source, ...settings }) {
  const submission = { program: source, n: 4, keepsSize: false, ...settings };
  const examiner = new SandboxExaminer(submission, PLATFORM);
  const { report, failure } = await examiner.run(new AbortController().signal, () => {});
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
