// The hooks that an instrumented program calls. They write the events of ../protocol.ts.

import { EventLog, type Frame } from '../events.js';
import { container, MAX_BOARDS } from '../json.js';
import { COLUMN_BITS } from '../protocol.js';
import type { Reporter } from '../reporter.js';
import { Checks } from './checks.js';
import { ARRAY_MARGIN, type Block, HEAP_MARGIN, Memory } from './memory.js';
import type { Check, FunctionSymbol, Symbols, VariableSymbol } from './symbols.js';
import { arrayOf, isPair, type Type, VOID } from './types.js';
import { Describer } from './values.js';
import { type Variable, Variables } from './variables.js';

/** A program that keeps reading after the end of its input is waiting in a menu. */
const MAX_READS_PAST_INPUT = 2000;

export class Recorder extends EventLog<Variable> {
  readonly memory: Memory = new Memory();
  readonly checks: Checks = new Checks(this, this.memory);
  /** What the latest entry has returned, as JSON. */
  result = 'null';
  resultType: Type = VOID;
  isPastInput = false;
  readonly #variables = new Variables(this, this.memory);
  /** The arrays of the active calls, the innermost last. */
  readonly #arrays: [Frame<Variable>, Block][] = [];
  /** The addresses of the variables that hold the lengths of variable-length arrays. */
  readonly #lengths = new Map<string, number>();
  /** The object whose fields are shown as globals. */
  #self?: Variable;
  #mayHaveChanged = false;
  #hasStepped = false;
  #readsPastInput = 0;

  constructor(
    reporter: Reporter,
    private readonly symbols: Symbols,
  ) {
    super(reporter);
  }

  /** Records the changes of the current step. It must be called before any other event. */
  settle(): void {
    if (this.#mayHaveChanged && !this.reporter.isFull) this.#variables.updateAll();
    this.#mayHaveChanged = false;
  }

  /** The program imports each of these with the prefix `nq_`. */
  readonly hooks: Record<string, (...values: number[]) => unknown> = {
    step: (site) => site !== this.running.site && this.#step(site, true),
    turn: (site) => {
      // The loop's own step was just recorded, unless its body has no statements.
      if (this.running.site === site && this.#hasStepped) this.#hasStepped = false;
      else this.#step(site, false);
    },
    call: (id) => {
      const { name, site, end } = this.symbols.functions[id] as FunctionSymbol;
      this.settle();
      this.call(this.intern(name), site, end);
    },
    leave: (id, hasReturned, result) => this.#leave(id, hasReturned, result),
    declare: (id, address) => this.#declare(id, address),
    assigned: (id) => {
      const variable = this.running.variables?.get(id);
      if (variable && !this.reporter.isFull) this.#variables.update(variable, true);
    },
    destroy: (id) => {
      this.settle();
      this.#forget(this.running, id);
    },
    changed: () => {
      this.#mayHaveChanged = true;
    },

    loaded: (id, address) => this.checks.loaded(this.symbols.checks[id] as Check, address),
    subscript: (id, base, index, stride, length) =>
      this.checks.subscript(this.symbols.checks[id] as Check, base, index, stride, length),
    element: (id, address, index) =>
      this.checks.element(this.symbols.checks[id] as Check, address, index),

    // The program may expect a `long` to have 64 bits, as it has on Linux.
    shift: (bits) =>
      bits >= 32 &&
      this.stop({ kind: 'unsupported', feature: '64-bit long', line: this.runningLine }),

    allocated: (start, size) => {
      this.memory.forget(start - HEAP_MARGIN, start + size + HEAP_MARGIN);
      this.memory.add({ start, end: start + size, margin: HEAP_MARGIN });
    },
    size: (start) => this.#allocation(start).end - start,
    freed: (start) => {
      const block = this.#allocation(start);
      this.memory.forget(start, block.end);
      this.memory.remove(block);
    },
    outOfMemory: () => this.stop({ kind: 'limit', limit: 'memory' }),

    input: () => this.isPastInput && this.#readPastInput(),
    waitsForKey: () => this.#readPastInput(),
    file: () => this.stop({ kind: 'unsupported', feature: 'files', line: this.runningLine }),

    result: (address) => {
      const describer = new Describer(this.memory, true);
      this.#finish(address ? describer.describe(this.resultType, address) : 'null');
    },
    boards: (boards, count, sizes, n) => this.#finish(this.#boards(boards, count, sizes, n)),
  };

  #step(site: number, isStatement: boolean): void {
    this.settle();
    this.turn(site);
    this.#hasStepped = isStatement;
  }

  #readPastInput(): void {
    if (++this.#readsPastInput > MAX_READS_PAST_INPUT)
      this.stop({ kind: 'outOfInput', line: this.runningLine });
  }

  #allocation(start: number): Block {
    const block = this.memory.blockAt(start);
    if (block?.start === start && !block.type) return block;
    const text = 'free() or delete is given memory that was not allocated, or is already freed';
    return this.checks.fail(text, this.runningLine);
  }

  #declare(id: number, address: number): void {
    const symbol = this.symbols.variables[id] as VariableSymbol;
    const { name, isGlobal, isUninitialized, hasMargins } = symbol;
    if (name.startsWith('__vla_expr')) {
      this.#lengths.set(symbol.id, address);
      return;
    }
    const frame = isGlobal ? this.top : this.running;
    const type = this.#withLengths(symbol.type);
    const margin = hasMargins ? ARRAY_MARGIN : 0;
    this.settle();
    this.#forget(frame, id);
    if (isUninitialized) this.memory.forget(address - margin, address + type.size + margin);
    if (hasMargins) {
      const block = { start: address, end: address + type.size, margin, type };
      this.memory.add(block);
      if (!isGlobal) this.#arrays.push([frame, block]);
    }
    if (this.reporter.isFull) return;
    if (name === 'this') this.#showFields(type, address);
    else {
      frame.variables ??= new Map();
      frame.variables.set(id, this.#variables.add(frame, name, type, address));
    }
  }

  #withLengths(type: Type): Type {
    if (type.kind !== 'array' || type.size > 0) return type;
    const { item, length } = type;
    const stored = typeof length === 'string' && this.memory.word(this.#lengths.get(length) ?? 0);
    return arrayOf(this.#withLengths(item), stored === false ? length : stored | 0);
  }

  #showFields(pointer: Type, at: number): void {
    const type = pointer.kind === 'pointer' ? pointer.target() : VOID;
    const address = this.memory.word(at);
    if (type.kind !== 'struct' || isPair(type) || this.#self?.address === address) return;
    if (this.#self) this.#variables.remove(this.#self);
    this.#self = this.#variables.add(this.top, 'this', type, address);
  }

  #forget(frame: Frame<Variable>, id: number): void {
    const variable = frame.variables?.get(id);
    if (!variable) return;
    this.#variables.remove(variable);
    frame.variables?.delete(id);
    if (variable.address === this.#self?.address) this.#forgetSelf();
  }

  #forgetSelf(): void {
    if (this.#self) this.#variables.remove(this.#self);
    this.#self = undefined;
  }

  #leave(id: number, hasReturned: number, result: number): void {
    const { name, end, returns, isResultUsed } = this.symbols.functions[id] as FunctionSymbol;
    const frame = this.running;
    this.settle();
    if (!hasReturned && returns !== VOID)
      this.checks.warn(
        `${name}() ends without returning a value`,
        end >> COLUMN_BITS,
        isResultUsed,
      );
    const isDescribed = result && hasReturned && returns !== VOID && !this.reporter.isFull;
    const text = isDescribed ? new Describer(this.memory).describe(returns, result) : 'null';
    for (const variable of frame.variables?.keys() ?? []) this.#forget(frame, variable);
    while (this.#arrays.at(-1)?.[0] === frame) this.memory.remove(this.#arrays.pop()?.[1] as Block);
    this.return(this.intern(text));
  }

  #finish(result: string): void {
    this.result = result;
    this.#forgetSelf();
  }

  /** Reads the result of LeetCode's C signature as LeetCode does. */
  #boards(boards: number, count: number, sizes: number, n: number): string {
    const { memory } = this;
    const fail = (text: string) => this.checks.fail(text, undefined);
    const slot = (array: number, index: number, name: string) => {
      const at = array + 4 * index;
      const isInside = at + 4 <= (memory.blockAt(array)?.end ?? Infinity);
      if (!memory.contains(at, 4) || !isInside || memory.isUndefined(at, 4))
        fail(`${name}[${index}] is not set, but the returned sizes include it`);
      return memory.word(at);
    };
    const row = (at: number) => {
      const bytes = new Describer(memory).cString(at);
      if (
        at + bytes.length >= (memory.blockAt(at)?.end ?? Infinity) ||
        memory.isUndefined(at + n, 1)
      )
        fail("a row of the result does not end with '\\0'");
      return JSON.stringify(new TextDecoder().decode(bytes));
    };
    const board = (_: unknown, index: number) => {
      const rows = slot(boards, index, 'result');
      const length = sizes ? Math.min(slot(sizes, index, '(*returnColumnSizes)'), 2 * n) : n;
      return `[${Array.from({ length }, (_, at) => row(slot(rows, at, `result[${index}]`)))}]`;
    };
    const length = Math.max(count, 0);
    return container('list', Array.from({ length: Math.min(length, MAX_BOARDS) }, board), length);
  }
}
