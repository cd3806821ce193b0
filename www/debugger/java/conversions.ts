// Java's conversions between types, as JavaScript code.
//
// A `long` is a BigInt, and every other number is a JavaScript number, including a `char`.
// Strings and boxes are objects, so that `==` compares their identities.

import { libraryType } from './library.js';
import type { Value } from './scope.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import {
  BOXES,
  isClass,
  isIntegral,
  isNumeric,
  isPrimitive,
  isSubtype,
  itemOf,
  type Type,
  typeName,
  unboxed,
} from './types.js';

export const boxedType = (type: Type): Type =>
  isPrimitive(type) ? libraryType(BOXES[type.name] as string) : type;

export function boxed(value: Value): Value {
  const type = boxedType(value.type);
  return type === value.type ? value : { code: `$.box('${type.name}',${value.code})`, type };
}

export function unbox(value: Value): Value {
  const type = unboxed(value.type);
  return type === value.type ? value : { code: `${value.code}.value`, type };
}

export const defaultOf = (type: Type): string =>
  ({ long: '0n', boolean: 'false' })[type.name] ?? (isPrimitive(type) ? '0' : 'null');

/** Converts between any two primitive number types. */
export function numeric({ code, type: from }: Value, { name: to }: Type): string {
  if (from.name === to) return code;
  if (to === 'long') return isIntegral(from) ? `BigInt(${code})` : `$.toLong(${code})`;
  const number = from.name === 'long' ? `Number(${code})` : code;
  if (to === 'double') return number;
  if (to === 'float') return `Math.fround(${number})`;
  let int = isIntegral(from) ? code : `$.toInt(${code})`;
  if (from.name === 'long') int = `Number(BigInt.asIntN(32,${code}))`;
  return { char: `(${int}&65535)`, short: `(${int}<<16>>16)`, byte: `(${int}<<24>>24)` }[to] ?? int;
}

/** Whether a value can be an argument for a parameter. */
export function isCompatible(from: Type, to: Type, mayBox: boolean): boolean {
  if (to.name === 'text') return from.name !== 'void';
  if (isSubtype(from, to)) return true;
  if (!mayBox) return false;
  return isPrimitive(to)
    ? from.name === '?' || isSubtype(unboxed(from), to)
    : isSubtype(boxedType(from), to);
}

/** Converts a value as an assignment does. */
export function converted(value: Value, to: Type, at: SyntaxNode): string {
  const { type: from, code, isConstant } = value;
  const narrow = unboxed(to);
  if (
    isConstant &&
    /^(int|char|short)$/.test(from.name) &&
    /^(char|short|byte)$/.test(narrow.name)
  ) {
    const narrowed = { code: numeric(value, narrow), type: narrow };
    return (isPrimitive(to) ? narrowed : boxed(narrowed)).code;
  }
  if (!isCompatible(from, to, true)) {
    const [one, other] = [typeName(from), typeName(to)];
    reject(
      at,
      isNumeric(from) && isNumeric(to)
        ? `incompatible types: possible lossy conversion from ${one} to ${other}`
        : `incompatible types: ${one} cannot be converted to ${other}`,
    );
  }
  if (!isPrimitive(to)) return boxed(value).code;
  if (from.name === '?') return `$.unbox('${BOXES[to.name]}',${code})`;
  return numeric(unbox(value), to);
}

export function cast(value: Value, to: Type, at: SyntaxNode): string {
  const plain = unbox(value);
  if (isNumeric(plain.type) && isNumeric(to)) return numeric(plain, to);
  if (isPrimitive(to) && isClass(value.type, 'Object'))
    return `$.unbox('${BOXES[to.name]}',${value.code})`;
  const isDownward = !isPrimitive(to) && !isPrimitive(value.type) && !isSubtype(value.type, to);
  if (!isDownward || (isClass(to, 'String') && !isSubtype(to, value.type)))
    return converted(value, to, at);
  const isArrayAndBox = [value.type, to].some(({ name }) => name === '[]') && plain !== value;
  if (isArrayAndBox) return converted(value, to, at);
  return `$.cast(${value.code},${JSON.stringify(to.name)})`;
}

/** Returns code for a JavaScript string, as `String.valueOf` would give. */
export function asText({ code, type }: Value, at: SyntaxNode, isConcatenated = false): string {
  if (type.name === 'void') reject(at, "'void' type not allowed here");
  if (type.name === '[]' && itemOf(type).name === 'char' && !isConcatenated)
    return `${code}.letters()`;
  if (type.name === 'char') return `String.fromCharCode(${code})`;
  if (/^(float|double)$/.test(type.name)) return `$.decimal(${code},${type.name === 'float'})`;
  return `\`\${${code}}\``;
}

/** Unboxes an operand, whose type must be known. */
export function operand(value: Value, at: SyntaxNode): Value {
  if (value.type.name === '?') unsupported(at, `the type of ${at.text.slice(0, 40)}`);
  return unbox(value);
}
