// Fake timers that fire in order but without delay. Programs only pause to animate their moves.

interface Timer {
  id: number;
  due: number;
  run(): void;
  interval?: number;
}

type Callback = (...values: unknown[]) => void;

export class Timers {
  #queue: Timer[] = [];
  #now = 0;
  #count = 0;

  readonly globals = {
    setTimeout: (run: Callback, delay = 0, ...values: unknown[]) =>
      this.add(() => run(...values), delay),
    setInterval: (run: Callback, delay = 0, ...values: unknown[]) =>
      this.add(() => run(...values), delay, Math.max(Number(delay) || 0, 1)),
    setImmediate: (run: Callback, ...values: unknown[]) => this.add(() => run(...values)),
    requestAnimationFrame: (run: Callback) => this.add(() => run(this.#now), 16),
    clearTimeout: (id: number) => this.#remove(id),
    clearInterval: (id: number) => this.#remove(id),
    clearImmediate: (id: number) => this.#remove(id),
    cancelAnimationFrame: (id: number) => this.#remove(id),
  };

  add(run: () => void, delay = 0, interval?: number, id = ++this.#count): number {
    const due = this.#now + (Number(delay) || 0);
    const later = this.#queue.findIndex((timer) => timer.due > due);
    this.#queue.splice(later < 0 ? this.#queue.length : later, 0, { id, due, run, interval });
    return id;
  }

  /** Runs all the timers. Promise callbacks get to run between one timer and the next. */
  async drain(beforeEach: () => void): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    const nextTask = () =>
      new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(undefined);
      });
    for (await nextTask(); this.#queue.length > 0; await nextTask()) {
      const { id, due, run, interval } = this.#queue.shift() as Timer;
      this.#now = due;
      if (interval) this.add(run, interval, interval, id);
      beforeEach();
      run();
    }
    // An unhandled rejection is reported in a separate task.
    await nextTask();
    port1.close();
  }

  #remove(id: number): void {
    this.#queue = this.#queue.filter((timer) => timer.id !== id);
  }
}
