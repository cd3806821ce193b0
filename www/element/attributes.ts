// Reads the element's attributes. A bad value gives a sentence about it, and the default.

import { readSquares } from '../engine/board.js';
import type { Square } from '../engine/types.js';
import { readSize, readSolutionNumber } from '../modes/numbers.js';
import type { Board } from '../modes/solutions.js';
import { LABELS, type Options, PANELS, type Panel, THEMES } from '../view/options.js';
import * as text from '../view/text.js';

const DEFAULT_SIZE = 8;
const MODES = ['solutions'] as const;

export class Attributes {
  readonly problems: string[] = [];

  constructor(private readonly element: Element) {}

  n(): number {
    return this.#read('n', readSize, text.allowed.size, DEFAULT_SIZE);
  }

  solution(): number {
    return this.#read('solution', readSolutionNumber, text.allowed.solution, 1);
  }

  mode(): (typeof MODES)[number] {
    return this.#choice('mode', MODES);
  }

  labels(): Options['labels'] {
    return this.#choice('labels', LABELS);
  }

  theme(): Options['theme'] {
    return this.#choice('theme', THEMES);
  }

  board(): Board {
    const n = this.n();
    return { n, pinned: this.#squares('pinned', n), blocked: this.#squares('blocked', n) };
  }

  options(): Options {
    return { labels: this.labels(), theme: this.theme(), panels: this.#panels() };
  }

  #read<T extends string | number>(
    name: string,
    read: (value: string) => T | undefined,
    allowed: string,
    fallback: T,
  ): T {
    const value = this.element.getAttribute(name);
    if (!value?.trim()) return fallback;
    const result = read(value);
    if (result !== undefined) return result;
    this.problems.push(`${text.mustBe(name, allowed, value)} ${text.showingInstead(fallback)}`);
    return fallback;
  }

  /** The first name is the default. */
  #choice<T extends string>(name: string, names: readonly [T, ...T[]]): T {
    const read = (value: string) => names.find((known) => known === value.trim().toLowerCase());
    return this.#read(name, read, text.allowed.oneOf(names), names[0]);
  }

  #squares(name: string, n: number): Square[] {
    const { squares, error, errors } = readSquares(n, this.element.getAttribute(name) ?? '');
    if (error) this.problems.push(text.badSquares(name, error, errors));
    return squares;
  }

  #panels(): Panel[] {
    const known: string[] = [...PANELS, 'all'];
    const value = this.element.getAttribute('panels') ?? '';
    const names: string[] = value.toLowerCase().match(/[^\s,]+/g) ?? [];
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) this.problems.push(text.mustBe('panels', text.allowed.oneOf(known), unknown));
    return PANELS.filter((panel) => names.includes(panel) || names.includes('all'));
  }
}
