// Syntax tree helpers that the outline and the instrumentation share.

import type { AnyNode, Function as FunctionNode, Node, Pattern } from 'acorn';
import { full, recursive } from 'acorn-walk';
import { siteAt } from '../protocol.js';

/** The methods that change a container in place. */
export const CHANGING: RegExp =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|delete|clear|set)$/;

export function siteOf(node: AnyNode, edge: 'start' | 'end' = 'start'): number {
  const { line = 0, column = 0 } = node.loc?.[edge] ?? {};
  return siteAt(line, column);
}

/** Returns a variable's name, or the last part of a member expression such as `this.board`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'MemberExpression') return node.computed ? undefined : nameOf(node.property);
  if (node?.type === 'PrivateIdentifier') return `#${node.name}`;
  return node?.type === 'Identifier' ? node.name : undefined;
}

/** @param path a function, and then its ancestors */
export function functionName(path: AnyNode[]): string | undefined {
  type Named = { id?: AnyNode; key?: AnyNode; left?: AnyNode; init?: AnyNode };
  const [node, parent] = path as Named[];
  return nameOf(node?.id ?? parent?.key ?? (parent?.init ? parent.id : parent?.left));
}

/** A callback of one expression, as in `row => row.join('')`, is part of its caller's step. */
export const isTraced = (path: AnyNode[]): boolean =>
  !(path[0] as FunctionNode).expression || functionName(path) !== undefined;

/** Returns the names of the variables that a tree reads and, by default, of the properties too. */
export function wordsIn(tree: Node, hasProperties = true): Set<string> {
  const words = new Set<string>();
  full(tree, (node) => {
    const name = hasProperties || node.type === 'Identifier' ? nameOf(node) : undefined;
    if (name) words.add(name);
  });
  return words;
}

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  node.type.includes('Function');

/** The variables and members that a pattern assigns. */
export function targetsIn(pattern: AnyNode | null): AnyNode[] {
  switch (pattern?.type) {
    case 'ArrayPattern':
      return pattern.elements.flatMap(targetsIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => targetsIn('value' in each ? each.value : each));
    case 'AssignmentPattern':
      return targetsIn(pattern.left);
    case 'RestElement':
      return targetsIn(pattern.argument);
    default:
      return pattern ? [pattern] : [];
  }
}

export const namesIn = (pattern: Pattern): string[] =>
  targetsIn(pattern).flatMap((each) => (each.type === 'Identifier' ? each.name : []));

/**
 * Returns the names of a function's parameters and local variables, including those in nested
 * blocks.
 */
export function declaredIn({ params, body }: FunctionNode): Set<string> {
  const names = params.flatMap(namesIn);
  recursive(body, undefined, {
    Function() {},
    VariableDeclarator: ({ id }) => names.push(...namesIn(id)),
  });
  return new Set(names);
}
