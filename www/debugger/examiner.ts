// Performs the runs that the Rust diagnosis asks for, and passes their events back to it.

import type { Debugger, Examiner, Failure, RunOptions, RunResult, Submission } from './api.js';
import { Connection } from './connection.js';
import type { Platform } from './platform.js';
import { type Chunk, DEVICE_MEMORY, type Ending, MAX_MEMORY } from './protocol.js';
import { Runner } from './runner.js';
import { Examination, limits } from './wasm.js';

/** The time limit for each run. It stops work that takes no steps, such as a huge multiplication. */
const MAX_SECONDS = 30;

export const LIMITS: Debugger['limits'] = { ...limits(), seconds: MAX_SECONDS, memory: MAX_MEMORY };

export class SandboxExaminer implements Examiner {
  readonly #examination: Examination;
  /** Once this has a report, the caller owns the examination and must free it. */
  #result?: RunResult;

  constructor(
    private readonly submission: Submission,
    private readonly platform: Platform,
  ) {
    this.#examination = new Examination(submission);
  }

  async run(options: RunOptions): Promise<RunResult> {
    const { language } = this.submission;
    try {
      const failure =
        language === 'log' ? this.#examination.replayLog() : await this.#runAll(options);
      this.#result = failure ? { failure } : { report: this.#examination };
      return this.#result;
    } finally {
      if (!this.#result?.report) this.#examination.free();
    }
  }

  stop(): RunResult {
    if (!this.#result) {
      this.#examination.end({ kind: 'stopped' });
      this.#result = this.#examination.verdict() ? { report: this.#examination } : {};
    }
    return this.#result;
  }

  async #runAll(options: RunOptions): Promise<Failure | undefined> {
    const { signal, onStage } = options;
    const { language, problem } = this.submission;
    const runner = await Runner.take(language, this.platform, options);
    if (!(runner instanceof Runner)) return runner;
    const examination = this.#examination;
    const source = { program: examination.program(), language };
    try {
      let connection = await runner.connect(source, options);
      if (!(connection instanceof Connection)) return connection;
      if (!examination.plan(runner.outline)) return { kind: 'badInput', problem };
      for (let job = examination.begin(); job; job = examination.begin()) {
        const n = job.sizes.at(-1);
        const onChunk = ({ events, texts, steps }: Chunk): Ending | undefined => {
          const limit = examination.add(events, texts, steps);
          onStage({ kind: 'running', n, steps });
          return limit && { kind: 'limit', limit };
        };
        connection = await runner.connect(source, options);
        if (!(connection instanceof Connection)) return connection;
        onStage({ kind: 'running', n, steps: 0 });
        const ending = await connection.run({ source, job, seconds: MAX_SECONDS }, signal, onChunk);
        if (ending.kind === 'unsupported' && ending.feature === DEVICE_MEMORY)
          return { kind: 'outOfMemory' };
        examination.end(ending);
      }
    } finally {
      runner.release();
    }
  }
}
