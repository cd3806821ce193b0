// Instruments the instructions of one function. See instrument.ts.

import { siteAt } from '../protocol.js';
import { ARRAY_MARGIN } from './memory.js';
import type { Metadata, MetadataNode } from './metadata.js';
import type { Check, Symbols } from './symbols.js';
import type { Syntax } from './syntax.js';

interface Context {
  metadata: Metadata;
  symbols: Symbols;
  syntax: Syntax;
  callee(name: string): { node?: MetadataNode; isTraced: boolean };
}

export const hook = (name: string, ...values: string[]): string =>
  `  call void @nq_${name}(${values.join(', ')})`;

const sizeOf = (type: string): string =>
  `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;

const VALUE = String.raw`[%@][\w.$]+|-?\d+`;
const ALLOCA = new RegExp(`^ {2}(%\\S+) = alloca (.*?)(?:, i32 (${VALUE}))?, align`);
const DECLARE = /#dbg_declare\(ptr (%\S+), (!\d+), !DIExpression\((.*?)\)/;
const LOAD = /^ {2}(%\S+) = load (?:volatile )?(\w+), ptr (.*), align/;
const STORE = /^ {2}store .*, ptr (.*), align/;
const CALL = /^ {2}(?:%\S+ = )?call [^@]*?(@"[^"]+"|[@%][\w.$]+)\((.*)\)/;
/** The groups are the element type, the base, a zero if the base is an array, and the index. */
const SUBSCRIPT = new RegExp(
  `= getelementptr (?:inbounds |nuw )*(.*?), ptr (${VALUE}), (i32 0, )?i32 (${VALUE})(?:, !dbg|$)`,
);

const SHIFT = /= (?:shl|lshr|ashr) [a-z ]*i32 \S+, ([%\w.]+)/;

const LOADED_SIZES: Record<string, number> = { i8: 1, i16: 2, i32: 4, i64: 8, ptr: 4, double: 8 };
const READS_INPUT = /scanf|getchar|gets|getc|getline|_istream/;
const OPENS_FILE = /^@f(re)?open$|basic_[io]?fstream.*(C1|4open).*(Kc|basic_string)/;
const CHECKED_METHOD = /^(operator\[\]|front|back|top|pop|pop_back|pop_front)$/;
/** Library functions that change none of their arguments. */
const PURE =
  /^@_ZNK|^@(abs|printf|puts|putchar)$|_ostream|^@_ZNSt3__2(6vector|12basic_string).*Eix/;

export class FunctionInstrumenter {
  readonly #output: string[] = [];
  /** The instruction that defines each value. */
  readonly #definitions = new Map<string, string>();
  /** The index of the variable at each address. */
  readonly #variables = new Map<string, number>();
  readonly #padded = new Set<string>();
  readonly #checked = new Set<string>();
  #lines: string[] = [];
  #names = 0;
  /** The site of the latest step in the current basic block. */
  #site = 0;

  constructor(private readonly context: Context) {}

  rewrite(text: string, id: number): string {
    const [head, label, ...body] = text.split('\n');
    this.#lines = body;
    this.#emit(head as string, label as string);
    this.#emit('  %nq.result = alloca i64', '  %nq.returns = alloca i32');
    // Without a slot for its result, a function has only one way to return.
    const mayFallOff = text.includes('%retval = alloca') && !head?.includes('@nq_main(');
    this.#emit(`  store i32 ${mayFallOff ? 0 : 1}, ptr %nq.returns`, hook('call', `i32 ${id}`));
    for (const line of body) {
      this.#definitions.set(/^ {2}(%\S+) =/.exec(line)?.[1] ?? '', line);
      if (/^\S+:/.test(line)) this.#site = 0;
      if (line.includes('#dbg_declare')) this.#declare(line);
      else if (ALLOCA.test(line)) this.#allocate(line);
      else if (LOAD.test(line)) this.#load(line);
      else if (STORE.test(line)) this.#store(line);
      else if (CALL.test(line)) this.#call(line);
      else if (line.startsWith('  ret ')) this.#return(line, id);
      else if (line.startsWith('  br label')) this.#jump(line);
      else if (SHIFT.test(line) && this.context.syntax.hasLong) this.#shift(line);
      else this.#emit(line);
    }
    return this.#output.join('\n');
  }

  #emit(...lines: string[]): void {
    this.#output.push(...lines);
  }

  /** Emits an instruction, and returns the name of its value. */
  #compute(instruction: string): string {
    const name = `%nq.${this.#names++}`;
    this.#emit(`  ${name} = ${instruction}`);
    return name;
  }

  #position(instruction: string): [line: number, column: number] {
    const location = this.context.metadata.of(instruction);
    return [location?.number('line') ?? 0, location?.number('column') ?? 0];
  }

  #sourceOf(instruction: string): string {
    return this.context.syntax.textAt(...this.#position(instruction));
  }

  /** Returns 0 for code that belongs to no statement, such as the destructors at a closing brace. */
  #siteOf(instruction: string): number {
    const [line, column] = this.#position(instruction);
    if (!line || /^[{}]/.test(this.#sourceOf(instruction))) return 0;
    const { syntax } = this.context;
    const site = siteAt(line, column);
    // A function that the parser has missed is stepped through line by line.
    const isParsed = syntax.functions.some((each) => each.site <= site && site <= each.end);
    return syntax.statementAt(line, column) ?? (isParsed ? 0 : siteAt(line, 0));
  }

  #step(instruction: string): void {
    const site = this.#siteOf(instruction);
    if (site && site !== this.#site) this.#emit(hook('step', `i32 ${site}`));
    this.#site = site || this.#site;
  }

  /** @param subscripts how many of the name's subscripts are part of it */
  #check(instruction: string, subscripts: number, traits: Partial<Check> = {}): string {
    const name = new RegExp(`^(\\w+(\\.|->))*\\w+(\\[[^[\\]]*\\]){0,${subscripts}}`);
    const check = { line: this.#position(instruction)[0], ...traits };
    const source = this.#sourceOf(instruction).replace(/^[(*]+(\w+)\)*/, '$1');
    return `i32 ${this.context.symbols.addCheck({ name: name.exec(source)?.[0] ?? '', ...check })}`;
  }

  #allocate(line: string): void {
    const [, name = '', type = '', count] = ALLOCA.exec(line) ?? [];
    const isVariable = this.#lines.some((each) => each.includes(`#dbg_declare(ptr ${name},`));
    if (count) this.#step(line);
    if (!isVariable || !(count || type.startsWith('['))) {
      this.#emit(line);
      if (name === '%retval') this.#emit(`  store ${type} zeroinitializer, ptr %retval`);
      return;
    }
    const margin = `[${ARRAY_MARGIN} x i8]`;
    const size = () => this.#compute(`mul i32 ${count}, ${sizeOf(type)}`);
    const whole = count
      ? `i8, i32 ${this.#compute(`add i32 ${size()}, ${2 * ARRAY_MARGIN}`)}`
      : `{ ${margin}, ${type}, ${margin} }`;
    const start = this.#compute(`alloca ${whole}, align 16`);
    this.#emit(`  ${name} = getelementptr i8, ptr ${start}, i32 ${ARRAY_MARGIN}`);
    this.#padded.add(name);
  }

  #declare(line: string): void {
    const [, address = '', id, expression] = DECLARE.exec(line) ?? [];
    const variable = this.context.metadata.get(id);
    const isIndirect = expression === 'DW_OP_deref';
    if (!variable?.name || (expression && !isIndirect)) return;
    const isHidden = variable.hasFlag('Artificial') && !/^(this|__vla_expr)/.test(variable.name);
    if (isHidden) return;
    const index = this.context.symbols.addVariable(variable, {
      isUninitialized: !variable.field('arg') && !variable.hasFlag('Artificial'),
      hasMargins: this.#padded.has(address),
    });
    if (!variable.field('arg')) this.#step(line.replace(/, (!\d+)\)$/, ' !dbg $1'));
    if (!isIndirect) this.#variables.set(address, index);
    const pointer = isIndirect ? this.#compute(`load ptr, ptr ${address}`) : address;
    this.#emit(hook('declare', `i32 ${index}`, `ptr ${pointer}`));
  }

  #load(line: string): void {
    const [, name = '', type = '', pointer = ''] = LOAD.exec(line) ?? [];
    this.#step(line);
    this.#checkSubscripts(pointer);
    const size = LOADED_SIZES[type];
    // Copying an undefined value is harmless, and is reported where the copy is used.
    const isCopied = this.#lines.some((each) => each.startsWith(`  store ${type} ${name}, `));
    if (size && !isCopied && !/\.addr$|^%(retval|saved_stack|cleanup|bf\.)/.test(pointer + name))
      this.#emit(
        hook('loaded', this.#check(this.#origin(line, pointer), 9, { size }), `ptr ${pointer}`),
      );
    this.#emit(line);
  }

  /** Returns the instruction whose position is the start of the expression that is loaded. */
  #origin(line: string, pointer: string): string {
    const definition = this.#definitions.get(pointer);
    return definition && this.#position(definition)[0] && !ALLOCA.test(definition)
      ? definition
      : line;
  }

  #store(line: string): void {
    const [, pointer = ''] = STORE.exec(line) ?? [];
    this.#step(line);
    this.#checkSubscripts(pointer);
    this.#emit(line);
    const variable = this.#variables.get(pointer);
    if (variable !== undefined) this.#emit(hook('assigned', `i32 ${variable}`));
    else if (pointer === '%retval') this.#emit('  store i32 1, ptr %nq.returns');
    else if (!ALLOCA.test(this.#definitions.get(pointer) ?? '')) this.#emit(hook('changed'));
  }

  /** Checks each subscript that leads to an address, and returns how many there are. */
  #checkSubscripts(pointer: string): number {
    const definition = this.#definitions.get(pointer) ?? '';
    const [, type = '', base = '', isArray, index = ''] = SUBSCRIPT.exec(definition) ?? [];
    if (!base) {
      // A row that is reached through a pointer or a vector was checked when it was loaded.
      const [, row] =
        /= (?:load ptr, ptr|call .*Eix\w*\(ptr [^%@]*) ?(%[\w.]+)/.exec(definition) ?? [];
      return row ? this.#checkSubscripts(row) + Number(definition.includes(' call ')) : 0;
    }
    const depth = this.#checkSubscripts(base);
    if (!/^%(arrayidx|add\.ptr)/.test(pointer)) return 0;
    if (this.#checked.has(pointer)) return depth + 1;
    this.#checked.add(pointer);
    const [, length = '-1', item = type] = (isArray && /^\[(\d+) x (.*)\]$/.exec(type)) || [];
    const values = { index, stride: sizeOf(item), length };
    // clang indexes a variable-length grid as `(base + row * width) + column`.
    const [row, width] = this.#rowOf(pointer);
    if (row)
      [values.index, values.stride] = [row, this.#compute(`mul i32 ${width}, ${sizeOf(item)}`)];
    else if (!isArray) values.length = this.#rowOf(base)[1] ?? length;
    const numbers = Object.values(values).map((value) => `i32 ${value}`);
    this.#emit(hook('subscript', this.#check(definition, depth), `ptr ${base}`, ...numbers));
    return depth + 1;
  }

  #rowOf(pointer: string): (string | undefined)[] {
    const [, , , isArray, index = ''] = SUBSCRIPT.exec(this.#definitions.get(pointer) ?? '') ?? [];
    // A product in the source code has a name, and one that the compiler adds has a number.
    const product = !isArray && /^%\d+$/.test(index) ? this.#definitions.get(index) : undefined;
    return /= mul \w+ i32 (\S+), ([%\w.]+)/.exec(product ?? '')?.slice(1) ?? [];
  }

  #call(line: string): void {
    const [, name = '', list = ''] = CALL.exec(line) ?? [];
    if (/^@llvm\.(?!mem)/.test(name)) {
      this.#emit(line);
      return;
    }
    const values = list.split(/, (?=ptr|i\d)/).map((each) => each.split(' ').at(-1) as string);
    const [self = '', index = '0'] = values;
    const { node, isTraced } = this.context.callee(name);
    const destroyed = /D[012](B\w+)?Ev$/.test(name) ? this.#variables.get(self) : undefined;
    if (destroyed !== undefined) this.#emit(hook('destroy', `i32 ${destroyed}`));
    this.#step(line);
    if (!isTraced) {
      if (OPENS_FILE.test(name)) this.#emit(hook('file'));
      if (READS_INPUT.test(name)) this.#emit(hook('input'));
      const owner = this.context.symbols.types.of(node?.node('scope'));
      if (
        node &&
        CHECKED_METHOD.test(node.name) &&
        /^(vector|basic_string|array|bitset|deque|stack|queue)$/.test(Object(owner).name)
      ) {
        // A result that is returned through memory is the first argument.
        const [container = self, at = index] = list.includes('sret(')
          ? [...values.slice(1), '0']
          : [];
        const check = this.#check(line, this.#checkSubscripts(container), {
          owner,
          method: node.name,
        });
        this.#emit(hook('element', check, `ptr ${container}`, `i32 ${at}`));
      }
    }
    this.#emit(line);
    // A constructor of the compiler's, or a call through a pointer, may also change anything.
    if (!isTraced && !PURE.test(name)) this.#emit(hook('changed'));
    else if (list.includes('sret(')) this.#emit(hook('changed'));
  }

  #shift(line: string): void {
    this.#emit(hook('shift', `i32 ${SHIFT.exec(line)?.[1]}`), line);
  }

  #jump(line: string): void {
    if (/^(break|continue|return|goto)\b/.test(this.#sourceOf(line))) this.#step(line);
    const loop = this.context.metadata.get(/!llvm\.loop (!\d+)/.exec(line)?.[1]);
    // Without this, a loop with an empty body would take no steps.
    if (loop)
      this.#emit(hook('turn', `i32 ${this.#siteOf(line) || siteAt(this.#position(line)[0], 0)}`));
    this.#emit(line);
  }

  #return(line: string, id: number): void {
    const [, type, value] = /^ {2}ret (i\d+|double|float|ptr) ([^,]+)/.exec(line) ?? [];
    if (this.#sourceOf(line).startsWith('return')) this.#step(line);
    if (type === 'i1')
      this.#emit(`  store i8 ${this.#compute(`zext i1 ${value} to i8`)}, ptr %nq.result`);
    else if (type) this.#emit(`  store ${type} ${value}, ptr %nq.result`);
    const inMemory = this.#output[0]?.includes('%agg.result') ? '%agg.result' : 'null';
    const returns = `i32 ${this.#compute('load i32, ptr %nq.returns')}`;
    this.#emit(hook('leave', `i32 ${id}`, returns, `ptr ${type ? '%nq.result' : inMemory}`), line);
  }
}
