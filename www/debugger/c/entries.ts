// The functions that can be called with n alone, and the code that calls them.

import type { Entry } from '../protocol.js';
import type { FunctionSyntax, Syntax } from './syntax.js';
import type { Dialect } from './toolchain.js';

export interface Callable extends Entry {
  /** The source code of the function `nq_entry` plus the callable's index. */
  driver: string;
}

/** The variable of a driver that holds the result, followed by the callable's index. */
export const RESULT = 'nq_value';

export const hasMain = ({ functions }: Syntax): boolean =>
  functions.some(({ name }) => name === 'main');

/** LeetCode's C signature returns its arrays' lengths through further parameters. */
const returnsLengths = ({ parameters }: FunctionSyntax): boolean =>
  /^int ?\*[^*]*(,int ?\* ?\*[^*]*)?$/.test(parameters.slice(1).join().replace(/\s+/g, ' '));

function isCallable(candidate: FunctionSyntax, syntax: Syntax): boolean {
  const { name, owner, parameters, isRecursive } = candidate;
  if (!/^(const\s+)?int\s+\w+$/.test(parameters[0] ?? '')) return false;
  if (parameters.length > 1) return name === 'solveNQueens' && returnsLengths(candidate);
  // The functions of a whole program depend on what its `main` sets up.
  if (hasMain(syntax)) return owner === 'Solution' && /^(solve|total)NQueens$/.test(name);
  return (!owner || owner === 'Solution') && /queen/i.test(name) && !isRecursive;
}

function bodyOf(callee: FunctionSyntax, result: string): string {
  const { name, owner, parameters, returns } = callee;
  if (parameters.length > 1) {
    const lengths = ['&count', '&sizes'].slice(0, parameters.length - 1);
    return `int count = 0, *sizes = 0;
      void *boards = ${name}(n, ${lengths});
      nq_boards(boards, count, sizes, n);`;
  }
  const call = `${owner ? `${owner}().` : ''}${name}(n)`;
  return /\bvoid\s*$/.test(returns)
    ? `${call}; nq_result(0);`
    : `__auto_type ${result} = ${call}; nq_result(&${result});`;
}

export function callables(syntax: Syntax, dialect: Dialect): Callable[] {
  const found = syntax.functions.filter((each) => isCallable(each, syntax));
  const linkage = dialect === 'cpp' ? 'extern "C" ' : '';
  return found.map((callee, index) => ({
    name: callee.owner ? `${callee.owner}.${callee.name}` : callee.name,
    driver: `${linkage}void nq_result(const void *), nq_boards(void *, int, int *, int);
      ${linkage}void nq_entry${index}(int n) { ${bodyOf(callee, RESULT + index)} }\n`,
    isInTemplate: /\*|\bint\b|vector/.test(callee.returns),
    isHelper: !hasMain(syntax) && found.length > 1 && syntax.words.has(callee.name),
    isRecursive: callee.isRecursive,
    isCalledByScript: false,
    usesScriptVariables: false,
  }));
}
