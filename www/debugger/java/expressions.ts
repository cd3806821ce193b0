// Translates an expression, and checks its type.

import { argumentsOf, construct, methodCall } from './calls.js';
import { withDimensions } from './classes.js';
import { cast, converted, defaultOf } from './conversions.js';
import { functionValue } from './lambdas.js';
import { binary, conditional, literal, unary } from './operators.js';
import type { Scope, Value } from './scope.js';
import { switchValue } from './switches.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import { arrayOf, BOOLEAN, INT, isPrimitive, itemOf, type Type, typeName } from './types.js';
import { assignment, classNamed, instanceOf, update, variable } from './variables.js';

function arrayInitializer(scope: Scope, node: SyntaxNode, type: Type | undefined): Value {
  if (type?.name !== '[]') reject(node, `illegal initializer for ${type ? typeName(type) : 'var'}`);
  const item = itemOf(type);
  const items = node.children.map((each) => converted(scope.value(each, item), item, each));
  return { code: `$.array('${item.name}',[${items}])`, type };
}

function arrayCreation(scope: Scope, node: SyntaxNode): Value {
  const base = scope.translator.classes.resolve(node.get('type'));
  if (base.args.some(({ name }) => name !== '?') || base.isVariable)
    reject(node, 'generic array creation');
  const item = withDimensions(base, node.ofType('dimensions')[0]);
  const initializer = node.optional('value');
  if (initializer) return arrayInitializer(scope, initializer, item);
  const lengths = node
    .ofType('dimensions_expr')
    .map(({ first }) => converted(scope.value(first), INT, first));
  const code = `$.newArray('${item.name}',${defaultOf(item)},[${lengths}])`;
  return { code, type: lengths.reduce(arrayOf, item) };
}

function objectCreation(scope: Scope, node: SyntaxNode): Value {
  if (node.ofType('class_body').length > 0) unsupported(node, 'an anonymous class');
  if (node.tokens[0]?.type !== 'new') unsupported(node, 'outer.new');
  return construct(
    scope,
    scope.translator.classes.resolve(node.get('type')),
    argumentsOf(scope, node),
    node,
  );
}

function instanceTest(scope: Scope, node: SyntaxNode): Value {
  if (!node.optional('right') || node.optional('name'))
    unsupported(node, 'instanceof with a pattern');
  const { info } = scope.translator.classes.resolve(node.get('right'));
  if (!info?.node) unsupported(node, `instanceof ${node.get('right').text}`);
  return { code: `(${scope.value(node.get('left')).code} instanceof ${info.key})`, type: BOOLEAN };
}

function translated(scope: Scope, node: SyntaxNode, expected?: Type): Value {
  const value = (role: string) => scope.value(node.get(role));
  switch (node.type) {
    case 'parenthesized_expression':
      return scope.value(node.first, expected);
    case 'this':
      return instanceOf(scope, scope.owner, node, 'variable this');
    case 'field_access': {
      const outer = node.get('field').type === 'this' && classNamed(scope, node.get('object'));
      return outer ? instanceOf(scope, outer, node, 'variable this') : variable(scope, node);
    }
    case 'identifier':
    case 'array_access':
      return variable(scope, node);
    case 'assignment_expression':
      return assignment(scope, node);
    case 'update_expression':
      return update(scope, node);
    case 'unary_expression':
      return unary(scope, node);
    case 'binary_expression':
      return binary(node.get('operator').text, value('left'), value('right'), node.get('operator'));
    case 'ternary_expression':
      return conditional(scope, node, expected);
    case 'cast_expression': {
      const type = scope.translator.classes.resolve(node.get('type'));
      const given = scope.value(node.get('value'), type);
      return {
        code: cast(given, type, node),
        type,
        isConstant: given.isConstant && isPrimitive(type),
      };
    }
    case 'instanceof_expression':
      return instanceTest(scope, node);
    case 'method_invocation':
      return methodCall(scope, node);
    case 'object_creation_expression':
      return objectCreation(scope, node);
    case 'array_creation_expression':
      return arrayCreation(scope, node);
    case 'array_initializer':
      return arrayInitializer(scope, node, expected);
    case 'lambda_expression':
    case 'method_reference':
      return functionValue(scope, node, expected);
    case 'switch_expression':
      return switchValue(scope, node, expected);
    default:
      return /^(true|false)$|(?<!class)_literal$/.test(node.type)
        ? literal(node)
        : unsupported(node);
  }
}

export function expression(scope: Scope, node: SyntaxNode, expected?: Type): Value {
  const value = translated(scope, node, expected);
  node.isConstant = value.isConstant === true;
  return value;
}
