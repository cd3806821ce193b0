// Gives each run of a program a tracer that no earlier run has touched.

import type { Failure, Language, RunOptions, Runtime } from './api.js';
import { Connection } from './connection.js';
import type { Platform, Sandbox } from './platform.js';
import { DEVICE_MEMORY, type Files, type Source } from './protocol.js';
import { limits } from './wasm.js';

/**
 * A runtime is slow to start, so its worker is kept, and makes a new interpreter or instance for
 * each run. JavaScript has none, and gets a new worker for each run.
 */
const RUNTIMES: Partial<Record<Language, Runtime>> = {
  python: 'python',
  java: 'java',
  c: 'c',
  cpp: 'c',
};

const idleRunners = new Map<Runtime | undefined, Runner>();
const downloads = new Map<Runtime | undefined, Files>();

export class Runner {
  #connection?: Connection;
  /** The program that the worker has analyzed, and its outline. */
  #prepared?: { source: Source; outline: string };

  private constructor(
    private readonly runtime: Runtime | undefined,
    private readonly sandbox: Sandbox,
  ) {}

  static async take(
    language: Language,
    platform: Platform,
    options: RunOptions,
  ): Promise<Runner | Failure> {
    const runtime = RUNTIMES[language];
    const idle = idleRunners.get(runtime);
    idleRunners.delete(runtime);
    if (idle?.sandbox.isOpen) return idle;
    const sandbox = await platform.openSandbox(options.signal);
    if ('kind' in sandbox) return sandbox;
    try {
      if (runtime && !downloads.has(runtime)) {
        const fetched = await platform.fetchRuntime(runtime, options);
        if ('kind' in fetched) return fetched;
        downloads.set(runtime, fetched.files);
      }
      options.onStage({ kind: 'starting' });
      return new Runner(runtime, sandbox);
    } finally {
      if (runtime && !downloads.has(runtime)) sandbox.close();
    }
  }

  get outline(): string {
    return this.#prepared?.outline ?? '';
  }

  /** Returns a worker that is ready to run the program. Compiling does not count as run time. */
  async connect(source: Source, options: RunOptions): Promise<Connection | Failure> {
    const known = this.#connection;
    const isUsable = known?.isIdle && (this.runtime || !known.hasRun);
    const connection = isUsable ? known : await this.#start(options.signal);
    if (!(connection instanceof Connection)) return connection;
    if (this.#prepared?.source === source && (isUsable || !this.runtime)) return connection;
    if (this.runtime === 'c') options.onStage({ kind: 'compiling' });
    const outline = await connection.outline(source, options.signal);
    this.#prepared = { source, outline };
    return connection.isIdle ? connection : { kind: 'workerFailed', cause: 'timeout' };
  }

  async #start(signal: AbortSignal): Promise<Connection | Failure> {
    const { runtime } = this;
    const { 'worker.js': worker, ...files } = downloads.get(runtime) ?? {};
    const source = worker
      ? new TextDecoder().decode(worker)
      : TRACER_SOURCES[runtime ? 'python' : 'javascript'];
    this.#connection?.close();
    const connection = new Connection(this.sandbox.spawn(source));
    this.#connection = connection;
    const cause = await connection.start({ limits: limits(), files }, signal);
    if (cause === undefined) return connection;
    downloads.delete(runtime);
    if (cause === DEVICE_MEMORY) return { kind: 'outOfMemory' };
    return runtime ? { kind: 'runtimeDamaged', runtime, cause } : { kind: 'workerFailed', cause };
  }

  release(): void {
    const { runtime } = this;
    if (runtime && this.#connection?.isIdle && !idleRunners.get(runtime)?.sandbox.isOpen) {
      idleRunners.set(runtime, this);
      return;
    }
    this.#connection?.close();
    this.sandbox.close();
  }
}
