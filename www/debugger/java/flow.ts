// javac's flow checks: unreachable statements, missing returns and uninitialized variables.
//
// Where Java's rules are finer than these, the program is accepted.

import { COLUMN_BITS } from '../protocol.js';
import { CompileError, reject, type SyntaxNode } from './syntax.js';

/** The local variables that may have no value yet, or undefined where no code can be reached. */
type State = ReadonlySet<string> | undefined;

const joined = (...states: State[]): State =>
  states.some(Boolean) ? new Set(states.flatMap((state) => [...(state ?? [])])) : undefined;

const without = (state: State, name: string): State =>
  state && new Set([...state].filter((each) => each !== name));

const isLoop = ({ type }: SyntaxNode): boolean => /^(while|do|for|enhanced_for)_/.test(type);

/** A condition such as `1 < 2` changes the rules, but we do not evaluate it. */
class UnknownConstant extends Error {}

class Flow {
  /** The states with which `break` leaves a statement, and with which `continue` repeats it. */
  readonly #jumps = { break: new Map<SyntaxNode, State>(), continue: new Map<SyntaxNode, State>() };

  statement(node: SyntaxNode | undefined, before: State): State {
    if (!node) return before;
    if (!before) reject(node, 'unreachable statement');
    const after = this.#inside(node, before);
    return joined(after, this.#jumps.break.get(node));
  }

  #inside(node: SyntaxNode, before: State): State {
    if (isLoop(node)) return this.#loop(node, before);
    switch (node.type) {
      case 'block':
      case 'constructor_body':
        return this.#sequence(node.children, before);
      case 'labeled_statement':
        return this.statement(node.children[1], before);
      case 'if_statement': {
        const test = node.get('condition');
        const state = test.isConstant ? new Set<string>() : this.#expression(test, before);
        const branches = ['consequence', 'alternative'].map((role) => node.optional(role));
        return joined(...branches.map((branch) => this.statement(branch, state)));
      }
      case 'switch_expression':
        return this.#switch(node, before);
      case 'try_statement':
      case 'try_with_resources_statement': {
        const blocks = [node, ...node.ofType('catch_clause')].map((each) => each.get('body'));
        const after = joined(...blocks.map((block) => this.statement(block, before)));
        const [last] = node.ofType('finally_clause');
        return last ? this.statement(last.first, after ?? before) && after && new Set() : after;
      }
      case 'break_statement':
      case 'continue_statement':
        return this.#jump(node, before);
      default: {
        const after = this.#expression(node, before);
        return /^(return|throw)_/.test(node.type) ? undefined : after;
      }
    }
  }

  #sequence(nodes: SyntaxNode[], before: State): State {
    const after = nodes.reduce<State>((state, node) => this.statement(node, state), before);
    // A name whose scope has ended may also be a field's.
    const declared = nodes.flatMap((node) => node.all('declarator'));
    return declared.reduce((state, each) => without(state, each.get('name').text), after);
  }

  #loop(node: SyntaxNode, before: State): State {
    const test = node.optional('condition');
    const isEndless = test ? /^\(*\s*true\s*\)*$/.test(test.text) : node.type === 'for_statement';
    if (test?.isConstant && !isEndless) throw new UnknownConstant();
    const run = (nodes: SyntaxNode[], state: State) =>
      nodes.reduce((now, each) => this.#expression(each, now), state);
    const repeat = (state: State) =>
      joined(this.statement(node.get('body'), state), this.#jumps.continue.get(node));
    const head = [...node.all('init'), ...node.all('value'), ...node.all('condition')];
    const tested = run(head, node.type === 'do_statement' ? repeat(before) : before);
    if (node.type !== 'do_statement') run(node.all('update'), repeat(tested));
    return isEndless ? undefined : tested;
  }

  #switch(node: SyntaxNode, before: State): State {
    const start = this.#expression(node.get('condition'), before);
    const groups = node.get('body').children;
    const hasDefault = groups.some(({ first }) => first.children.length === 0);
    const ends: State[] = [hasDefault ? undefined : start];
    let state: State;
    for (const { type, children } of groups) {
      const statements = children.filter((each) => each.type !== 'switch_label');
      state = this.#sequence(statements, joined(state, start));
      if (type === 'switch_rule') [ends[ends.length], state] = [state, undefined];
    }
    return joined(state, ...ends);
  }

  #jump(node: SyntaxNode, state: State): undefined {
    const [label, isBreak] = [node.children[0]?.text, node.type === 'break_statement'];
    const isTarget = (each: SyntaxNode) =>
      label
        ? each.parent?.type === 'labeled_statement' && each.parent.first.text === label
        : isLoop(each) || (isBreak && each.type === 'switch_expression');
    let target = node;
    while (target.parent && !isTarget(target)) target = target.parent;
    const jumps = this.#jumps[isBreak ? 'break' : 'continue'];
    jumps.set(target, joined(jumps.get(target), state));
  }

  /** Treats every assignment in an expression as certain. */
  #expression(node: SyntaxNode, before: State): State {
    const { type, role, text } = node;
    if (type === 'identifier' && role !== 'name' && role !== 'field' && before?.has(text))
      reject(node, `variable ${text} might not have been initialized`);
    // After a constant such as `DEBUG &&`, the rest may count as unreachable.
    if (
      type === 'binary_expression' &&
      node.first.isConstant &&
      /&&|\|\|/.test(node.get('operator').text)
    )
      return before;
    if (type === 'lambda_expression' || type === 'assert_statement') return before;
    if (type === 'switch_expression') return before && new Set();
    if (type === 'variable_declarator' && !node.optional('value'))
      return before && new Set([...before, node.get('name').text]);
    const isAssignment = type === 'assignment_expression' && node.get('operator').text === '=';
    const target = type === 'variable_declarator' || isAssignment ? node.first : undefined;
    const isVariable = target?.type === 'identifier';
    const after = node.children
      .slice(isVariable ? 1 : 0)
      .reduce((state, each) => this.#expression(each, state), before);
    return isVariable ? without(after, target.text) : after;
  }
}

export function checkFlow(body: SyntaxNode, needsResult: boolean): void {
  try {
    if (new Flow().statement(body, new Set()) && needsResult)
      throw new CompileError('missing return statement', body.end >> COLUMN_BITS);
  } catch (error) {
    if (!(error instanceof UnknownConstant)) throw error;
  }
}
