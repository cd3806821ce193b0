// Java's static types, and the members of classes.

import type { SyntaxNode } from './syntax.js';

export interface Type {
  /** A primitive, a class, a type variable, `[]` for an array, `null`, or `?` if it is unknown. */
  name: string;
  /** A class's type arguments, or an array's item type. A raw type has none. */
  args: Type[];
  info?: ClassInfo;
  isVariable?: boolean;
  /** A type argument that was inferred or is a wildcard, so a related type may be meant. */
  isApproximate?: boolean;
}

export interface Member {
  name: string;
  owner: ClassInfo;
  /** Its name in the JavaScript code. */
  key: string;
  isStatic: boolean;
  isPrivate?: boolean;
  node?: SyntaxNode;
}

export interface Field extends Member {
  type: Type;
  isFinal?: boolean;
  isConstant?: boolean;
}

export interface Method extends Member {
  parameters: Type[];
  /** Whether the last parameter, an array, takes any number of arguments. */
  isVariadic: boolean;
  returns: Type;
  throws: Type[];
  /** Whether a library method changes its object or its argument. */
  changes?: boolean;
}

export interface ClassInfo {
  name: string;
  /** The JavaScript expression for the class. */
  key: string;
  typeParameters: string[];
  supers: Type[];
  fields: Field[];
  /** A constructor is named `new`. */
  methods: Method[];
  /** Only the program's own classes have a declaration. */
  node?: SyntaxNode;
  outer?: ClassInfo;
  /** Whether each instance belongs to an instance of `outer`. */
  isInner?: boolean;
  package?: string;
  /** The methods that the JDK has and we lack. If it is undefined, any method may be one. */
  missing?: string[];
  /** Whether its values are lambdas, which implement its first method. */
  isFunctional?: boolean;
}

const primitive = (name: string): Type => ({ name, args: [] });

export const INT: Type = primitive('int');
export const LONG: Type = primitive('long');
export const CHAR: Type = primitive('char');
export const BOOLEAN: Type = primitive('boolean');
export const VOID: Type = primitive('void');
export const NULL: Type = primitive('null');
export const UNKNOWN: Type = primitive('?');

export const BOXES: Record<string, string> = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  boolean: 'Boolean',
};

/** Each can be widened to the later ones, except that nothing widens to `char`. */
const NUMBERS = ['byte', 'short', 'char', 'int', 'long', 'float', 'double'];

export const arrayOf = (item: Type): Type => ({ name: '[]', args: [item] });
export const itemOf = (array: Type): Type => array.args[0] ?? UNKNOWN;
export const classType = (info: ClassInfo, args: Type[] = []): Type => ({
  name: info.name,
  args,
  info,
});

export const isPrimitive = ({ name }: Type): boolean => Object.hasOwn(BOXES, name);
export const isNumeric = ({ name }: Type): boolean => NUMBERS.includes(name);
export const isIntegral = (type: Type): boolean =>
  isNumeric(type) && !/float|double/.test(type.name);
/** Whether it is this class of the library, and not one of the program's with the same name. */
export const isClass = ({ info }: Type, name: string): boolean => info?.name === name && !info.node;

export function unboxed(type: Type): Type {
  const name = Object.keys(BOXES).find((each) => isClass(type, BOXES[each] as string));
  return name ? primitive(name) : type;
}

/** The type in which an arithmetic operator works. */
export const promoted = (...types: Type[]): Type =>
  primitive(
    NUMBERS[Math.max(...[INT, ...types].map(({ name }) => NUMBERS.indexOf(name)))] as string,
  );

export function typeName({ name, args }: Type): string {
  if (name === '[]') return `${args.map(typeName)}[]`;
  return args.length > 0 ? `${name}<${args.map(typeName)}>` : name;
}

export type Bindings = Map<string, Type>;

/** Replaces type variables. One that has no binding becomes `unbound`, or else stays. */
export function substituted(type: Type, bindings: Bindings, unbound?: Type): Type {
  if (type.isVariable) return bindings.get(type.name) ?? unbound ?? type;
  return { ...type, args: type.args.map((each) => substituted(each, bindings, unbound)) };
}

/** The methods of a raw type take and return unknown types. */
export const bindingsOf = ({ info, args }: Type): Bindings =>
  new Map(info?.typeParameters.map((name, index) => [name, args[index] ?? UNKNOWN]));

/** Returns a class type and all of its supertypes, with their type arguments. */
export const ancestors = (type: Type): Type[] => [
  type,
  ...(type.info?.supers ?? []).flatMap((each) => ancestors(substituted(each, bindingsOf(type)))),
];

function isSameArgument(one: Type, other: Type): boolean {
  if (one.isApproximate || other.isApproximate)
    return isSubtype(one, other) || isSubtype(other, one);
  return isSubtype(one, other) && isSubtype(other, one);
}

/** Whether a value can be assigned without boxing or unboxing. */
export function isSubtype(from: Type, to: Type): boolean {
  if (from.name === 'void') return false;
  if (isPrimitive(from) || isPrimitive(to)) {
    const isWider = to.name !== 'char' && NUMBERS.indexOf(from.name) < NUMBERS.indexOf(to.name);
    return from.name === to.name || (isNumeric(from) && isWider);
  }
  if (['null', '?'].includes(from.name) || to.name === '?' || isClass(to, 'Object')) return true;
  if (from.name === '[]' && to.name === '[]') {
    const items = [itemOf(from), itemOf(to)] as const;
    return items.some(isPrimitive) ? items[0].name === items[1].name : isSubtype(...items);
  }
  if (!to.info) return from.name === to.name;
  const same = ancestors(from).find(({ info }) => info === to.info);
  return (
    !!same && to.args.every((each, index) => isSameArgument(same.args[index] ?? UNKNOWN, each))
  );
}
