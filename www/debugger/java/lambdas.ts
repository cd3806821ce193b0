// Translates lambdas and method references to JavaScript functions.

import { construct, invoke } from './calls.js';
import { boxedType, converted } from './conversions.js';
import type { Receiver, Scope, Value } from './scope.js';
import { CompileError, type SyntaxNode, unsupported } from './syntax.js';
import { bindingsOf, classType, itemOf, type Method, substituted, type Type } from './types.js';
import { classNamed } from './variables.js';

function lambda(outer: Scope, node: SyntaxNode, types: Type[], returns: Receiver): string {
  const list = node.get('parameters');
  const scope = outer.nested({
    level: outer.level + 1,
    returns,
    yields: undefined,
    handled: [],
    jumps: [],
  });
  const nodes = list.type === 'identifier' ? [list] : list.children;
  if (nodes.length !== types.length)
    unsupported(node, `a lambda with ${nodes.length} parameters here`);
  const parameters = nodes.map((each, index) => {
    const declared =
      each.type === 'identifier' ? undefined : outer.translator.classes.parameter(each);
    return scope.declare(declared?.name ?? each, declared?.type ?? (types[index] as Type));
  });
  const body = node.get('body');
  // A lambda of one expression is part of its caller's step.
  const code =
    body.type === 'block'
      ? `{${outer.translator.body(scope, 'lambda', node, parameters)}}`
      : given(scope.value(body, returns.type), returns, body);
  return `((${parameters.map(({ key }) => key)})=>${code})`;
}

/** Converts the value of a `return` or a `yield`. */
export function given(value: Value, receiver: Receiver, at: SyntaxNode): string {
  receiver.given.push(value.type);
  if (receiver.type?.name === 'void' || (!receiver.type && value.type.name === 'void'))
    return value.code;
  return converted(value, receiver.type ?? boxedType(value.type), at);
}

function reference(scope: Scope, node: SyntaxNode, types: Type[], returns: Receiver): string {
  const [source, name] = [node.first, (node.tokens.at(-1) as SyntaxNode).text];
  const args = types.map((type, index) => ({ code: `$argument${index}`, type }));
  const info = classNamed(scope, source);
  const type = source.type.endsWith('_type')
    ? scope.translator.classes.resolve(source)
    : info && classType(info);
  const [first, ...rest] = args as [Value, ...Value[]];
  const call = (): Value => {
    if (!type) return invoke(scope, scope.value(source), name, args, node);
    if (name === 'new' && type.name === '[]')
      return { code: `$.newArray('${itemOf(type).name}',0,[${first.code}])`, type };
    if (name === 'new') return construct(scope, type, args, node);
    const isStatic = (method: Method) =>
      method.name === name && method.isStatic && method.parameters.length === args.length;
    if (type.info?.methods.some(isStatic)) return invoke(scope, { type }, name, args, node);
    const object = first.type.name === '?' ? { ...first, type } : first;
    return invoke(scope, object, name, rest, node);
  };
  return `((${args.map(({ code }) => code)})=>${given(call(), returns, node)})`;
}

export function functionValue(scope: Scope, node: SyntaxNode, expected: Type | undefined): Value {
  const { info } = expected ?? {};
  const method = info?.isFunctional && info.methods[0];
  if (!expected || !method) unsupported(node, `a lambda of type ${expected?.name ?? 'unknown'}`);
  const bindings = bindingsOf(expected);
  const result = substituted(method.returns, bindings);
  const isOpen = result.name === '?' || (result.name === '[]' && itemOf(result).name === '?');
  const returns: Receiver = { type: isOpen ? undefined : result, given: [] };
  const types = method.parameters.map((type) => substituted(type, bindings));
  try {
    const code = (node.type === 'lambda_expression' ? lambda : reference)(
      scope,
      node,
      types,
      returns,
    );
    const [first] = returns.given;
    if (isOpen && first) bindings.set(method.returns.name, boxedType(first));
    return { code, type: { ...expected, args: [...bindings.values()] } };
  } catch (error) {
    // Our inference is simpler than javac's, so a type error here may be our own.
    const isUncertain = error instanceof CompileError && !/variable|final/.test(error.message);
    if (isUncertain) unsupported(node, node.text.split('\n')[0]);
    throw error;
  }
}
