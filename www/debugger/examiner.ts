// Runs a program for one size after another, and hands all that it does to Rust.

import type { Examiner, Outcome, Stage, Submission } from './api.js';
import type { Chunk, Ending } from './protocol.js';
import { type Runnable, returnSandbox, takeSandbox } from './runners.js';
import { Sandbox } from './sandbox.js';
import { Examination } from './wasm.js';

/** For each size. It ends what takes no steps, such as one huge multiplication. */
export const MAX_SECONDS = 30;

export class SandboxExaminer implements Examiner {
  readonly #examination: Examination;
  /** Somebody else now has the examination, and will free it. */
  #outcome?: Outcome;

  constructor(private readonly submission: Submission) {
    this.#examination = new Examination(submission);
  }

  async run(signal: AbortSignal, onStage: (stage: Stage) => void): Promise<Outcome> {
    const { language } = this.submission;
    try {
      const failure =
        language === 'log'
          ? this.#examination.replayLog()
          : await this.#runAll(language, signal, onStage);
      this.#outcome = failure ? { failure } : { report: this.#examination };
      return this.#outcome;
    } finally {
      if (!this.#outcome?.report) this.#examination.free();
    }
  }

  stop(): Outcome {
    if (!this.#outcome) {
      this.#examination.end({ kind: 'stopped' });
      this.#outcome = this.#examination.verdict() ? { report: this.#examination } : {};
    }
    return this.#outcome;
  }

  async #runAll(language: Runnable, signal: AbortSignal, onStage: (stage: Stage) => void) {
    const sandbox = await takeSandbox(language, signal, onStage);
    if (!(sandbox instanceof Sandbox)) return sandbox;
    const examination = this.#examination;
    const program = examination.program();
    const runOnce = (n: number) => {
      onStage({ kind: 'running', n, steps: 0 });
      const onChunk = ({ events, texts, entry, steps }: Chunk): Ending | undefined => {
        const limit = examination.add(events, texts, entry, steps);
        onStage({ kind: 'running', n, steps });
        return limit && { kind: 'limit', limit };
      };
      return sandbox.run({ program, n, seconds: MAX_SECONDS }, signal, onChunk);
    };

    let isIdle = true;
    try {
      for (let n = examination.begin(); n !== undefined; n = examination.begin()) {
        isIdle = false;
        const ending = await runOnce(n);
        examination.end(ending);
        isIdle = ending.kind !== 'limit';
      }
    } finally {
      if (isIdle) returnSandbox(language, sandbox);
      else sandbox.close();
    }
  }
}
