// Detects indices that are out of bounds, and reads of undefined values.
//
// Many programs with such a bug still give right answers, so the run continues where that is safe.
// A small overrun lands in a block's margin, which is zero for a global and undefined otherwise.

import type { EventLog } from '../events.js';
import { EVENTS } from '../protocol.js';
import { layoutOf } from './library.js';
import { ARRAY_MARGIN, type Memory } from './memory.js';
import type { Check } from './symbols.js';
import type { TypeOf } from './types.js';

const elements = (count: number): string => `${count} element${count === 1 ? '' : 's'}`;

export class Checks {
  /** The worst warning so far: 0 for none, 1 for a harmless one, and 2 for a harmful one. */
  #severity = 0;
  /** The latest element that was out of bounds. */
  #outside?: { start: number; end: number; text: string; line: number };

  constructor(
    private readonly log: EventLog<unknown>,
    private readonly memory: Memory,
  ) {}

  get hasHarmfulWarning(): boolean {
    return this.#severity > 1;
  }

  warn(text: string, line: number, isHarmful: boolean): void {
    if (this.#severity > Number(isHarmful)) return;
    this.#severity = Number(isHarmful) + 1;
    this.log.events.push(EVENTS.warn, this.log.intern(text), line, Number(isHarmful));
  }

  fail(text: string, line: number | undefined): never {
    this.log.stop({ kind: 'error', text, line });
  }

  loaded({ name, line, size }: Check, address: number): void {
    if (this.hasHarmfulWarning || !this.memory.isUndefined(address, size)) return;
    const outside = this.#outside;
    if (outside && outside.start <= address && address < outside.end)
      this.warn(outside.text, outside.line, true);
    else this.warn(`${name || 'a value'} is read before it is initialized`, line, true);
  }

  /** @param length the array's declared length, or -1 for a pointer */
  subscript(check: Check, base: number, index: number, stride: number, length: number): void {
    if (index >= 0 && index < length) return;
    if (base >= 0 && base < ARRAY_MARGIN) this.fail(`${check.name} is a null pointer`, check.line);
    const block = this.memory.blockAt(base);
    if (length < 0) {
      const start = base + index * stride;
      if (!block || (block.start <= start && start + stride <= block.end)) return;
    }
    const count = length < 0 && block ? Math.floor((block.end - base) / stride) : length;
    this.#reportOutside(check, { base, index, stride, count });
  }

  /** Checks a call of a container's method that needs an element to exist. */
  element(check: Check, address: number, index: number): void {
    const { name, line, method } = check;
    const owner = check.owner as TypeOf<'library'>;
    if (this.memory.isUndefined(address, 4) && owner.name !== 'array') {
      this.loaded({ ...check, size: 4 }, address);
      return;
    }
    const layout = layoutOf(owner, address, (at) => this.memory.word(at));
    if (!layout) return;
    const { kind, length: count, start: base, item } = layout;
    if (method !== 'operator[]') {
      if (count === 0)
        this.fail(`${method}() is called on an empty ${owner.name.replace('basic_', '')}`, line);
      return;
    }
    // A string's terminator may be read.
    if (index >= 0 && index < count + Number(kind === 'text')) return;
    const text = `index ${index} is out of bounds for ${name}, which has ${elements(count)}`;
    if (!base) this.fail(text, line);
    // The spare bits of the last word are zero.
    if (kind === 'bits') this.warn(text, line, index < 0 || index >= Math.ceil(count / 32) * 32);
    else this.#reportOutside(check, { base, index, stride: item.size, count });
  }

  #reportOutside(
    { name, line }: Check,
    { base, index, stride, count }: Record<'base' | 'index' | 'stride' | 'count', number>,
  ): void {
    const text = `index ${index} is out of bounds for ${name || 'an array'}, which has ${elements(count)}`;
    const [start, end] = [base + index * stride, base + (index + 1) * stride];
    const block = this.memory.blockAt(base);
    if (block && (start < block.start - block.margin || end > block.end + block.margin))
      this.fail(text, line);
    this.#outside = { start, end, text, line };
    this.warn(text, line, !block || (end > block.start && start < block.end));
  }
}
