// Runs a compiled program once, in a wasm instance of its own.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { Ended } from '../events.js';
import { CHANNELS, DEVICE_MEMORY, type Ending, type Job } from '../protocol.js';
import { isOutOfMemory, type Reporter } from '../reporter.js';
import type { Compiled } from './compile.js';
import { Recorder } from './recorder.js';
import { VOID } from './types.js';
import { Describer } from './values.js';

type Exports = Record<string, ((...values: number[]) => number) | undefined>;

/** The far end of the stack, which is unused. An exception is built there, and ends the run. */
const EXCEPTION_ADDRESS = 2048;

const UNSUPPORTED_IMPORTS: [RegExp, string][] = [
  [/^pthread_/, 'threads'],
  [/^__cxa_|^_Unwind/, 'catch'],
];

/** Runs the program, and reports how it ends. */
export async function execute(compiled: Compiled, job: Job, reporter: Reporter): Promise<void> {
  const execution = new Execution(compiled, new Recorder(reporter, compiled.symbols));
  try {
    await execution.run(job);
  } catch (error) {
    if (!(error instanceof Ended)) execution.end(execution.endingOf(error));
  }
}

class Execution {
  /** The end of standard error, where a failed assertion is explained. */
  #lastError = '';

  constructor(
    private readonly compiled: Compiled,
    private readonly recorder: Recorder,
  ) {}

  async run(job: Job): Promise<void> {
    const { compiled, recorder } = this;
    const system = this.#systemFor(job.input);
    const instance = await WebAssembly.instantiate(compiled.module, {
      wasi_snapshot_preview1: system.wasiImport,
      env: this.#imports(),
    });
    recorder.memory.memory = instance.exports.memory as WebAssembly.Memory;
    system.initialize(instance as Parameters<WASI['initialize']>[0]);
    const exports = instance.exports as Exports;
    exports.nq_globals?.();
    const entry = compiled.entries.findIndex(({ name }) => name === job.entry);
    recorder.resultType = compiled.symbols.results[entry] ?? VOID;
    const [size = 0] = job.sizes;
    if (entry < 0) exports.nq_main?.(size ? 2 : 1, exports.nq_arguments?.(size) ?? 0);
    else
      for (const n of job.sizes) {
        recorder.enter();
        exports[`nq_entry${entry}`]?.(n);
      }
    this.end({ kind: 'finished', result: recorder.result });
  }

  end(ending: Ending): void {
    this.recorder.settle();
    this.recorder.end(ending);
  }

  endingOf(error: unknown): Ending {
    const line = this.recorder.runningLine;
    const text = `${error}`;
    if (error instanceof WASIProcExit) return { kind: 'finished', result: 'null' };
    if (/call stack size|too much recursion/.test(text)) return { kind: 'limit', limit: 'depth' };
    if (!(error instanceof WebAssembly.RuntimeError)) {
      const feature = isOutOfMemory(error) ? DEVICE_MEMORY : text;
      return { kind: 'unsupported', feature, line };
    }
    if (/by zero/i.test(text)) return { kind: 'error', text: 'integer division by zero', line };
    if (/out of bounds/i.test(text))
      return { kind: 'error', text: 'segmentation fault: invalid memory access', line };
    if (this.#lastError.includes('thread'))
      return { kind: 'unsupported', feature: 'threads', line };
    const [assertion] = /Assertion failed.*|\w+ was thrown.*/.exec(this.#lastError) ?? [];
    if (assertion || this.compiled.syntax.words.has('abort'))
      return { kind: 'error', text: assertion ?? 'abort() is called', line };
    // WebAssembly also traps on calls that other machines allow, such as with too few arguments.
    return { kind: 'unsupported', feature: text.replace(/^\w+: /, 'WebAssembly: '), line };
  }

  #systemFor(input: string): WASI {
    const { recorder } = this;
    const output = (channel: number) => {
      const decoder = new TextDecoder();
      return new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        if (channel === CHANNELS.error) this.#lastError = (this.#lastError + text).slice(-400);
        if (text) recorder.print(text, channel);
      });
    };
    const file = new OpenFile(new File(new TextEncoder().encode(input)));
    const descriptors = [file, output(CHANNELS.output), output(CHANNELS.error)];
    const system = new WASI([], [], descriptors, { debug: false });
    const read = system.wasiImport.fd_read as (...values: number[]) => number;
    system.wasiImport.fd_read = (...values: number[]) => {
      if (file.file_pos === file.file.size && !recorder.isPastInput) {
        recorder.isPastInput = true;
        recorder.endOfInput();
      }
      return read(...values);
    };
    // Sleeping takes no time.
    system.wasiImport.poll_oneoff = () => 0;
    return system;
  }

  /** Returns the hooks, and a function that ends the run for everything that was not linked. */
  #imports(): WebAssembly.ModuleImports {
    const { recorder } = this;
    const unsupported = (name: string) => () => {
      const feature = UNSUPPORTED_IMPORTS.find(([pattern]) => pattern.test(name))?.[1] ?? name;
      recorder.stop({ kind: 'unsupported', feature, line: recorder.runningLine });
    };
    const names = WebAssembly.Module.imports(this.compiled.module).map(({ name }) => name);
    const imports = names.map((name) => [name, recorder.hooks[name.slice(3)] ?? unsupported(name)]);
    return {
      ...Object.fromEntries(imports),
      __cxa_allocate_exception: () => EXCEPTION_ADDRESS,
      __cxa_throw: (_: number, type: number) => this.#throw(type),
    };
  }

  #throw(type: number): never {
    const { memory, runningLine: line } = this.recorder;
    if (this.compiled.syntax.hasCatch)
      this.recorder.stop({ kind: 'unsupported', feature: 'catch', line });
    const mangled = new TextDecoder().decode(new Describer(memory).cString(memory.word(type + 4)));
    const name = mangled.replace(/^St\d+/, 'std::').replace(/^\d+/, '');
    this.recorder.stop({ kind: 'error', text: `uncaught exception: ${name}`, line });
  }
}
