// Inserts calls to the recorder into a program's LLVM IR. Working on unoptimized IR means that
// clang has already expanded the macros and found the types.

import { COLUMN_BITS, siteAt } from '../protocol.js';
import { PROGRAM_FILE, RENAMED } from './diagnostics.js';
import { RESULT } from './entries.js';
import { FunctionInstrumenter, hook } from './instructions.js';
import { ARRAY_MARGIN } from './memory.js';
import { Metadata, type MetadataNode } from './metadata.js';
import { Symbols } from './symbols.js';
import type { Syntax } from './syntax.js';

const HOOKS = {
  step: 'i32',
  turn: 'i32',
  call: 'i32',
  leave: 'i32, i32, ptr',
  declare: 'i32, ptr',
  assigned: 'i32',
  destroy: 'i32',
  changed: '',
  loaded: 'i32, ptr',
  subscript: 'i32, ptr, i32, i32, i32',
  element: 'i32, ptr, i32',
  shift: 'i32',
  input: '',
  file: '',
};

const FUNCTION = /^define [\s\S]*?^\}$/gm;
const GLOBAL =
  /^(@\S+) = ((?:\w+ )*)(global|constant) (.*?)((?:, comdat)?, align \d+), !dbg (!\d+)$/gm;
const MAIN = /@(main|__main_argc_argv)\b(?![.$])/g;

export function instrument(ir: string, syntax: Syntax): { ir: string; symbols: Symbols } {
  const end = ir.indexOf('\n!llvm.');
  const metadata = new Metadata(ir.slice(end));
  const symbols = new Symbols();
  let code = ir.slice(0, end).replace(MAIN, '@nq_main');

  const subprograms = new Map<string, MetadataNode | undefined>();
  for (const [line, name] of code.matchAll(/^define .*?(@"[^"]+"|@[\w.$]+)\(.*/gm))
    subprograms.set(name as string, metadata.of(line));
  const usedResults = new Set(
    Array.from(code.matchAll(/(%call\d*) = call [^@\n]*(@[\w.$]+)\(.*\n.*\1\b/g), (it) => it[2]),
  );

  code = code.replace(FUNCTION, (text) => {
    const subprogram = metadata.of(text);
    for (const [, id] of text.matchAll(/#dbg_declare\(ptr %nq_value\d+, (!\d+)/g)) {
      const { name } = metadata.get(id) as MetadataNode;
      symbols.results[Number(name.slice(RESULT.length))] = symbols.typeOf(metadata.get(id));
    }
    if (!subprogram || !isTraced(subprogram)) return text;
    const isResultUsed = usedResults.has(/@[\w.$]+/.exec(text)?.[0]);
    const id = symbols.addFunction({
      ...sitesOf(subprogram, syntax),
      returns: symbols.types.of(subprogram.node('type')?.list('types')[0]),
      isResultUsed,
    });
    const callee = (name: string) => {
      const node = subprograms.get(name);
      return { node, isTraced: !!node && isTraced(node) };
    };
    return new FunctionInstrumenter({ metadata, symbols, syntax, callee }).rewrite(text, id);
  });

  const declarations: string[] = [];
  code = code.replace(GLOBAL, (line, name, linkage, kind, value, rest, id) => {
    const variable = metadata.get(id)?.node('var');
    if (!variable?.name || variable.file !== PROGRAM_FILE) return line;
    // Only arrays whose initializer has their own type can be given margins.
    const [, type] = /^(\[.*?\]+) (zeroinitializer|\[|c")/.exec(value) ?? [];
    const hasMargins = !!type && !rest.includes('comdat');
    const index = symbols.addVariable(variable, { isGlobal: true, hasMargins });
    declarations.push(hook('declare', `i32 ${index}`, `ptr ${name}`));
    if (!hasMargins) return line;
    const margin = `[${ARRAY_MARGIN} x i8]`;
    const whole = `@nq.padded${index}`;
    return `${whole} = internal ${kind} { ${margin}, ${type}, ${margin} } { ${margin} zeroinitializer, ${value}, ${margin} zeroinitializer }${rest}
${name} = ${linkage.includes('internal') ? 'internal ' : ''}alias ${type}, getelementptr (i8, ptr ${whole}, i32 ${ARRAY_MARGIN})`;
  });

  const hooks = Object.entries(HOOKS).map(([name, types]) => `declare void @nq_${name}(${types})`);
  const globals = ['define void @nq_globals() {', ...declarations, 'ret void', '}'];
  return { ir: [withoutDebugInfo(code), ...hooks, ...globals].join('\n'), symbols };
}

const withoutDebugInfo = (code: string): string =>
  code.replace(/^ +#dbg_.*\n/gm, '').replace(/(,? ![\w.]+ !\d+)+(?=( \{)?$)/gm, '');

/** Whether the student wrote this function, and not the library or the compiler. */
const isTraced = (subprogram: MetadataNode): boolean =>
  subprogram.file === PROGRAM_FILE &&
  subprogram.name !== '' &&
  ![subprogram, subprogram.node('declaration')].some((it) => it?.hasFlag('Artificial'));

function sitesOf(subprogram: MetadataNode, { functions }: Syntax) {
  const line = subprogram.number('line');
  const name = subprogram.name.replace(/<.*/, '').replace(RENAMED, '');
  const around = functions.filter(
    ({ site, end }) => site >> COLUMN_BITS <= line && line <= end >> COLUMN_BITS,
  );
  const found = around.find((each) => each.name === name) ?? around.at(-1);
  return {
    name: name === 'operator()' ? (found?.name ?? name) : name,
    site: found?.site ?? siteAt(line, 0),
    end: found?.end ?? siteAt(line + 1, 0),
  };
}
