// Translates reading and assigning local variables, fields and array elements.

import { isPair } from './classes.js';
import { cast, converted } from './conversions.js';
import { LIBRARY } from './library.js';
import { binary } from './operators.js';
import type { Local, Scope, Value } from './scope.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import {
  bindingsOf,
  type ClassInfo,
  classType,
  type Field,
  INT,
  isNumeric,
  isPrimitive,
  itemOf,
  type Member,
  substituted,
  type Type,
  typeName,
  unboxed,
} from './types.js';

/** Something that can be read and assigned. */
interface Place {
  type: Type;
  isConstant?: boolean;
  /** The expressions that locate it. The functions get them as variables, evaluated only once. */
  parts: string[];
  read(...parts: string[]): string;
  /** Returns code that evaluates to the new value. */
  write(code: string, ...parts: string[]): string;
}

export const enclosingClasses = (owner: ClassInfo | undefined): ClassInfo[] =>
  owner ? [owner, ...enclosingClasses(owner.outer)] : [];

export const ownType = (info: ClassInfo): Type =>
  classType(
    info,
    info.typeParameters.map((name) => ({ name, args: [], isVariable: true })),
  );

/** Returns the instance of the current class or of one around it. `what` is for the error. */
export function instanceOf(scope: Scope, info: ClassInfo, at: SyntaxNode, what: string): Value {
  const all = enclosingClasses(scope.owner);
  const between = all.slice(0, all.indexOf(info));
  if (scope.isStatic || !all.includes(info) || between.some(({ isInner }) => !isInner))
    reject(at, `non-static ${what} cannot be referenced from a static context`);
  return { code: `this${'.outer'.repeat(between.length)}`, type: ownType(info) };
}

/** A class is initialized when it is first used from outside. */
export const staticsOf = (scope: Scope, info: ClassInfo): string =>
  info.node && info !== scope.owner ? `${info.key}.initialized()` : info.key;

export function checkAccess(
  scope: Scope,
  { isPrivate, owner, name }: Member,
  at: SyntaxNode,
): void {
  if (isPrivate && enclosingClasses(owner).at(-1) !== enclosingClasses(scope.owner).at(-1))
    reject(at, `${name} has private access in ${owner.name}`);
}

/** Returns the library classes that a name may be statically imported from. */
export function staticImporters(scope: Scope, name: string, at: SyntaxNode): ClassInfo[] {
  const paths = scope.translator.classes.staticImports.map((path) => path.split('.'));
  return paths
    .filter((path) => [name, '*'].includes(path.at(-1) as string))
    .map((path) => LIBRARY.get(path.at(-2) as string) ?? unsupported(at, path.join('.')));
}

const fieldNamed = (classes: ClassInfo[], name: string): Field | undefined =>
  classes.flatMap(({ fields }) => fields).find((field) => field.name === name);

/** Returns the class that an expression such as `Math` or `java.util.Arrays` names, if any. */
export function classNamed(scope: Scope, node: SyntaxNode): ClassInfo | undefined {
  const { classes } = scope.translator;
  const path = /^[\w$]+(\.[\w$]+)*$/.test(node.text) ? node.text.split('.') : [];
  const [first = 'this'] = path;
  if (/^(this|super)$/.test(first) || scope.local(first)) return undefined;
  if (fieldNamed(enclosingClasses(scope.owner), first)) return undefined;
  const name = path.at(-1) as string;
  if (/^javax?$/.test(first))
    return /^[a-z.]+\.[A-Z]\w+$/.test(node.text)
      ? (LIBRARY.get(name) ?? unsupported(node, name))
      : undefined;
  if (path.length > 1) return classes.all.find((each) => each.name === name && each.outer);
  const isClassName = /^[A-Z].*[a-z]/.test(name);
  return classes.find(name, node) ?? (isClassName ? classes.refuse(name, node) : undefined);
}

function localPlace(scope: Scope, local: Local, at: SyntaxNode): Place {
  const { key, name, type, isConstant } = local;
  const checkCapture = () => {
    if (local.capture && local.isReassigned)
      reject(
        local.capture,
        `${name} is used in a lambda, so it must be final or effectively final`,
      );
  };
  if (local.level < scope.level) local.capture ??= at;
  checkCapture();
  return {
    type,
    isConstant,
    parts: [],
    read: () => key,
    write(code) {
      if (local.isFinal && local.isInitialized)
        reject(at, `cannot assign a value to final variable ${name}`);
      local.isReassigned ||= local.isInitialized || local.level < scope.level;
      checkCapture();
      return scope.recorded(name, { code: `${key}=${code}`, type });
    },
  };
}

/** Returns code that stores a field's value, and records it as a global. */
export function storeField(scope: Scope, field: Field, object: string, code: string): string {
  const { name, key, type, isStatic, owner } = field;
  const assignment = `${object}.${key}=${code}`;
  if (!isStatic && isPair(owner)) return `$.changed(${assignment})`;
  return scope.recorded(isStatic ? name : `this.${name}`, { code: assignment, type }, '$h.top');
}

const isInMethod = (node: SyntaxNode | undefined): boolean =>
  !!node && (node.type === 'method_declaration' || isInMethod(node.parent));

function fieldPlace(scope: Scope, field: Field, at: SyntaxNode, given?: Value): Place {
  checkAccess(scope, field, at);
  const { name, key, owner, isStatic, isConstant } = field;
  const object = isStatic ? undefined : (given ?? instanceOf(scope, owner, at, `variable ${name}`));
  return {
    type: object ? substituted(field.type, bindingsOf(object.type)) : field.type,
    isConstant,
    parts: [object?.code ?? staticsOf(scope, owner)],
    read: (holder) => `${holder}.${key}`,
    write(code, holder) {
      if (field.isFinal && (!field.node || field.node.optional('value') || isInMethod(at)))
        reject(at, `cannot assign a value to final variable ${name}`);
      return storeField(scope, field, holder as string, code);
    },
  };
}

function memberPlace(scope: Scope, node: SyntaxNode): Place {
  const name = node.get('field').text;
  const info = classNamed(scope, node.get('object'));
  const object = info ? undefined : scope.value(node.get('object'));
  const type = object?.type ?? classType(info as ClassInfo);
  if (type.name === '[]' && name === 'length') {
    const write = () => reject(node, 'cannot assign a value to final variable length');
    return { type: INT, parts: [], read: () => `${object?.code}.items.length`, write };
  }
  if (isPrimitive(type)) reject(node, `${type.name} cannot be dereferenced`);
  const field = fieldNamed(type.info ? [type.info] : [], name);
  if (field && info && !field.isStatic)
    reject(node, `non-static variable ${name} cannot be referenced from a static context`);
  if (field) return fieldPlace(scope, field, node, object);
  if (type.name === '?' || (info && !info.node)) unsupported(node, node.text);
  reject(node, `cannot find symbol: variable ${name} in ${typeName(type)}`);
}

function elementPlace(scope: Scope, node: SyntaxNode): Place {
  const array = scope.value(node.get('array'));
  if (array.type.name === '?') unsupported(node, `the type of ${node.get('array').text}`);
  if (array.type.name !== '[]') reject(node, `array required, but ${typeName(array.type)} found`);
  return {
    type: itemOf(array.type),
    parts: [array.code, converted(scope.value(node.get('index')), INT, node)],
    read: (items, index) => `${items}.get(${index})`,
    write: (code, items, index) => `${items}.set(${index},${code})`,
  };
}

function placeOf(scope: Scope, node: SyntaxNode): Place {
  if (node.type === 'field_access') return memberPlace(scope, node);
  if (node.type === 'array_access') return elementPlace(scope, node);
  if (node.type !== 'identifier')
    reject(node, 'unexpected type: required a variable, found a value');
  const name = node.text;
  const local = scope.local(name);
  if (local) return localPlace(scope, local, node);
  const field =
    fieldNamed(enclosingClasses(scope.owner), name) ??
    fieldNamed(staticImporters(scope, name, node), name);
  if (field) return fieldPlace(scope, field, node);
  if (staticImporters(scope, name, node).length > 0 && /^[A-Z_]{2,}$/.test(name))
    unsupported(node, name);
  reject(node, `cannot find symbol: variable ${name}`);
}

export function variable(scope: Scope, node: SyntaxNode): Value {
  const { type, isConstant, parts, read } = placeOf(scope, node);
  return { code: read(...parts), type, isConstant };
}

/** Translates `x op= value`. `isPostfix` makes the old value the result, as in `x++`. */
function modify(
  place: Place,
  operator: string,
  right: Value,
  at: SyntaxNode,
  isPostfix = false,
): Value {
  const { type, parts } = place;
  const names = parts.map((_, index) => `$part${index}`);
  const result = binary(operator, { code: '$old', type }, right, at);
  const plain = unboxed(type);
  const narrowed = isPrimitive(plain) ? { code: cast(result, plain, at), type: plain } : result;
  const code = converted(narrowed, type, at);
  const body = place.write(code, ...names) + (isPostfix ? ',$old' : '');
  return { code: `((${[...names, `$old=${place.read(...names)}`]})=>(${body}))(${parts})`, type };
}

export function assignment(scope: Scope, node: SyntaxNode): Value {
  const place = placeOf(scope, node.get('left'));
  const operator = node.get('operator').text.slice(0, -1);
  const right = scope.value(node.get('right'), place.type);
  if (operator) return modify(place, operator, right, node);
  const { type, parts } = place;
  return { code: place.write(converted(right, type, node), ...parts), type };
}

export function update(scope: Scope, node: SyntaxNode): Value {
  let target = node.first;
  while (target.type === 'parenthesized_expression') target = target.first;
  const place = placeOf(scope, target);
  const isPostfix = node.tokens[0] === node.first;
  const { type: operator } = node.tokens[isPostfix ? 1 : 0] as SyntaxNode;
  if (!isNumeric(unboxed(place.type)))
    reject(node, `bad operand type ${typeName(place.type)} for unary operator '${operator}'`);
  return modify(place, operator.slice(1), { code: '1', type: INT }, node, isPostfix);
}
