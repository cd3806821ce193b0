// Starts Pyodide from the bytes that the page has sent, and runs tracer/ in it.

import type { PyodideAPI } from 'pyodide';
import {
  CHANNELS,
  COLUMN_BITS,
  DEVICE_MEMORY,
  EVENTS,
  type Files,
  MAX_MEMORY,
} from '../protocol.js';
import { type Reporter, serve, type Tracer } from '../reporter.js';
import entries from './tracer/entries.py';
import instrument from './tracer/instrument.py';
import limitations from './tracer/limitations.py';
import outline from './tracer/outline.py';
import recorder from './tracer/recorder.py';
import run from './tracer/run.py';
import streams from './tracer/streams.py';
import syntax from './tracer/syntax.py';
import values from './tracer/values.py';
import watch from './tracer/watch.py';

const constants = Object.entries({ ...EVENTS, ...CHANNELS, column_bits: COLUMN_BITS })
  .map(([name, value]) => `${name.toUpperCase()} = ${value}`)
  .join('\n');
const TRACER = {
  constants,
  entries,
  instrument,
  limitations,
  outline,
  recorder,
  run,
  streams,
  syntax,
  values,
  watch,
};
/** A dummy URL. No request is sent, because `fetch` is answered from memory. */
const FOLDER = 'https://python.invalid/';

/** Returns a function that starts an interpreter. Pyodide's wasm is compiled only once. */
async function prepare(files: Files): Promise<(options: object) => Promise<PyodideAPI>> {
  // No blobs: WebKit cannot read them in a worker that has no origin.
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const script = (name: string) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const { loadPyodide } = await script('pyodide.mjs');
  const createPyodideModule = (await script('pyodide.asm.mjs')).default;
  const module = await WebAssembly.compile(files['pyodide.asm.wasm'] as ArrayBuffer);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const settings = {
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: text('pyodide-lock.json'),
  };
  // Each interpreter would register listeners for its event loop, which programs cannot use anyway.
  // They would keep its 40 MB alive for as long as this worker.
  Object.assign(globalThis, { addEventListener: () => {}, MessageChannel: undefined });
  const { fetch } = globalThis;
  return async (options) => {
    globalThis.fetch = async (url) =>
      new Response(`${url}`.endsWith('.zip') ? files['python_stdlib.zip'] : '');
    try {
      return await loadPyodide({ ...settings, ...options });
    } finally {
      globalThis.fetch = fetch;
    }
  };
}

/** Limits the growth of wasm memory. Python raises MemoryError when its heap cannot grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

function setInput(python: PyodideAPI, input: string): void {
  let rest = new TextEncoder().encode(input);
  const read = (buffer: Uint8Array) => {
    const part = rest.subarray(0, buffer.length);
    buffer.set(part);
    rest = rest.subarray(part.length);
    return part.length;
  };
  python.setStdin({ read });
}

/**
 * Buffers direct writes to a file descriptor, because Python cannot be called back during a write.
 */
class Descriptor {
  text = '';
  readonly #decoder = new TextDecoder();

  constructor(private readonly limit: number) {}

  readonly write = (bytes: Uint8Array): number => {
    if (this.text.length <= this.limit) this.text += this.#decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
}

/** Wraps the reporter in an interface whose arguments are cheap to pass from Python. */
function bridgeTo(reporter: Reporter, python: PyodideAPI): object {
  const [output, error] = [0, 1].map(() => new Descriptor(reporter.limits.output));
  python.setStdout(output);
  python.setStderr(error);
  return {
    ...reporter.limits,
    written: (descriptor: number) => (descriptor === 1 ? output : error)?.text,
    send(events: { toJs(): Int32Array }, texts: string): boolean {
      reporter.send(events.toJs(), JSON.parse(texts));
      return reporter.isFull;
    },
    end: (ending: string) => reporter.end(JSON.parse(ending)),
  };
}

serve(async (files): Promise<Tracer> => {
  const start = await prepare(files);
  const first = await start({ _makeSnapshot: true });
  first.FS.mkdir('tracer');
  for (const [name, source] of Object.entries(TRACER))
    first.FS.writeFile(`tracer/${name}.py`, source);
  first.runPython('import tracer.run');
  // Starting from a memory snapshot is much faster than starting a new interpreter.
  const snapshot = first.makeMemorySnapshot();
  limitMemory();
  return {
    // This interpreter never runs a program.
    outline: ({ program }) => first.pyimport('tracer.run').outline(program),
    async run({ program }, job, reporter) {
      const python = await start({ _loadSnapshot: snapshot }).catch(() => undefined);
      // A device that is short of memory is not the program's fault.
      if (!python)
        return reporter.end({
          kind: 'unsupported',
          feature: DEVICE_MEMORY,
          line: undefined,
        });
      try {
        setInput(python, job.input);
        const text = JSON.stringify(job);
        python.pyimport('tracer.run').run(program, text, bridgeTo(reporter, python));
      } catch (error) {
        // The interpreter itself has crashed, as it does when the browser's stack overflows.
        const isTooDeep = /stack|recursion/i.test(`${error}`);
        reporter.end({ kind: 'limit', limit: isTooDeep ? 'depth' : 'memory' });
      }
    },
  };
});
