// Translates calls: chooses among overloads, and infers type arguments.

import { asText, boxedType, converted, isCompatible } from './conversions.js';
import { LIBRARY, OBJECT } from './library.js';
import type { Scope, Value } from './scope.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import {
  ancestors,
  type Bindings,
  bindingsOf,
  type ClassInfo,
  classType,
  isClass,
  isPrimitive,
  isSubtype,
  itemOf,
  type Method,
  substituted,
  type Type,
  typeName,
  UNKNOWN,
} from './types.js';
import {
  checkAccess,
  classNamed,
  enclosingClasses,
  instanceOf,
  ownType,
  staticImporters,
  staticsOf,
} from './variables.js';

/** A lambda stays a node until its parameter is known. */
export type Argument = Value | SyntaxNode;

interface Candidate {
  method: Method;
  /** The type arguments of the object that it is called on. */
  bindings: Bindings;
}

interface Choice extends Candidate {
  /** The parameter that each argument is for. */
  parameters: Type[];
  isSpread: boolean;
}

const isValue = (argument: Argument): argument is Value => 'code' in argument;

export const argumentsOf = (scope: Scope, node: SyntaxNode): Argument[] =>
  node
    .get('arguments')
    .children.map((each) => (/^(lambda_|method_ref)/.test(each.type) ? each : scope.value(each)));

const supertypes = (type: Type): Type[] => [...ancestors(type), OBJECT];

const candidatesIn = (type: Type, name: string): Candidate[] =>
  supertypes(type).flatMap((owner) =>
    (owner.info?.methods ?? [])
      .filter((method) => method.name === name)
      .map((method) => ({ method, bindings: method.isStatic ? new Map() : bindingsOf(owner) })),
  );

/** Applies Java's three phases: without boxing, with boxing, and with variable arity. */
function choose(candidates: Candidate[], args: Argument[]): Choice | undefined {
  for (const phase of [0, 1, 2]) {
    const choices = candidates.flatMap(({ method, bindings }): Choice[] => {
      const [declared, isSpread] = [method.parameters, phase === 2];
      const last = declared.length - 1;
      if (isSpread ? !method.isVariadic || args.length < last : args.length !== declared.length)
        return [];
      const parameters = args.map((_, index) =>
        isSpread && index >= last ? itemOf(declared[last] as Type) : (declared[index] as Type),
      );
      const fits = (argument: Argument, index: number) => {
        const type = substituted(parameters[index] as Type, bindings, UNKNOWN);
        if (!isValue(argument)) return type.info?.isFunctional || type.name === '?';
        return isCompatible(argument.type, type, phase > 0);
      };
      return args.every(fits) ? [{ method, bindings, parameters, isSpread }] : [];
    });
    const isAsSpecific = (one: Choice, other: Choice) =>
      one.parameters.every((type, index) => {
        const [own, theirs] = [type, other.parameters[index] as Type];
        return isSubtype(own, substituted(theirs, new Map(), UNKNOWN));
      });
    const best = choices.find((one) => choices.every((other) => isAsSpecific(one, other)));
    if (choices.length > 0) return best ?? choices[0];
  }
  return undefined;
}

/** Binds the type variables of a parameter from the type of its argument. */
function infer(parameter: Type, argument: Type, inferred: Bindings): void {
  if (parameter.isVariable) {
    const [known, type] = [inferred.get(parameter.name), boxedType(argument)];
    if (['null', '?', 'void'].includes(type.name) || (known && isSubtype(type, known))) return;
    inferred.set(parameter.name, known && !isSubtype(known, type) ? UNKNOWN : type);
    return;
  }
  const same = ancestors(argument).find(({ name }) => name === parameter.name);
  for (const [index, each] of parameter.args.entries())
    infer(each, same?.args[index] ?? UNKNOWN, inferred);
}

/** Returns the code of the arguments, and the type that `result` has for them. */
function bind(scope: Scope, choice: Choice, args: Argument[], result: Type, at: SyntaxNode) {
  const { method, bindings, parameters, isSpread } = choice;
  checkAccess(scope, method, at);
  for (const type of method.throws) scope.checkThrown(type, at);
  const inferred: Bindings = new Map();
  const known = (type: Type, isApproximate = false) => {
    const marked = [...inferred].map(([name, it]) => [name, { ...it, isApproximate }] as const);
    return substituted(type, new Map([...marked, ...bindings]), UNKNOWN);
  };
  for (const [index, argument] of args.entries())
    if (isValue(argument)) infer(parameters[index] as Type, argument.type, inferred);
  const codes = args.map((argument, index) => {
    const declared = parameters[index] as Type;
    if (!isValue(argument)) {
      const lambda = scope.value(argument, known(declared));
      infer(declared, lambda.type, inferred);
      return lambda.code;
    }
    if (declared.name === 'text') return asText(argument, at);
    const code = converted(argument, substituted(declared, bindings, UNKNOWN), at);
    // The library works with JavaScript's strings.
    const isInArray = isSpread && index >= method.parameters.length - 1;
    const isText =
      !method.owner.node && !isInArray && /^(String|CharSequence)$/.test(declared.name);
    return isText ? `${code}.text` : code;
  });
  if (isSpread) {
    const item = itemOf(method.parameters.at(-1) as Type).name;
    codes.push(`$.array('${item}',[${codes.splice(method.parameters.length - 1)}])`);
  }
  return { codes, type: known(result, true) };
}

function refuse(owners: Type[], name: string, args: Argument[], at: SyntaxNode): never {
  const classes = owners.flatMap(({ info }) => info ?? []);
  const [owner = UNKNOWN] = owners;
  const methods = classes.flatMap((info) => info.methods);
  const isMisspelled = (other: Method) =>
    other.name !== name && other.name.toLowerCase() === name.toLowerCase();
  const mayExist = ({ missing }: ClassInfo) =>
    missing?.includes(name) ?? !methods.some(isMisspelled);
  const label = name === 'new' ? `new ${owner.name}` : `${owner.name}.${name}`;
  const types = args.map((each) => (isValue(each) ? typeName(each.type) : 'lambda')).join(', ');
  if (owner.name === '?' || owner.isVariable || classes.some(mayExist))
    unsupported(at, `${label}(${types})`);
  const [only, second] = methods.filter((each) => each.name === name);
  if (!only) reject(at, `cannot find symbol: method ${name}(${types}) in ${typeName(owner)}`);
  const bindings = bindingsOf(owners.find(({ info }) => info === only.owner) ?? owner);
  const required = only.parameters.map((each) => typeName(substituted(each, bindings))).join(', ');
  reject(
    at,
    second
      ? `no suitable method found for ${label}(${types})`
      : `incompatible types: ${label}(${required}) cannot be applied to (${types})`,
  );
}

/** Calls a method on an object, or on a class if `target` has no code. */
export function invoke(
  scope: Scope,
  target: { type: Type; code?: string },
  name: string,
  args: Argument[],
  at: SyntaxNode,
): Value {
  if (isPrimitive(target.type)) reject(at, `${target.type.name} cannot be dereferenced`);
  if (target.type.name === '[]' && name === 'clone')
    return { code: `${target.code}.clone()`, type: target.type };
  const choice =
    choose(candidatesIn(target.type, name), args) ??
    refuse(supertypes(target.type), name, args, at);
  const { owner, key, isStatic, returns, changes } = choice.method;
  const { codes, type } = bind(scope, choice, args, returns, at);
  const label = `method ${name}(${choice.method.parameters.map(typeName)})`;
  if (!isStatic && !target.code)
    reject(at, `non-static ${label} cannot be referenced from a static context`);
  const object = isStatic ? staticsOf(scope, owner) : target.code;
  let code = `${object}.${key}(${codes})`;
  if (owner.isFunctional && !isStatic) code = `${object}.call(${['null', ...codes]})`;
  else if (changes && !isStatic) code = `(($it)=>$.changed($it.${key}(${codes}),$it))(${object})`;
  else if (key === 'iterate') code = `$.stream(${code})`;
  else if (changes) code = `$.changed(${code})`;
  return { code: !owner.node && isClass(returns, 'String') ? `$.string(${code})` : code, type };
}

export function methodCall(scope: Scope, node: SyntaxNode): Value {
  const [object, name] = [node.optional('object'), node.get('name').text];
  if (object) {
    const info = classNamed(scope, object);
    const target = info ? { type: classType(info) } : scope.value(object);
    return invoke(scope, target, name, argumentsOf(scope, node), node.get('name'));
  }
  const args = argumentsOf(scope, node);
  const has = (info: ClassInfo) => info.methods.some((method) => method.name === name);
  const own = enclosingClasses(scope.owner).find(has);
  const imported = own ? [] : staticImporters(scope, name, node);
  const info = own ?? imported.find(has) ?? imported[0] ?? scope.owner;
  const type = ownType(info);
  const isStatic = choose(candidatesIn(type, name), args)?.method.isStatic ?? true;
  const target = isStatic ? { type } : instanceOf(scope, info, node, `method ${name}()`);
  return invoke(scope, target, name, args, node);
}

/** @param object the object to initialize, if one constructor calls another */
export function construct(
  scope: Scope,
  type: Type,
  args: Argument[],
  at: SyntaxNode,
  object?: string,
): Value {
  const info = type.info ?? unsupported(at, `new ${type.name}`);
  const methods = info.methods.filter(({ name }) => name === 'new');
  if (methods.length === 0 && /^(List|Set|Map|Queue|Deque|Collection)$/.test(info.name))
    reject(at, `${info.name} is abstract; cannot be instantiated`);
  const isInferred = type.args.length === 0;
  const candidates = methods.map((method) => ({
    method,
    bindings: isInferred ? new Map() : bindingsOf(type),
  }));
  const choice = choose(candidates, args) ?? refuse([type], 'new', args, at);
  const { codes, type: created } = bind(scope, choice, args, ownType(info), at);
  const outer = info.isInner
    ? instanceOf(scope, info.outer as ClassInfo, at, 'variable this').code
    : '';
  const fresh =
    info === LIBRARY.get(info.name) ? info.key : `new (${staticsOf(scope, info)})(${outer})`;
  return { code: `$h.made(${object ?? fresh}.${choice.method.key}(${codes}))`, type: created };
}
