// Translates literals and operators.

import { asText, boxed, boxedType, converted, numeric, operand } from './conversions.js';
import { OBJECT, STRING } from './library.js';
import type { Scope, Value } from './scope.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import {
  BOOLEAN,
  CHAR,
  INT,
  isClass,
  isIntegral,
  isNumeric,
  isPrimitive,
  isSubtype,
  LONG,
  NULL,
  promoted,
  type Type,
  typeName,
  UNKNOWN,
  unboxed,
} from './types.js';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', s: ' ' };

function unescaped(node: SyntaxNode): string {
  if (node.text.startsWith('"""')) unsupported(node, 'a text block');
  if (node.text.includes('\n')) reject(node, 'unclosed string literal');
  const sequence = /\\(?:u+([\da-f]{4})|([0-3]?[0-7]{1,2})|(.))/gi;
  return node.text.slice(1, -1).replace(sequence, (_, hex, octal, letter) => {
    if (!letter) return String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8));
    return (
      ESCAPES[letter] ?? (/['"\\]/.test(letter) ? letter : reject(node, 'illegal escape character'))
    );
  });
}

export function literal(node: SyntaxNode): Value {
  const constant = (code: unknown, type: Type) => ({ code: `(${code})`, type, isConstant: true });
  const digits = node.text.replaceAll('_', '');
  switch (node.type) {
    case 'null_literal':
      return { code: 'null', type: NULL };
    case 'true':
    case 'false':
      return constant(node.text, BOOLEAN);
    case 'string_literal':
      return constant(`$.literal(${JSON.stringify(unescaped(node))})`, STRING);
    case 'character_literal':
      if (unescaped(node).length !== 1) reject(node, 'unclosed character literal');
      return constant(unescaped(node).charCodeAt(0), CHAR);
    case 'decimal_floating_point_literal': {
      const [number, isFloat] = [Number.parseFloat(digits), /f$/i.test(digits)];
      const type = { name: isFloat ? 'float' : 'double', args: [] };
      return constant(isFloat ? Math.fround(number) : number, type);
    }
    default: {
      if (!node.type.endsWith('integer_literal')) unsupported(node, node.text);
      const number = BigInt(digits.replace(/l$/i, '').replace(/^0(?=[0-7]+$)/, '0o'));
      if (/l$/i.test(digits)) return constant(`${BigInt.asIntN(64, number)}n`, LONG);
      if (number > (digits.startsWith('0') ? 2 ** 32 : 2 ** 31))
        reject(node, 'integer number too large');
      return constant(BigInt.asIntN(32, number), INT);
    }
  }
}

function arithmetic(operator: string, left: string, right: string, { name }: Type): string {
  const isDivision = operator === '/' || operator === '%';
  const code = `(${left} ${operator} ${isDivision && /int|long/.test(name) ? `$.divisor(${right})` : right})`;
  if (name === 'long') return `BigInt.asIntN(64,${code})`;
  if (name === 'int') return operator === '*' ? `Math.imul(${left},${right})` : `(${code}|0)`;
  return name === 'float' ? `Math.fround(${code})` : code;
}

function shift(operator: string, left: Value, right: Value): Value {
  const type = promoted(left.type);
  const distance = numeric(right, INT);
  if (type.name === 'int') return { code: `(${left.code} ${operator} ${distance}|0)`, type };
  const bits = operator === '>>>' ? `BigInt.asUintN(64,${left.code})` : left.code;
  return { code: `BigInt.asIntN(64,${bits} ${operator.slice(0, 2)} BigInt(${distance}&63))`, type };
}

function concatenation(left: Value, right: Value, at: SyntaxNode): Value {
  const text = `${asText(left, at, true)}+${asText(right, at, true)}`;
  return {
    code: `$.${left.isConstant && right.isConstant ? 'literal' : 'string'}(${text})`,
    type: STRING,
  };
}

function comparesReferences(left: Type, right: Type, at: SyntaxNode): boolean {
  if (isPrimitive(left) || isPrimitive(right)) return false;
  const isFinal = (type: Type) =>
    type.name === '[]' || isClass(type, 'String') || unboxed(type) !== type;
  if ([left, right].some(isFinal) && !isSubtype(left, right) && !isSubtype(right, left))
    reject(at, `incomparable types: ${typeName(left)} and ${typeName(right)}`);
  return true;
}

function operate(operator: string, one: Value, other: Value, at: SyntaxNode): Value | undefined {
  if (operator === '+' && [one, other].some(({ type }) => isClass(type, 'String')))
    return concatenation(one, other, at);
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && comparesReferences(one.type, other.type, at))
    return { code: `(${one.code} ${operator}= ${other.code})`, type: BOOLEAN };
  if (isEquality && [one, other].some(({ type }) => isClass(type, 'Object')))
    unsupported(at, `${operator} on an Object and a primitive`);
  const [left, right] = [operand(one, at), operand(other, at)];
  const are = (test: (type: Type) => boolean) => test(left.type) && test(right.type);
  if (are(({ name }) => name === 'boolean') && /^([&|^]|&&|\|\||[=!]=)$/.test(operator))
    return { code: `(!!(${left.code} ${operator} ${right.code}))`, type: BOOLEAN };
  if (/^(<<|>>>?)$/.test(operator))
    return are(isIntegral) ? shift(operator, left, right) : undefined;
  if (operator.length > 1 && !operator.endsWith('=')) return undefined;
  if (!are(/[&|^]/.test(operator) ? isIntegral : isNumeric)) return undefined;
  const type = promoted(left.type, right.type);
  const codes = [numeric(left, type), numeric(right, type)] as const;
  return /[<>=]/.test(operator)
    ? { code: `(${codes.join(` ${operator} `)})`, type: BOOLEAN }
    : { code: arithmetic(operator, ...codes, type), type };
}

export function binary(operator: string, left: Value, right: Value, at: SyntaxNode): Value {
  const types = `${typeName(left.type)} and ${typeName(right.type)}`;
  const value =
    operate(operator, left, right, at) ??
    reject(at, `bad operand types for binary operator '${operator}': ${types}`);
  return { ...value, isConstant: left.isConstant && right.isConstant };
}

export function unary(scope: Scope, node: SyntaxNode): Value {
  const operator = node.get('operator').text;
  const { code, type: given, isConstant } = operand(scope.value(node.get('operand')), node);
  const isValid =
    { '!': given.name === 'boolean', '~': isIntegral(given) }[operator] ?? isNumeric(given);
  if (!isValid)
    reject(node, `bad operand type ${typeName(given)} for unary operator '${operator}'`);
  const type = operator === '!' ? BOOLEAN : promoted(given);
  const plain = `(${operator === '+' ? '' : operator} ${code})`;
  const wrapped = { int: `(${plain}|0)`, long: `BigInt.asIntN(64,${plain})` }[type.name];
  return { code: wrapped ?? plain, type, isConstant };
}

export const condition = (scope: Scope, node: SyntaxNode): string =>
  converted(scope.value(node), BOOLEAN, node);

/** Returns the type of a conditional expression. */
function commonType(one: Value, other: Value, expected: Type | undefined): Type {
  const [left, right] = [unboxed(one.type), unboxed(other.type)];
  if (one.type.name === other.type.name && isSubtype(other.type, one.type)) return one.type;
  if (left.name === right.name && isPrimitive(left)) return left;
  if (isNumeric(left) && isNumeric(right)) {
    // `isQueen ? 'Q' : 0` is a char.
    const adapts = (value: Value, to: Type) =>
      value.isConstant && value.type.name === 'int' && /char|short|byte/.test(to.name);
    if (adapts(one, right)) return right;
    return adapts(other, left) ? left : promoted(left, right);
  }
  const types = [boxedType(one.type), boxedType(other.type)];
  const wider = types.find(
    (type) => type.name !== 'null' && types.every((it) => isSubtype(it, type)),
  );
  return wider ?? expected ?? (types.some((it) => isClass(it, 'String')) ? OBJECT : UNKNOWN);
}

export function conditional(scope: Scope, node: SyntaxNode, expected?: Type): Value {
  const test = scope.value(node.get('condition'));
  const [one, other] = ['consequence', 'alternative'].map((role) =>
    scope.value(node.get(role), expected),
  ) as [Value, Value];
  const type = commonType(one, other, expected);
  const branch = (value: Value) =>
    type === UNKNOWN ? boxed(value).code : converted(value, type, node);
  return {
    code: `(${converted(test, BOOLEAN, node)}?${branch(one)}:${branch(other)})`,
    type,
    isConstant: [test, one, other].every((each) => each.isConstant),
  };
}
