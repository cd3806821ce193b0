// Performs the runs that the Rust diagnosis asks for, and passes their events back to it.

import type { Debugger, Examiner, Failure, RunResult, Stage, Submission } from './api.js';
import { Connection } from './connection.js';
import type { Platform } from './platform.js';
import { type Chunk, type Ending, MAX_MEMORY } from './protocol.js';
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

  async run(signal: AbortSignal, onStage: (stage: Stage) => void): Promise<RunResult> {
    const { language } = this.submission;
    try {
      const failure =
        language === 'log' ? this.#examination.replayLog() : await this.#runAll(signal, onStage);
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

  async #runAll(
    signal: AbortSignal,
    onStage: (stage: Stage) => void,
  ): Promise<Failure | undefined> {
    const { language, problem } = this.submission;
    const tracer = language === 'python' ? language : 'javascript';
    const runner = await Runner.take(tracer, this.platform, signal, onStage);
    if (!(runner instanceof Runner)) return runner;
    const examination = this.#examination;
    const source = { program: examination.program(), language };
    try {
      let connection = await runner.connect(signal);
      if (!(connection instanceof Connection)) return connection;
      if (!examination.plan(await connection.outline(source, signal)))
        return { kind: 'badInput', problem };
      for (let job = examination.begin(); job; job = examination.begin()) {
        const n = job.sizes.at(-1);
        const onChunk = ({ events, texts, steps }: Chunk): Ending | undefined => {
          const limit = examination.add(events, texts, steps);
          onStage({ kind: 'running', n, steps });
          return limit && { kind: 'limit', limit };
        };
        onStage({ kind: 'running', n, steps: 0 });
        connection = await runner.connect(signal);
        if (!(connection instanceof Connection)) return connection;
        examination.end(
          await connection.run({ source, job, seconds: MAX_SECONDS }, signal, onChunk),
        );
      }
    } finally {
      runner.release();
    }
  }
}
