// What each statement reads, writes, tests and prints, and which methods can be called with n.
// src/diagnose/outline.rs defines the terms.

import type { Entry, Outline, Statement } from '../protocol.js';
import type { Classes } from './classes.js';
import { LIBRARY } from './library.js';
import type { SyntaxNode } from './syntax.js';
import { type Method, typeName } from './types.js';

const STATEMENT = /_statement$|^local_variable_declaration$|^switch_expression$/;
const APPENDING = /^(add|push|offer|append|insert)/;
const CHANGING = new Set(
  [...LIBRARY.values()].flatMap(({ methods }) =>
    methods.filter((it) => it.changes).map((it) => it.name),
  ),
);

const calledName = (node: SyntaxNode | undefined): string | undefined =>
  node?.type === 'method_invocation' ? node.get('name').text : undefined;

const calls = ({ node }: Method, name: string): boolean =>
  [...(node?.descendants() ?? [])].some((each) => calledName(each) === name);

/** Whether a variable, or a part of it, is assigned or changed in place. */
function isWritten(name: SyntaxNode): boolean {
  let target = name;
  while (target.role === 'array' || target.parent?.type === 'field_access')
    target = target.parent as SyntaxNode;
  const { role, parent } = target;
  if (role === 'object') return CHANGING.has(calledName(parent) ?? '');
  if (role === 'name') return parent?.type !== 'method_invocation';
  return (
    parent?.type === 'update_expression' ||
    (role === 'left' && parent?.type === 'assignment_expression')
  );
}

function ownNodes(node: SyntaxNode): SyntaxNode[] {
  return node.children.flatMap((child) =>
    STATEMENT.test(child.type) ? [] : [child, ...ownNodes(child)],
  );
}

function factsOf(node: SyntaxNode, ownMethods: Set<string>): Statement {
  const nodes = ownNodes(node);
  const called = nodes.flatMap((each) => calledName(each) ?? []);
  const names = (test: (name: SyntaxNode) => boolean) =>
    nodes.filter((each) => each.type === 'identifier' && test(each)).map(({ text }) => text);
  const isPassed = ({ parent }: SyntaxNode) =>
    parent?.type === 'argument_list' && ownMethods.has(calledName(parent.parent) ?? '');
  const isTested = (each: SyntaxNode | undefined): boolean =>
    !!each && each !== node && (each.role === 'condition' || isTested(each.parent));
  const prints = called.some((name) => /^(print(ln|f)?|write)$/.test(name));
  return {
    site: node.site,
    reads: names((each) => !prints && !isWritten(each) && !isPassed(each)),
    writes: names(isWritten),
    tests: names(isTested),
    prints,
    raises: node.type === 'throw_statement',
    appends: called.some((name) => APPENDING.test(name)),
    isLoop: /^(while|do|for|enhanced_for)_/.test(node.type),
  };
}

const methodsOf = ({ all }: Classes): Method[] => all.flatMap(({ methods }) => methods);

export const mainOf = (classes: Classes): Method | undefined =>
  methodsOf(classes).find(
    ({ name, isStatic, parameters }) =>
      name === 'main' && isStatic && `${parameters.map(typeName)}` === 'String[]',
  );

export const emptyConstructor = ({ owner }: Method): Method | undefined =>
  owner.methods.find(({ name, parameters }) => name === 'new' && parameters.length === 0);

export const entryName = ({ owner, name }: Method): string => `${owner.name}.${name}`;

export function callables(classes: Classes): Method[] {
  const hasMain = mainOf(classes) !== undefined;
  return methodsOf(classes).filter((method) => {
    const { name, parameters, isStatic, owner } = method;
    const isReachable = isStatic || (emptyConstructor(method) && !owner.isInner);
    const isSolver = hasMain ? /queen|solve/i.test(name) : name !== 'new';
    return (
      isReachable && isSolver && `${parameters.map(typeName)}` === 'int' && !calls(method, name)
    );
  });
}

export function outlineOf(root: SyntaxNode, classes: Classes): Outline {
  const nodes = [...root.descendants()];
  const methods = methodsOf(classes);
  const ownMethods = new Set(methods.map(({ name }) => name));
  const main = mainOf(classes);
  const found = callables(classes);
  const entry = (method: Method): Entry => ({
    name: entryName(method),
    isInTemplate:
      method.owner.name === 'Solution' &&
      /^(List<List<String>>|int)$/.test(typeName(method.returns)),
    isHelper: found.some((other) => calls(other, method.name)),
    isRecursive: false,
    isCalledByScript: !!main,
    // A field may be set up by `main`, or be a constant board size.
    usesScriptVariables: !!main && classes.all.some(({ fields }) => fields.length > 0),
  });
  const words = nodes.filter(({ type }) => type.endsWith('identifier')).map(({ text }) => text);
  const argumentsName =
    main?.node && classes.parameter(main.node.get('parameters').first).name.text;
  const readsArguments = nodes.some(({ role, text }) => role === 'array' && text === argumentsName);
  const hasStandardInput = nodes.some(({ role, text }) => role === 'field' && text === 'in');
  return {
    statements: nodes
      .filter(({ type }) => STATEMENT.test(type))
      .map((node) => factsOf(node, ownMethods)),
    functions: methods.flatMap((method) => {
      const { name, node } = method;
      const overloads = methods.filter((other) => other.name === name);
      return node
        ? { name, site: node.site, isRecursive: overloads.length === 1 && calls(method, name) }
        : [];
    }),
    entries: found.map(entry),
    hasScript: !!main,
    readsInput:
      readsArguments || (hasStandardInput && /\.(next\w*|readLine)\(\s*\)/.test(root.text)),
    isRandom: words.some((word) => /^random$/i.test(word)),
  };
}
