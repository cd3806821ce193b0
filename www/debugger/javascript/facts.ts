// What each statement reads, writes, tests and prints. src/diagnose/outline.rs defines the terms.

import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Outline, Statement } from '../protocol.js';
import { CHANGING, functionName, isFunction, isTraced, nameOf, siteOf, wordsIn } from './syntax.js';

const APPENDING = /^(push|unshift|splice|add)$/;

function isPrint(node: AnyNode): boolean {
  if (node.type !== 'CallExpression') return false;
  const { callee } = node;
  const owner = callee.type === 'MemberExpression' ? nameOf(callee.object) : nameOf(callee);
  return ['console', 'stdout', 'stderr', 'alert'].includes(owner ?? '');
}

/** @param path a node, and then its ancestors */
function takesStep([node, parent, ...above]: AnyNode[]): boolean {
  if (!node || !parent) return false;
  if (isFunction(parent))
    return parent.body === node && parent.expression && isTraced([parent, ...above]);
  const isHead = parent.type.startsWith('For') && 'body' in parent && parent.body !== node;
  return /Statement$|Declaration$/.test(node.type) && !isHead;
}

/** Whether a variable, or a part of it, is assigned or changed in place. */
function isWritten(path: AnyNode[]): boolean {
  const isPart = (node: AnyNode, at: number) =>
    at === 0 || (node.type === 'MemberExpression' && node.object === path[at - 1]);
  const top = path.findIndex((node, at) => !isPart(node, at));
  const [target, parent] = [path[top - 1], path[top]];
  if (parent?.type === 'CallExpression')
    return parent.callee === target && top > 1 && CHANGING.test(nameOf(target) ?? '');
  if (parent?.type === 'VariableDeclarator') return parent.id === target;
  if (parent?.type === 'UnaryExpression') return parent.operator === 'delete';
  const assigns = /^(AssignmentExpression|ForOf|ForIn)/.test(parent?.type ?? '');
  return (
    parent?.type === 'UpdateExpression' || (assigns && Reflect.get(parent ?? {}, 'left') === target)
  );
}

export function factsOf(tree: Program): Pick<Outline, 'statements' | 'functions'> {
  const paths: AnyNode[][] = [];
  fullAncestor(tree, (_, __, ancestors) => paths.push([...ancestors].reverse()));
  const functions = paths.flatMap((path) => {
    const [node, name] = [path[0] as AnyNode, functionName(path)];
    if (!isFunction(node) || !name) return [];
    return { name, site: siteOf(node), isRecursive: wordsIn(node.body).has(name) };
  });
  const isOwn = (callee: AnyNode) => functions.some(({ name }) => name === nameOf(callee));

  const statements = new Map<AnyNode, Statement>();
  for (const whole of paths) {
    const end = whole.findIndex((_, at) => takesStep(whole.slice(at, at + 4)));
    const [node, parent, owner] = [whole[0] as AnyNode, whole[1], whole[end]];
    if (!owner) continue;
    const path = whole.slice(0, end + 1);
    const statement = statements.get(owner) ?? emptyStatement(owner);
    statements.set(owner, statement);
    statement.prints ||= isPrint(node);
    statement.appends ||=
      node.type === 'CallExpression' && APPENDING.test(nameOf(node.callee) ?? '');

    const isField = node.type === 'MemberExpression' && node.object.type === 'ThisExpression';
    const name = node.type === 'Identifier' || isField ? nameOf(node) : undefined;
    if (!name || path.some(isPrint)) continue;
    const isPassed = parent?.type === 'CallExpression' && isOwn(parent.callee);
    if (isWritten(whole)) statement.writes.push(name);
    else if (!isPassed) statement.reads.push(name);
    if (path.some((each, at) => at > 0 && 'test' in each && each.test === path[at - 1]))
      statement.tests.push(name);
  }
  return { statements: [...statements.values()], functions };
}

const emptyStatement = (node: AnyNode): Statement => ({
  site: siteOf(node),
  reads: [],
  writes: [],
  tests: [],
  prints: false,
  raises: node.type === 'ThrowStatement',
  appends: false,
  isLoop: /^(For|While|DoWhile)/.test(node.type),
});
