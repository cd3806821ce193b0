// Follows the variables of the active calls, and records their changes.

import type { EventLog, Frame } from '../events.js';
import { EVENTS } from '../protocol.js';
import type { Memory } from './memory.js';
import { isPair, isScalar, type Type } from './types.js';
import { arrayAt, Describer, describeScalar } from './values.js';

/** A value in memory. Comparing its bytes is much faster than describing it again. */
class Watch {
  holders = 0;
  text = '';
  #regions: number[] = [];
  #bytes: Uint8Array = new Uint8Array();

  constructor(
    readonly id: number,
    readonly key: string,
    private readonly type: Type,
    private readonly address: number,
  ) {}

  /** Updates `text`, and returns whether it has changed. */
  update(memory: Memory): boolean {
    const { bytes } = memory;
    if (this.text && this.#isIntact(bytes)) return false;
    const describer = new Describer(memory);
    const [before, { regions }] = [this.text, describer];
    this.text = describer.describe(this.type, this.address);
    this.#regions = regions;
    let size = 0;
    for (let at = 0; at < regions.length; at += 2)
      size += (regions[at + 1] as number) - (regions[at] as number);
    if (size > this.#bytes.length) this.#bytes = new Uint8Array(2 * size);
    for (let at = 0, copied = 0; at < regions.length; at += 2)
      for (let byte = regions[at] as number; byte < (regions[at + 1] as number); byte++)
        this.#bytes[copied++] = bytes[byte] as number;
    return this.text !== before;
  }

  #isIntact(bytes: Uint8Array): boolean {
    const [regions, copy] = [this.#regions, this.#bytes];
    for (let at = 0, compared = 0; at < regions.length; at += 2) {
      const end = regions[at + 1] as number;
      for (let byte = regions[at] as number; byte < end; byte++)
        if (bytes[byte] !== copy[compared++]) return false;
    }
    return true;
  }
}

export interface Variable {
  frame: Frame<Variable>;
  name: string;
  type: Type;
  address: number;
  /** The text of a scalar, or the address that a pointer holds. */
  seen?: string | number;
  watch?: Watch;
  /** The fields of a struct, or the scalar that a pointer points to. */
  parts: Variable[];
}

/** How many levels of structs are shown as separate variables. */
const MAX_PATH = 3;

export class Variables {
  readonly #live = new Set<Variable>();
  readonly #watches = new Map<string, Watch>();
  #objects = 0;

  constructor(
    private readonly log: EventLog<Variable>,
    private readonly memory: Memory,
  ) {}

  add(frame: Frame<Variable>, name: string, type: Type, address: number): Variable {
    if (type.kind === 'reference' && !this.memory.isUndefined(address, 4))
      return this.add(frame, name, type.target(), this.memory.word(address));
    const variable = { frame, name, type, address, parts: [] };
    this.#live.add(variable);
    this.update(variable);
    return variable;
  }

  remove(variable: Variable): void {
    this.#live.delete(variable);
    this.#release(variable);
  }

  /** Records whatever has changed. */
  updateAll(): void {
    for (const variable of this.#live) this.update(variable);
    for (const watch of this.#watches.values()) if (watch.update(this.memory)) this.#change(watch);
  }

  /** @param isAssigned whether to record a scalar even if it has the same value as before */
  update(variable: Variable, isAssigned = false): void {
    const { type, address } = variable;
    const isPointer = type.kind === 'pointer' || type.kind === 'reference';
    let now: string | number = address;
    if (isScalar(type)) now = describeScalar(this.memory, type, address);
    else if (isPointer) now = this.memory.word(address);
    if (now === variable.seen && !(isAssigned && isScalar(type))) return;
    const isFirst = variable.seen === undefined;
    variable.seen = now;
    // A variable is shown once it has a value.
    if (isFirst && (now === 'null' || (isPointer && this.memory.isUndefined(address, 4)))) return;
    if (typeof now === 'string') this.#assign(variable, now);
    else if (isPointer) this.#follow(variable, type.target(), now);
    else this.#show(variable, type, address, '.');
  }

  #follow(variable: Variable, target: Type, address: number): void {
    const { frame, name, type } = variable;
    const array = arrayAt(this.memory, target, address);
    const isOne = !array || (array.kind === 'array' && array.length === 1 && !isScalar(target));
    const isValid = this.memory.contains(address, target.size) && target.size > 0;
    if (type.kind === 'reference')
      this.#setParts(variable, [this.add(frame, name, target, address)]);
    else if (isValid && isOne && /^(struct|library)$/.test(target.kind))
      this.#show(variable, target, address, '->');
    else if (array) this.#bind(variable, array, address);
    else if (isValid && target.kind !== 'char' && name.split('*').length < MAX_PATH)
      this.#setParts(variable, [this.add(frame, `*${name}`, target, address)]);
    else this.#assign(variable, new Describer(this.memory).describe(type, variable.address));
  }

  #show(variable: Variable, type: Type, address: number, separator: string): void {
    const { frame, name } = variable;
    if (type.kind === 'other' || (type.kind === 'library' && /function|stream/.test(type.name)))
      return;
    if (type.kind !== 'struct' || isPair(type)) this.#bind(variable, type, address);
    else if (name.split(/\.|->/).length < MAX_PATH) {
      const prefix = name === 'this' ? '' : name + separator;
      const parts = type.fields.map((it) =>
        this.add(frame, prefix + it.name, it.type, address + it.offset),
      );
      this.#setParts(variable, parts);
    }
  }

  #setParts(variable: Variable, parts: Variable[]): void {
    this.#release(variable);
    variable.parts = parts;
  }

  #assign(variable: Variable, text: string): void {
    const { log } = this;
    this.#release(variable);
    log.events.push(EVENTS.assign, variable.frame.id, log.intern(variable.name), log.intern(text));
  }

  /** Variables that refer to the same memory share one object. */
  #bind(variable: Variable, type: Type, address: number): void {
    const key = `${address} ${type.id}`;
    let watch = this.#watches.get(key);
    if (!watch) {
      watch = new Watch(this.#objects++, key, type, address);
      this.#watches.set(key, watch);
      watch.update(this.memory);
      this.#change(watch);
    }
    watch.holders++;
    this.#release(variable);
    variable.watch = watch;
    this.log.events.push(EVENTS.bind, variable.frame.id, this.log.intern(variable.name), watch.id);
  }

  #change({ id, text }: Watch): void {
    this.log.events.push(EVENTS.change, id, this.log.intern(text));
  }

  #release(variable: Variable): void {
    const { watch, parts } = variable;
    if (watch && --watch.holders === 0) this.#watches.delete(watch.key);
    variable.watch = undefined;
    if (parts.length > 0) variable.parts = [];
    for (const part of parts) this.remove(part);
  }
}
