// Starts Pyodide from the bytes that the page has sent, and runs tracer/ in it.

import type { PyodideAPI } from 'pyodide';
import { EVENTS, type Files, MAX_MEMORY } from '../protocol.js';
import { type Reporter, serve, type Tracer } from '../reporter.js';
import entry from './tracer/entry.py';
import instrument from './tracer/instrument.py';
import recorder from './tracer/recorder.py';
import run from './tracer/run.py';
import values from './tracer/values.py';
import watch from './tracer/watch.py';

const TRACER = { entry, instrument, recorder, run, values, watch };
/** Nothing is requested from it: `fetch` is answered from memory. */
const FOLDER = 'https://python.invalid/';

async function loadPython(files: Files): Promise<PyodideAPI> {
  // No blobs: WebKit cannot read them in a worker that has no origin.
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const module = (name: string) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const { fetch } = globalThis;
  const headers = { 'content-type': 'application/wasm' };
  globalThis.fetch = async (url) => new Response(files[`${url}`.replace(FOLDER, '')], { headers });
  const { loadPyodide } = await module('pyodide.mjs');
  const python = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (await module('pyodide.asm.mjs')).default,
    lockFileContents: text('pyodide-lock.json'),
  });
  globalThis.fetch = fetch;
  return python;
}

/** Python raises MemoryError when its heap cannot grow. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** The reporter, in terms that cross from Python cheaply. */
const bridgeTo = (reporter: Reporter) => ({
  ...reporter.limits,
  send(events: { toJs(): Int32Array }, texts: string, entry: Reporter['entry']): boolean {
    reporter.entry = entry;
    reporter.send(events.toJs(), JSON.parse(texts));
    return reporter.isFull;
  },
  end: (ending: string) => reporter.end(JSON.parse(ending)),
});

serve(async (files): Promise<Tracer> => {
  const python = await loadPython(files);
  const constants = Object.entries(EVENTS).map(([name, code]) => `${name.toUpperCase()} = ${code}`);
  python.FS.mkdir('tracer');
  for (const [name, source] of Object.entries({ ...TRACER, events: constants.join('\n') }))
    python.FS.writeFile(`tracer/${name}.py`, source);
  const trace = python.pyimport('tracer.run').run;
  limitMemory();
  return (program, n, reporter) => {
    try {
      trace(program, n, bridgeTo(reporter));
    } catch (error) {
      // Python itself has given way, as it does when the browser's own stack is used up.
      const isTooDeep = /stack|recursion/i.test(`${error}`);
      reporter.end({ kind: 'limit', limit: isTooDeep ? 'depth' : 'memory' });
    }
  };
});
