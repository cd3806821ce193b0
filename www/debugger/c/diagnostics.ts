// Reads clang's errors, and works around those for code that GCC accepts.

import type { Ending } from '../protocol.js';

export const PROGRAM_FILE = 'program';

/** A suffix for names that clash with the precompiled header. It is never displayed. */
export const RENAMED = '$';

export interface Diagnostic {
  text: string;
  /** Undefined if neither the error nor its notes are in the program. */
  line?: number;
  column: number;
  notes: string;
}

export function errorsIn(messages: string): Diagnostic[] {
  const groups = messages.split(/^(?=\S+:\d+:\d+: (?:fatal error|error|warning): )/m);
  return groups.flatMap((notes) => {
    const [, text] = /^\S+ (?:fatal )?error: (.*)/.exec(notes) ?? [];
    const [, line, column] = new RegExp(`^${PROGRAM_FILE}:(\\d+):(\\d+):`, 'm').exec(notes) ?? [];
    return text ? { text, line: Number(line) || undefined, column: Number(column), notes } : [];
  });
}

/** Errors that come from this compiler or its library, and that another one may not have. */
const UNSUPPORTED = [
  /^'(.+)' file not found/,
  /(?:undeclared identifier|unknown type name|no member named|matching function for call to) '(_\w+|\w+_s|gets|itoa|getch|clrscr|strrev|Sleep|j?thread|mutex)'/,
  /(thread)s? .*not (?:supported|available)/i,
  /(?:invalid|unknown) .* in (asm)/,
  /^(variable-sized object) may not be initialized/,
];

export function endingOf(errors: Diagnostic[]): Ending {
  const [{ text, line, notes }] = errors as [Diagnostic];
  const all = errors.map((error) => error.text).join('\n');
  const matches = UNSUPPORTED.map((pattern) => pattern.exec(all));
  const feature = matches.find((match) => match && match.index < text.length)?.[1];
  // GCC allows these in C. After a missing brace, clang has the same error and one more.
  if (text.startsWith('function definition is not allowed') && !all.includes("expected '}'"))
    return { kind: 'unsupported', feature: 'nested functions', line };
  if (feature) return { kind: 'unsupported', feature, line };
  const cleaned = text.replaceAll('std::__2::', 'std::').replaceAll(RENAMED, '');
  // An error inside the library, or between `long` and a 64-bit type, may not happen with GCC.
  const isUncertain =
    notes.startsWith('/') || /conflicting types for parameter.*'long'/.test(notes);
  return isUncertain
    ? { kind: 'unsupported', feature: `another C library (${cleaned})`, line }
    : { kind: 'error', text: `error: ${cleaned}`, line };
}

/** A program, and the declarations that are compiled before it. */
export interface Unit {
  prelude: string;
  program: string;
}

/** Names that C++20 added to `std`. Older compilers leave them free for programs. */
const NEW_NAMES = /^(span|ranges|views|erase|popcount|ssize|format|numbers|size|data)$/;

type Workaround = (error: Diagnostic, unit: Unit, at: number) => Partial<Unit> | undefined;

const insert = (program: string, at: number, text: string, length = 0): Partial<Unit> => ({
  program: program.slice(0, at) + text + program.slice(at + length),
});

const ALGORITHMS = /^(count|max|min|swap|sort|find|fill|copy|remove|search|reverse|unique|merge)$/;

/** Whether GCC would also see this name of the library, as the precompiled header always does. */
const isIncluded = (name: string, program: string): boolean =>
  /bits\/stdc/.test(program) ||
  !/#\s*include/.test(program) ||
  /^(left|right)$/.test(name) ||
  program.includes(ALGORITHMS.test(name) ? '<algorithm>' : `<${name}>`);

/** An array's name, its dimensions, and an initializer with at most one value. */
const INITIALIZED = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{},]*([-\w'\\.]*)[\s{},]*\}/g;

const WORKAROUNDS: Workaround[] = [
  // A global such as `count` clashes with a function from a header that was not included.
  ({ text }, { program }, at) => {
    const [, name = ''] = /^reference to '(\w+)' is ambiguous/.exec(text) ?? [];
    const isFree = NEW_NAMES.test(name) || !isIncluded(name, program);
    return name && isFree && program.startsWith(name, at) ? insert(program, at, '::') : undefined;
  },
  // A global such as `index` clashes with a library function. Clang places a built-in one at the
  // position of the error itself.
  ({ text, notes, line, column }, { prelude }) => {
    const [, name] = /^redefinition of '(\w+)' as different kind/.exec(text) ?? [];
    const inProgram = new RegExp(`^${PROGRAM_FILE}:(?!${line}:${column}:).*previous`, 'm');
    const isLibrarys = name && !inProgram.test(notes);
    return isLibrarys ? { prelude: `${prelude}#define ${name} ${name}${RENAMED}\n` } : undefined;
  },
  // `int board[n][n] = {0}`
  ({ text }, { program }, at) => {
    if (!text.startsWith('variable-sized object')) return undefined;
    const [start, end] = [program.lastIndexOf(';', at) + 1, program.indexOf(';', at) + 1];
    let fills = '';
    const declaration = program
      .slice(start, end)
      .replace(INITIALIZED, (all, name, sizes, value) => {
        fills += ` __builtin_memset(${name}, 0, sizeof ${name});`;
        if (value) fills += ` ${name}${sizes.replace(/\s*\[[^\]]*\]/g, '[0]')} = ${value};`;
        return name + sizes + all.slice(name.length + sizes.length).replace(/./g, '');
      });
    return fills ? insert(program, start, declaration + fills, end - start) : undefined;
  },
  // `main()` without a return type
  (_, { program }, at) =>
    /^main\s*\(/.test(program.slice(at)) && /(^|\n)\s*$/.test(program.slice(0, at))
      ? insert(program, at, 'int ')
      : undefined,
  // In C, a void function that is called above its definition.
  ({ text, notes }, { prelude, program }) => {
    const [, name] = /^conflicting types for '(\w+)'/.exec(text) ?? [];
    const [, list] =
      (name && new RegExp(`void\\s+${name}\\s*\\(([^)]*)\\)\\s*\\{`).exec(program)) || [];
    if (list === undefined || !notes.includes('implicit declaration')) return undefined;
    // A declaration without parameters conflicts with those that a call would widen.
    const parameters = /\b(char|short|float)\s+\w+\s*(,|$)/.test(list) ? list : '';
    return { prelude: `${prelude}void ${name}(${parameters});\n` };
  },
];

/** Returns the unit with the known differences from GCC removed. Line numbers do not change. */
export function workAround(errors: Diagnostic[], unit: Unit): Unit {
  const lines = unit.program.split('\n');
  const offsetOf = ({ line = 1, column }: Diagnostic) => {
    const bytes = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
    const above = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    return above + new TextDecoder().decode(bytes).length;
  };
  const byOffset = new Map(errors.toReversed().map((error) => [offsetOf(error), error]));
  let changed = unit;
  // From the end, so that an insertion does not move the remaining errors.
  for (const [at, error] of [...byOffset].sort(([one], [other]) => other - one)) {
    const change = WORKAROUNDS.map((apply) => apply(error, changed, at)).find(Boolean);
    if (change) changed = { ...changed, ...change };
  }
  return changed;
}
