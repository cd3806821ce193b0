// What the entry and the instrumentation both ask of a syntax tree.

import type { AnyNode, Function as FunctionNode, Pattern } from 'acorn';
import { recursive } from 'acorn-walk';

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

/** A function's parameters and variables, in whichever of its blocks. */
export function declaredIn({ params, body }: FunctionNode): Set<string> {
  const names = params.flatMap(namesIn);
  recursive(body, undefined, {
    Function() {},
    VariableDeclarator: ({ id }) => names.push(...namesIn(id)),
  });
  return new Set(names);
}
