// How a program is to be given its n. docs/your-code.md has the rules.

import type { AnyNode, Class, Function as FunctionNode, Pattern, Program } from 'acorn';
import { full } from 'acorn-walk';
import type { Entry } from '../protocol.js';
import { declaredIn, isFunction, namesIn } from './syntax.js';

const SOLVER =
  /^(?!.*(print|create|init|make|show|draw|empty)).*(queen|sol[uv]|search|count|main)/i;
const SIZE = /^(n|k|a|dim\w*|\w*size|\w*queens)$/i;

export interface FoundEntry {
  kind: Entry;
  /** An expression. A script has none. */
  call?(n: number): string;
  /** The statements by which the student tries the solver, which are left out. */
  driver: AnyNode[];
}

interface Definition {
  name: string;
  node: FunctionNode | Class;
}

interface Solver extends Definition {
  method?: string;
  call(n: number): string;
}

export function findEntry(tree: Program): FoundEntry {
  const statements = tree.body.map((each) => ('declaration' in each && each.declaration) || each);
  const definitions = statements.flatMap(definitionsIn);
  const isHelper = ({ name }: Solver) =>
    definitions.some(
      (other) => ![name, 'main'].includes(other.name) && wordsIn(other.node).has(name),
    );
  const rank = (each: Solver) =>
    4 * Number(!isLeetCode(each)) + 2 * Number(isHelper(each)) + Number(!/queen/i.test(each.name));
  const [solver] = definitions.flatMap(solversIn).sort((one, other) => rank(one) - rank(other));

  if (solver) {
    const users = definitions.filter(({ node }) => wordsIn(node).has(solver.name));
    const names = [solver, ...users].map(({ name }) => name);
    const lines = statements.filter((each) => definitionsIn(each).length === 0);
    const start = lines.findIndex((each) => names.some((name) => wordsIn(each).has(name)));
    const driver = start < 0 ? [] : lines.slice(start);
    const isOnlyExported = driver.every((each) => wordsIn(each).has('exports'));
    // A function that leans on the script around it may be right for that script's size only.
    if (isLeetCode(solver) || isOnlyExported || !sharesVariables(lines, definitions))
      return { kind: isLeetCode(solver) ? 'leetcode' : 'function', call: solver.call, driver };
  }
  const words = wordsIn(tree);
  const readsInput = ['prompt', 'argv', 'stdin', 'readFileSync'].some((word) => words.has(word));
  return { kind: readsInput ? 'input' : 'fixed', driver: [] };
}

const isLeetCode = ({ name, method = name }: Solver): boolean => method === 'solveNQueens';

function definitionsIn(statement: AnyNode): Definition[] {
  const named = (id: AnyNode | null | undefined, node: AnyNode | null | undefined): Definition[] =>
    id?.type === 'Identifier' && node && (isFunction(node) || node.type.startsWith('Class'))
      ? [{ name: id.name, node: node as FunctionNode | Class }]
      : [];
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap(({ id, init }) => named(id, init));
  if (
    statement.type === 'ExpressionStatement' &&
    statement.expression.type === 'AssignmentExpression'
  )
    return named(statement.expression.left, statement.expression.right);
  return 'id' in statement ? named(statement.id, statement) : [];
}

function solversIn({ name, node }: Definition): Solver[] {
  const solves = (word: string, params: Pattern[]) => {
    const required = params
      .filter((each, at) => at === 0 || each.type === 'Identifier')
      .flatMap(namesIn);
    return (
      required.length === 1 &&
      (word === 'solveNQueens' || (SOLVER.test(word) && SIZE.test(`${required}`)))
    );
  };
  if ('params' in node)
    return solves(name, node.params) ? [{ name, node, call: (n) => `${name}(${n})` }] : [];

  const methods = node.body.body.filter((each) => each.type === 'MethodDefinition');
  const maker = methods.find(({ kind }) => kind === 'constructor')?.value;
  const given = maker?.params ?? [];
  return methods.flatMap(({ key, value, static: isStatic }) => {
    const method = key.type === 'Identifier' ? key.name : '';
    // One that the constructor calls would run twice.
    if (maker && wordsIn(maker).has(method)) return [];
    const owner = (n: number) => (isStatic ? name : `new ${name}(${n})`);
    const call = (n: number) => `${owner(n)}.${method}(${value.params.length > 0 ? n : ''})`;
    return solves(method, [...given, ...value.params]) ? { name, node, method, call } : [];
  });
}

/** The names of the variables that it reads, and of the properties unless told otherwise. */
function wordsIn(tree: AnyNode | FunctionNode | Class, hasProperties = true): Set<string> {
  const words = new Set<string>();
  full(tree, (node) => {
    const word = node.type === 'MemberExpression' && hasProperties ? node.property : node;
    if (word.type === 'Identifier') words.add(word.name);
  });
  return words;
}

/** Whether a function uses a top-level variable that is more than a piece of text. */
function sharesVariables(lines: AnyNode[], definitions: Definition[]): boolean {
  const variables = lines
    .flatMap((each) => (each.type === 'VariableDeclaration' ? each.declarations : []))
    .filter(({ init }) => !(init?.type === 'Literal' && typeof init.value === 'string'))
    .flatMap(({ id }) => namesIn(id));
  return definitions.some(({ node }) => {
    const own = new Set<string>();
    full(node, (each) => isFunction(each) && declaredIn(each).forEach(own.add, own));
    const used = wordsIn(node, false);
    return variables.some((name) => used.has(name) && !own.has(name));
  });
}
