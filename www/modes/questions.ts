import type { Job } from '../engine/types.js';
import { Work } from './work.js';

export interface Question<T> {
  isAnswered: boolean;
  answer?: T;
  /** Undefined once it is answered or given up. */
  work?: Work;
  giveUp(): void;
}

/**
 * The slow questions behind a view. Each render asks again for all that it shows, under a key that
 * names the position. What is no longer asked is dropped, so no answer outlives its position.
 */
export class Questions {
  readonly #open = new Map<string, Question<unknown>>();
  readonly #asked = new Set<string>();
  #isSuspended = false;

  constructor(private readonly onChange: () => void) {}

  ask<T>(key: string, task: (job: Job) => Promise<T>): Question<T> {
    this.#asked.add(key);
    const known = this.#open.get(key);
    if (known) return known as Question<T>;

    const work = new Work(this.onChange);
    const end = (outcome: Partial<Question<T>>) => {
      work.cancel();
      Object.assign(question, outcome, { work: undefined });
      this.onChange();
    };
    const question: Question<T> = { isAnswered: false, work, giveUp: () => end({}) };
    if (this.#isSuspended) return question;
    this.#open.set(key, question);
    work.finish(task(work.job), (answer) => end({ isAnswered: true, answer }), question.giveUp);
    return question;
  }

  /** Drops what has not been asked since the last sweep. */
  sweep(): void {
    for (const [key, question] of this.#open) {
      if (this.#asked.has(key)) continue;
      question.work?.cancel();
      this.#open.delete(key);
    }
    this.#asked.clear();
  }

  clear(): void {
    this.#asked.clear();
    this.sweep();
  }

  suspend(): void {
    this.#isSuspended = true;
    this.clear();
  }

  resume(): void {
    this.#isSuspended = false;
  }
}
