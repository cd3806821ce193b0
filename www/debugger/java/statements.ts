// Translates statements, with a hook before each one.

import { argumentsOf, construct } from './calls.js';
import { withDimensions } from './classes.js';
import { converted, defaultOf } from './conversions.js';
import { given } from './lambdas.js';
import { libraryType } from './library.js';
import { condition } from './operators.js';
import type { Scope, Value } from './scope.js';
import { switchStatement } from './switches.js';
import { reject, type SyntaxNode, unsupported } from './syntax.js';
import { ancestors, isClass, isSubtype, itemOf, type Type, typeName, UNKNOWN } from './types.js';
import { ownType } from './variables.js';

const STATEMENT_EXPRESSION = /^(assignment|update|object_creation)_expression$|^method_invocation$/;
const STEPLESS = /^(block|constructor_body|;|(try|while|do|labeled)_statement)$/;

function effect(scope: Scope, node: SyntaxNode): string {
  if (!STATEMENT_EXPRESSION.test(node.type)) reject(node, 'not a statement');
  return scope.value(node).code;
}

/** Returns undefined for `var`. */
function declaredType(
  scope: Scope,
  declaration: SyntaxNode,
  declarator: SyntaxNode,
): Type | undefined {
  const node = declaration.get('type');
  if (node.text === 'void') reject(node, 'illegal start of expression');
  if (node.text === 'var') return undefined;
  return withDimensions(scope.translator.classes.resolve(node), declarator.optional('dimensions'));
}

/** Declares a variable, and records its first value. */
function declare(
  scope: Scope,
  declaration: SyntaxNode,
  declarator: SyntaxNode,
  value?: Value,
): string {
  const [name, initializer] = [declarator.get('name'), declarator.optional('value')];
  const declared = declaredType(scope, declaration, declarator);
  const isFinal = declaration.hasModifier('final');
  const local = scope.declare(name, declared ?? UNKNOWN, { isFinal, isInitialized: !!initializer });
  const first = value ?? (initializer && scope.value(initializer, declared));
  // A variable that one case of a switch declares can be assigned in a later case.
  const keyword = declaration.parent?.type === 'switch_block_statement_group' ? 'var' : 'let';
  if (!first) return `${keyword} ${local.key}=${defaultOf(local.type)};`;
  const type = declared ?? first.type;
  Object.assign(local, { type, isConstant: isFinal && first.isConstant });
  const code = converted(first, type, declarator);
  return `${keyword} ${local.key}=${scope.recorded(local.name, { code, type })};`;
}

const declarations = (scope: Scope, node: SyntaxNode): string =>
  node
    .all('declarator')
    .map((each) => declare(scope, node, each))
    .join('');

/** The body of a loop or an `if`. */
function nested(scope: Scope, node: SyntaxNode, jumps: string[] = []): string {
  if (node.type === 'local_variable_declaration')
    reject(node, 'variable declaration not allowed here');
  return `{${statement(scope.nested({ jumps: [...scope.jumps, ...jumps] }), node)}}`;
}

const loopBody = (scope: Scope, node: SyntaxNode): string =>
  nested(scope, node.get('body'), ['break', 'continue']);

/** JavaScript's `continue` needs a label directly before the loop. */
const labelOf = ({ parent }: SyntaxNode): string =>
  parent?.type === 'labeled_statement' ? `continue_${parent.first.text}:` : '';

function forLoop(outer: Scope, node: SyntaxNode, turn: string): string {
  const scope = outer.nested();
  const start = node
    .all('init')
    .map((each) =>
      each.type === 'local_variable_declaration'
        ? declarations(scope, each)
        : `${effect(scope, each)};`,
    );
  const test = node.optional('condition');
  const head = `;${test ? condition(scope, test) : ''};${[turn, ...node.all('update').map((each) => effect(scope, each))]}`;
  return `{${start.join('')}${labelOf(node)}for(${head})${loopBody(scope, node)}}`;
}

function forEachLoop(outer: Scope, node: SyntaxNode, turn: string): string {
  const { code, type } = outer.value(node.get('value'));
  const iterable = ancestors(type).find((each) => isClass(each, 'Iterable'));
  if (type.name === '?') unsupported(node, `the type of ${node.get('value').text}`);
  if (type.name !== '[]' && !iterable) reject(node, `for-each not applicable to ${typeName(type)}`);
  const scope = outer.nested();
  const item = declare(scope, node, node, { code: '$item', type: itemOf(iterable ?? type) });
  return `${labelOf(node)}for(const $item of ${code}.iterate()){${turn};${item}${loopBody(scope, node)}}`;
}

function tryStatement(outer: Scope, node: SyntaxNode): string {
  const { classes } = outer.translator;
  const clauses = node.ofType('catch_clause').map((clause) => {
    const [list] = clause.first.ofType('catch_type') as [SyntaxNode];
    return { clause, types: list.children.map((each) => classes.resolve(each)) };
  });
  const scope = outer.nested({
    handled: [...outer.handled, ...clauses.flatMap(({ types }) => types)],
  });
  scope.thrown = [];
  const resources = node.optional('resources')?.children ?? [];
  const opened = resources.map((each) =>
    each.optional('name') ? declare(scope, each, each) : unsupported(each, 'try with a variable'),
  );
  const closed = resources.map((each) => `${scope.local(each.get('name').text)?.key}.close();`);
  const body = `${opened.join('')}try${statement(scope, node.get('body'))}finally{${closed.reverse().join('')}}`;
  outer.thrown.push(...scope.thrown);
  const handlers = clauses.map(({ clause, types }) => {
    const isNeverThrown = (type: Type) =>
      /^(IO|Interrupted)Exception$/.test(type.name) &&
      resources.length === 0 &&
      !scope.thrown.some((each) => isSubtype(each, type) || isSubtype(type, each));
    const unused = types.find(isNeverThrown);
    if (unused)
      reject(
        clause,
        `exception ${unused.name} is never thrown in body of corresponding try statement`,
      );
    const inner = outer.nested();
    const type = types.length > 1 ? libraryType('RuntimeException') : (types[0] as Type);
    const { key } = inner.declare(clause.first.get('name'), type);
    const test = types.map(({ name }) => `$thrown.is('${name}')`).join('||');
    return `if(${test}){const ${key}=$thrown;${statement(inner, clause.get('body'))}}else `;
  });
  const [last] = node.ofType('finally_clause');
  if (clauses.length + resources.length === 0 && !last)
    reject(node, "'try' without 'catch' or 'finally'");
  return `try{${body}}catch($error){const $thrown=$.caught($error);${handlers.join('')}throw $error}
    finally${last ? statement(outer, last.first) : '{}'}`;
}

function returnStatement(scope: Scope, node: SyntaxNode): string {
  const { returns, frame } = scope;
  const [result] = node.children;
  if (!returns || scope.yields) reject(node, 'return outside a method');
  if (result && returns.type?.name === 'void')
    reject(node, 'incompatible types: unexpected return value');
  if (!result && returns.type && returns.type.name !== 'void')
    reject(node, 'incompatible types: missing return value');
  if (!result) return 'return;';
  const code = given(scope.value(result, returns.type), returns, result);
  return `return $h.result(${frame},${code});`;
}

function jump(scope: Scope, node: SyntaxNode, keyword: string): string {
  const label = node.children[0]?.text;
  if (label && !scope.jumps.includes(`${label}:`)) reject(node, `undefined label: ${label}`);
  if (!label && !scope.jumps.includes(keyword)) reject(node, `${keyword} outside of loop`);
  return `${keyword} ${label ? `${keyword}_${label}` : ''};`;
}

function translated(scope: Scope, node: SyntaxNode): string {
  const turn = `$h.turn(${node.site})`;
  const test = () => condition(scope, node.get('condition'));
  switch (node.type) {
    case 'constructor_body':
    case 'block': {
      const inner = scope.nested();
      return `{${node.children.map((each) => statement(inner, each)).join('\n')}}`;
    }
    case 'local_variable_declaration':
      return declarations(scope, node);
    case 'expression_statement':
      return node.first.type === 'switch_expression'
        ? switchStatement(scope, node.first)
        : `${effect(scope, node.first)};`;
    case 'explicit_constructor_invocation':
      return node.get('constructor').type === 'this'
        ? `${construct(scope, ownType(scope.owner), argumentsOf(scope, node), node, 'this').code};`
        : '';
    case 'if_statement': {
      const start = `if(${test()})${nested(scope, node.get('consequence'))}`;
      const alternative = node.optional('alternative');
      return alternative ? `${start}else${nested(scope, alternative)}` : start;
    }
    case 'while_statement':
      return `${labelOf(node)}while(${turn},${test()})${loopBody(scope, node)}`;
    case 'do_statement':
      return `${labelOf(node)}do${loopBody(scope, node)}while(${turn},${test()});`;
    case 'for_statement':
      return forLoop(scope, node, turn);
    case 'enhanced_for_statement':
      return forEachLoop(scope, node, turn);
    case 'labeled_statement':
      return `break_${node.first.text}:${nested(scope, node.tokens.at(-1) as SyntaxNode, [`${node.first.text}:`])}`;
    case 'switch_expression':
      return switchStatement(scope, node);
    case 'try_statement':
    case 'try_with_resources_statement':
      return tryStatement(scope, node);
    case 'return_statement':
      return returnStatement(scope, node);
    case 'yield_statement':
      if (!scope.yields) reject(node, 'yield outside of switch expression');
      return `return ${given(scope.value(node.first, scope.yields.type), scope.yields, node)};`;
    case 'break_statement':
    case 'continue_statement':
      return jump(scope, node, node.type.replace('_statement', ''));
    case 'throw_statement': {
      const thrown = scope.value(node.first);
      // javac knows more about what a caught exception can be.
      if (node.first.type === 'identifier') scope.thrown.push(thrown.type);
      else scope.checkThrown(thrown.type, node);
      return `throw ${converted(thrown, libraryType('Throwable'), node)};`;
    }
    // Assertions are off unless Java is started with an option.
    case 'assert_statement':
    case ';':
      return '';
    default:
      return unsupported(node);
  }
}

export const statement = (scope: Scope, node: SyntaxNode): string =>
  (STEPLESS.test(node.type) ? '' : `$h.line(${node.site});`) + translated(scope, node);
