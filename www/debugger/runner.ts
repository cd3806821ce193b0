// Gives each run of a program a tracer that no earlier run has touched.

import type { Failure, Stage } from './api.js';
import { Connection } from './connection.js';
import type { Platform, Sandbox } from './platform.js';
import type { Files } from './protocol.js';
import { limits } from './wasm.js';

export class Runner {
  /** Python is slow to start, so its worker is kept. It makes a new interpreter for each run. */
  static #idlePython?: Runner;
  static #pythonFiles?: Files;

  #connection?: Connection;

  private constructor(
    private readonly tracer: keyof typeof TRACER_SOURCES,
    private readonly sandbox: Sandbox,
  ) {}

  static async take(
    tracer: keyof typeof TRACER_SOURCES,
    platform: Platform,
    signal: AbortSignal,
    onStage: (stage: Stage) => void,
  ): Promise<Runner | Failure> {
    const idle = Runner.#idlePython;
    if (tracer === 'python' && idle?.sandbox.isOpen) {
      Runner.#idlePython = undefined;
      return idle;
    }
    const sandbox = await platform.openSandbox(signal);
    if ('kind' in sandbox) return sandbox;
    try {
      if (tracer === 'python' && !Runner.#pythonFiles) {
        const fetched = await platform.fetchPython(signal, onStage);
        if ('kind' in fetched) return fetched;
        Runner.#pythonFiles = fetched.files;
      }
      onStage({ kind: 'starting' });
      return new Runner(tracer, sandbox);
    } finally {
      if (tracer === 'python' && !Runner.#pythonFiles) sandbox.close();
    }
  }

  async connect(signal: AbortSignal): Promise<Connection | Failure> {
    const isPython = this.tracer === 'python';
    if (this.#connection?.isIdle && (isPython || !this.#connection.hasRun)) return this.#connection;
    this.#connection?.close();
    const connection = new Connection(this.sandbox.spawn(TRACER_SOURCES[this.tracer]));
    this.#connection = connection;
    const files = (isPython && Runner.#pythonFiles) || {};
    const cause = await connection.start({ limits: limits(), files }, signal);
    if (cause === undefined) return connection;
    Runner.#pythonFiles = undefined;
    return { kind: isPython ? 'pythonDamaged' : 'workerFailed', cause };
  }

  release(): void {
    const isKept = this.tracer === 'python' && this.#connection?.isIdle;
    if (isKept && !Runner.#idlePython?.sandbox.isOpen) {
      Runner.#idlePython = this;
      return;
    }
    this.#connection?.close();
    this.sandbox.close();
  }
}
