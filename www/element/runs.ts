// The promises of the element's `run()`.

import type { Diagnosis } from '../engine/types.js';
import type { View } from '../ui/view.js';

export class Runs {
  #waiting: { resolve(diagnosis: Diagnosis): void; reject(error: Error): void }[] = [];

  constructor(private readonly view: View) {}

  start(): Promise<Diagnosis> {
    const { model, host, say } = this.view;
    return new Promise((resolve, reject) => {
      if (!model.runner || !host.isConnected) throw new Error(say('debug-cannot-run'));
      this.#waiting.push({ resolve, reject });
      this.view.act(model.runner.start);
    });
  }

  /** After each change of the state. */
  settle(): void {
    const { isRunning, diagnosis, failure } = this.view.model.runner ?? {};
    if (isRunning) return;
    for (const { resolve, reject } of this.#waiting.splice(0)) {
      if (failure) reject(new Error(this.view.say(...failure)));
      else if (diagnosis) resolve(diagnosis);
      else reject(new DOMException(this.view.say('debug-abandoned'), 'AbortError'));
    }
  }
}
