// Turns a program's source code into an instrumented wasm module.

import { type Ending, MAX_MEMORY } from '../protocol.js';
import {
  type Diagnostic,
  endingOf,
  errorsIn,
  PROGRAM_FILE,
  type Unit,
  workAround,
} from './diagnostics.js';
import { type Callable, callables, hasMain } from './entries.js';
import { instrument } from './instrument.js';
import type { Symbols } from './symbols.js';
import { Syntax } from './syntax.js';
import { CLANG, type Dialect, OPTIONS, PRECOMPILED_HEADER, type Toolchain } from './toolchain.js';

export interface Compiled {
  module: WebAssembly.Module;
  syntax: Syntax;
  symbols: Symbols;
  entries: Callable[];
}

/** How often a program is compiled again with workarounds. */
const MAX_ATTEMPTS = 4;
const STACK_BYTES = 8 * 2 ** 20;

/** What LeetCode puts before a solution. */
const LEETCODE: Record<Dialect, string> = {
  c: ['stdio', 'stdlib', 'string', 'stdbool', 'stdint', 'math', 'limits', 'ctype', 'assert']
    .map((name) => `#include <${name}.h>\n`)
    .join(''),
  cpp: 'using namespace std;\n',
};

const LINKER = [
  ...['wasm-ld', '--entry=_initialize', '--import-undefined', '--strip-all', '--stack-first'],
  ...['-z', `stack-size=${STACK_BYTES}`, `--max-memory=${MAX_MEMORY}`],
  ...['malloc', 'calloc', 'realloc', 'aligned_alloc', 'free'].map((name) => `--wrap=${name}`),
  ...['-L/lib', '/lib/crt1-reactor.o', '/lib/runtime.o', 'program.o'],
  ...['-lc++', '-lc++abi', '-lc', '-lwasi-emulated-process-clocks', '-lclang_rt.builtins'],
];

async function toIr(
  toolchain: Toolchain,
  dialect: Dialect,
  { prelude, program }: Unit,
  driver: string,
): Promise<string | Diagnostic[]> {
  const source = `${prelude}#line 1 "${PROGRAM_FILE}"\n${program}\n\n#line 1 "driver"\n${driver}`;
  toolchain.add('source', source);
  const { isSuccess, output, messages } = await toolchain.run(
    ...CLANG,
    ...OPTIONS[dialect],
    ...(dialect === 'cpp' ? ['-include-pch', PRECOMPILED_HEADER, '-fno-validate-pch'] : []),
    ...[
      '-emit-llvm',
      '-disable-llvm-passes',
      '-mconstructor-aliases',
      '-debug-info-kind=standalone',
      '-w',
    ],
    ...['-ferror-limit', '200', '-x', dialect === 'c' ? 'c' : 'c++', 'source'],
  );
  if (isSuccess) return new TextDecoder().decode(output);
  const errors = errorsIn(messages);
  if (errors.length === 0) throw new Error(messages);
  return errors;
}

async function link(toolchain: Toolchain, ir: string, exported: string[]): Promise<Uint8Array> {
  toolchain.add('program.ll', ir);
  const object = await toolchain.run(...CLANG, '-emit-obj', 'program.ll');
  if (!object.isSuccess) throw new Error(object.messages);
  toolchain.add('program.o', object.output);
  const exports = exported.map((name) => `--export-if-defined=nq_${name}`);
  const linked = await toolchain.run(...LINKER, ...exports);
  if (!linked.isSuccess) throw new Error(linked.messages);
  return linked.output;
}

/** Returns the ending that every run has if the program does not compile. */
export async function compile(
  toolchain: Toolchain,
  dialect: Dialect,
  program: string,
): Promise<Compiled | Ending> {
  let syntax = new Syntax(program);
  const entries = callables(syntax, dialect);
  const driver = entries.map((entry) => entry.driver).join('');
  const isLeetCode = entries.length > 0 || !hasMain(syntax);
  let unit = { prelude: isLeetCode ? LEETCODE[dialect] : '', program };
  let ir = await toIr(toolchain, dialect, unit, driver);
  for (let attempt = 1; typeof ir !== 'string'; attempt++) {
    const changed = workAround(ir, unit);
    if (changed === unit || attempt === MAX_ATTEMPTS) {
      if (!ir[0]?.notes.startsWith('driver')) return endingOf(ir);
      // An unclosed brace makes the driver a part of the program.
      const alone = await toIr(toolchain, dialect, unit, '');
      if (typeof alone !== 'string') return endingOf(alone);
      const feature = `${entries[0]?.name}(n)`;
      return ir[0].text.includes('private')
        ? endingOf(ir)
        : { kind: 'unsupported', feature, line: undefined };
    }
    unit = changed;
    ir = await toIr(toolchain, dialect, unit, driver);
  }
  if (unit.program !== program) syntax = new Syntax(unit.program);
  const { ir: instrumented, symbols } = instrument(ir, syntax);
  const exported = ['main', 'globals', 'arguments', ...entries.map((_, index) => `entry${index}`)];
  const bytes = await link(toolchain, instrumented, exported);
  return { module: await WebAssembly.compile(bytes as BufferSource), syntax, symbols, entries };
}
