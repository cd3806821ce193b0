// The functions that can be called with n alone. Rust chooses among them.

import type { AnyNode, Class, Function as FunctionNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import type { Entry } from '../protocol.js';
import { declaredIn, isFunction, nameOf, namesIn, wordsIn } from './syntax.js';

export interface Callable extends Entry {
  /** Returns the source code of an expression that calls the function with n. */
  call(n: number): string;
  /** The script's own statements that call the function. They are omitted from the run. */
  driver: AnyNode[];
}

interface Definition {
  /** An expression, such as `solve` or `module.exports`. */
  name: string;
  node: AnyNode & (FunctionNode | Class);
  statement: AnyNode;
}

/** The name used for an anonymous default export. */
export const DEFAULT_EXPORT = 'module.exports';

const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

const statementsOf = (tree: Program): AnyNode[] =>
  tree.body.map((each) => ('declaration' in each && each.declaration) || each);

function pathOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== 'MemberExpression') return node?.type === 'Identifier' ? node.name : undefined;
  const owner = pathOf(node.object);
  return owner && !node.computed ? `${owner}.${nameOf(node)}` : undefined;
}

function definitionsIn(statement: AnyNode): Definition[] {
  const named = (name: string | undefined, node: AnyNode | null | undefined): Definition[] =>
    name && node && (isFunction(node) || /^Class(Expression|Declaration)/.test(node.type))
      ? [{ name, node: node as Definition['node'], statement }]
      : [];
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap(({ id, init }) => named(pathOf(id), init));
  const expression = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  if (expression?.type === 'AssignmentExpression')
    return named(pathOf(expression.left), expression.right);
  return 'id' in statement ? named(pathOf(statement.id) ?? DEFAULT_EXPORT, statement) : [];
}

/** Whether the functions have exactly one required parameter, and never use it as a container. */
function takesSize(functions: FunctionNode[]): boolean {
  const required = functions.flatMap((node) =>
    node.params
      .filter((each) => !/^(Assignment|Rest)/.test(each.type))
      .map((param) => ({ node, param })),
  );
  const optional = functions.flatMap((node) => node.params.map((param) => ({ node, param })));
  const [first, second] = required.length > 0 ? required : optional.slice(0, 1);
  if (!first || second || /^(Array|Object)/.test(first.param.type)) return false;
  const [name] = namesIn(first.param);
  let isContainer = false;
  full(first.node.body, (node) => {
    const used =
      node.type === 'MemberExpression' ? node.object : node.type === 'ForOfStatement' && node.right;
    isContainer ||= !!used && used.type === 'Identifier' && used.name === name;
  });
  return !isContainer;
}

interface Found {
  name: string;
  owner: string;
  node: FunctionNode;
  call(n: number): string;
}

function foundIn({ name, node }: Definition): Found[] {
  if ('params' in node) {
    const isCallable = takesSize([node]) && !name.includes('.prototype.');
    return isCallable ? [{ name, owner: name, node, call: (n) => `${name}(${n})` }] : [];
  }
  const methods = node.body.body.filter((each) => each.type === 'MethodDefinition');
  const maker = methods.find(({ kind }) => kind === 'constructor')?.value;
  return methods.flatMap(({ key, kind, value, static: isStatic }) => {
    if (kind !== 'method' || key.type !== 'Identifier') return [];
    // Skip a method that the constructor calls, because it would run twice.
    if (maker && wordsIn(maker).has(key.name)) return [];
    const given = maker && !isStatic && maker.params.length > 0 ? [maker] : [];
    const instance = (n: number) => (isStatic ? name : `new ${name}(${given.length > 0 ? n : ''})`);
    const call = (n: number) => `${instance(n)}.${key.name}(${given.length > 0 ? '' : n})`;
    const hasRequired = value.params.some(({ type }) => type === 'Identifier');
    const isCallable = given.length > 0 ? takesSize(given) && !hasRequired : takesSize([value]);
    return isCallable ? { name: `${name}.${key.name}`, owner: name, node: value, call } : [];
  });
}

function hasCall(statement: AnyNode): boolean {
  let isFound = false;
  full(statement, (node) => {
    isFound ||=
      'callee' in node && !['require', 'Array', 'Set', 'Map'].includes(nameOf(node.callee) ?? '');
  });
  return isFound;
}

const scriptOf = (tree: Program): AnyNode[] =>
  statementsOf(tree).filter((each) => definitionsIn(each).length === 0);

export const hasScript = (tree: Program): boolean => scriptOf(tree).some(hasCall);

export function callables(tree: Program): Callable[] {
  const definitions = statementsOf(tree).flatMap(definitionsIn);
  const script = scriptOf(tree);
  const found = [...new Map(definitions.flatMap(foundIn).map((it) => [it.name, it])).values()];
  const usesScriptVariables = sharesVariables(script, definitions);

  return found.map(({ name, owner, node, call }) => {
    // The names through which the script can call the function, directly or indirectly.
    const users = new Set([lastPart(owner)]);
    for (const user of users)
      for (const other of definitions)
        if (wordsIn(other.node).has(user)) users.add(lastPart(other.name));
    const start = script.findIndex(
      (each) => hasCall(each) && [...wordsIn(each)].some((word) => users.has(word)),
    );
    const isCaller = (other: Found) =>
      other.name !== name &&
      (wordsIn(other.node).has(lastPart(name)) ||
        (other.owner !== owner && users.has(lastPart(other.owner))));
    return {
      name,
      call,
      driver: start < 0 ? [] : script.slice(start),
      isInTemplate: !name.includes('.') || owner === 'Solution',
      isHelper: found.some(isCaller),
      isRecursive: wordsIn(node.body).has(lastPart(name)),
      isCalledByScript: start >= 0,
      usesScriptVariables,
    };
  });
}

/** Whether any function uses a top-level variable other than a string constant or a module. */
function sharesVariables(script: AnyNode[], definitions: Definition[]): boolean {
  const isHarmless = (init: AnyNode) =>
    (init.type === 'Literal' && typeof init.value === 'string') || wordsIn(init).has('require');
  const variables = script
    .flatMap((each) => (each.type === 'VariableDeclaration' ? each.declarations : []))
    .filter(({ init }) => !init || !isHarmless(init) || wordsIn(init).has('readFileSync'))
    .flatMap(({ id }) => namesIn(id));
  return definitions.some(({ node }) => {
    const own = new Set<string>();
    full(node, (each) => isFunction(each) && declaredIn(each).forEach(own.add, own));
    const used = wordsIn(node, false);
    return variables.some((name) => used.has(name) && !own.has(name));
  });
}
