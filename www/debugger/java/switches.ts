// Translates `switch`, as a statement or as an expression.

import { boxedType, converted, operand } from './conversions.js';
import { given } from './lambdas.js';
import type { Receiver, Scope, Value } from './scope.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import { isClass, isIntegral, type Type, typeName } from './types.js';

/** @param yields undefined for a statement */
export function switchStatement(outer: Scope, node: SyntaxNode, yields?: Receiver): string {
  const jumps = yields ? [] : [...outer.jumps, 'break'];
  const scope = outer.nested({ jumps, yields: yields ?? outer.yields });
  const subject = operand(scope.value(node.get('condition')), node);
  const suffix = isClass(subject.type, 'String') ? '.text' : '';
  if (!suffix && !isIntegral(subject.type))
    unsupported(node, `switch on ${typeName(subject.type)}`);
  const seen = new Set<string>();
  const label = ({ children }: SyntaxNode): string => {
    const cases = children.map((each) => {
      const value = scope.value(each);
      if (!value.isConstant) reject(each, 'constant expression required');
      if (seen.has(value.code)) reject(each, 'duplicate case label');
      seen.add(value.code);
      return `case ${converted(value, subject.type, each)}${suffix}:`;
    });
    return cases.join('') || 'default:';
  };
  const part = (each: SyntaxNode): string => {
    if (each.type === 'switch_label') return label(each);
    const isValue =
      yields && each.parent?.type === 'switch_rule' && each.type === 'expression_statement';
    return isValue
      ? `return ${given(scope.value(each.first, yields.type), yields, each)};`
      : scope.translator.statement(scope, each);
  };
  const groups = node
    .get('body')
    .children.map(
      ({ type, children }) =>
        children.map(part).join('') + (type === 'switch_rule' ? 'break;' : ''),
    );
  return `switch(${subject.code}${suffix}){${groups.join('')}}`;
}

export function switchValue(scope: Scope, node: SyntaxNode, expected: Type | undefined): Value {
  const yields: Receiver = { type: expected, given: [] };
  const code = `(()=>{${switchStatement(scope, node, yields)}})()`;
  const [first, ...others] = yields.given.map(boxedType);
  const type = expected ?? (others.every(({ name }) => name === first?.name) ? first : undefined);
  return { code, type: type ?? unsupported(node, 'a switch with values of several types') };
}
