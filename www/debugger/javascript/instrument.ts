// Inserts calls to the recorder into a program's source code.

import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { DEFAULT_EXPORT } from './entries.js';
import {
  CHANGING,
  declaredIn,
  functionName,
  isFunction,
  isTraced,
  siteOf,
  targetsIn,
} from './syntax.js';

/** The name under which the program finds its recorder. */
export const HOOKS = '$hooks';

const STEPLESS =
  /^(Block|Empty|Try|While|DoWhile)Statement|^(Function|Class|Import)Declaration|^Export/;

type NodeOf<Type extends AnyNode['type']> = Extract<AnyNode, { type: Type }>;

export function instrument(
  program: string,
  tree: Program,
  leftOut: AnyNode[],
  intern: (text: string) => number,
): string {
  const instrumenter = new Instrumenter(program, intern);
  // Children are visited before their parents, so later insertions wrap earlier ones.
  fullAncestor(tree, (node, _, ancestors) =>
    instrumenter.visit(node, [...ancestors].reverse().slice(1)),
  );
  if (program.startsWith('#!')) instrumenter.text.update(0, 2, '//');
  for (const { start, end } of leftOut) instrumenter.text.overwrite(start, end, ';');
  return `${instrumenter.text}`;
}

const hook = (name: string, ...values: unknown[]): string => `${HOOKS}.${name}(${values.join()})`;

class Instrumenter {
  readonly text: MagicString;
  /** The ancestors of the node that is being visited, nearest first. */
  #ancestors: AnyNode[] = [];
  readonly #declared = new Map<FunctionNode, Set<string>>();

  constructor(
    private readonly program: string,
    private readonly intern: (text: string) => number,
  ) {
    this.text = new MagicString(program);
  }

  visit(node: AnyNode, ancestors: AnyNode[]): void {
    this.#ancestors = ancestors;
    const [parent] = ancestors;
    if (isFunction(node)) this.#function(node);
    else if (/^(For|While|DoWhile)/.test(node.type)) this.#loop(node);
    else if (/^(Import|Export).*Declaration/.test(node.type)) this.#moduleSyntax(node);
    else this.#expression(node, parent);

    const isStatement = /Statement$|Declaration$/.test(node.type) && !('directive' in node);
    const isHead = parent?.type.startsWith('For') && 'body' in parent && parent.body !== node;
    // A loop must directly follow its label, so the step is recorded before the label.
    if (!isStatement || isHead || parent?.type === 'LabeledStatement') return;
    const isInList = /^(Program|Block|Static|SwitchCase|Export)/.test(parent?.type ?? '');
    const isDefinition =
      node.type === 'VariableDeclaration' &&
      node.declarations.every(({ init }) => init && isFunction(init));
    const step = STEPLESS.test(node.type) || isDefinition ? '' : `${hook('line', siteOf(node))};`;
    if (step) this.#wrap(node, isInList ? step : `{${step}`, isInList ? ';' : '}');
  }

  #expression(node: AnyNode, parent: AnyNode | undefined): void {
    // Wrapping part of an optional chain such as `a?.b().c` would break its short-circuiting.
    const isInChain = this.#ancestors.some(({ type }) => type === 'ChainExpression');
    switch (node.type) {
      case 'VariableDeclarator':
        // Run the hooks in an extra declarator with an empty pattern, which is valid wherever this
        // declarator is.
        if (node.init && !isFunction(node.init))
          this.text.appendLeft(node.end, `,{}=(${this.#assignmentHooks(node.id)},0)`);
        break;
      case 'PropertyDefinition':
        if (node.value && !isFunction(node.value)) {
          const name = this.intern(`this.${this.#source(node.key)}`);
          this.#wrap(node.value, `${HOOKS}.assign(${HOOKS}.top,${name},`, ')');
        }
        break;
      case 'AssignmentExpression':
      case 'UpdateExpression':
        this.#then(node, this.#assignmentHooks('left' in node ? node.left : node.argument));
        break;
      case 'UnaryExpression':
        if (node.operator === 'delete')
          this.#then(node, hook('changed', this.#root(node.argument)));
        break;
      case 'CallExpression':
        if (!isInChain) this.#call(node);
        break;
      case 'ChainExpression':
        this.#then(node, hook('changed'));
        break;
      case 'NewExpression':
      case 'ArrayExpression':
      case 'ObjectExpression':
        this.#wrap(node, `${HOOKS}.made(`, ')');
        break;
      case 'ReturnStatement':
        if (node.argument && parent && this.#isTraced(0))
          this.#wrap(node.argument, ` ${HOOKS}.result(${this.#frame()},(`, '))');
        break;
      case 'YieldExpression':
      case 'AwaitExpression':
        this.#suspension(node);
    }
  }

  #call(node: NodeOf<'CallExpression'>): void {
    const { callee } = node;
    if (callee.type !== 'MemberExpression') return;
    if (CHANGING.test(this.#source(callee.property)))
      this.#then(node, hook('changed', this.#root(callee.object)));
    else this.#wrap(node, ` ${HOOKS}.made(`, ')');
  }

  #suspension(node: NodeOf<'YieldExpression' | 'AwaitExpression'>): void {
    const frame = this.#frame();
    if (!node.argument || !this.#isTraced(0)) return;
    const isRelay = node.type === 'YieldExpression' && node.delegate;
    this.#wrap(node.argument, ` ${HOOKS}.${isRelay ? 'relay' : 'pause'}(${frame},`, ')');
    if (!isRelay) this.#wrap(node, ` ${HOOKS}.resume(${frame},`, ')');
  }

  #loop(node: AnyNode): void {
    const turn = hook('turn', siteOf(node));
    if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      const { left } = node;
      const target = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left;
      this.#wrap(node.body, `{${turn};${target ? this.#assignmentHooks(target) : ''};`, '}');
    } else if ('test' in node && 'body' in node) {
      const slot = ('update' in node && node.update) || node.test;
      if (slot) this.#wrap(slot, `${turn},`, '');
      else this.#wrap(node.body, `{${turn};`, '}');
    }
  }

  #function(node: AnyNode & FunctionNode): void {
    this.#ancestors = [node, ...this.#ancestors];
    if (!this.#isTraced(0)) return;
    const frame = this.#frame();
    const call = hook(
      'call',
      this.intern(functionName(this.#ancestors) ?? 'function'),
      siteOf(node),
      siteOf(node, 'end'),
    );
    const start = `;const ${frame}=${call};try{${node.params.map((each) => this.#assignmentHooks(each)).join()};`;
    const end = `}catch($error){throw ${hook('threw', '$error')}}finally{${hook('leave', frame)}}`;
    const { body } = node;
    if (body.type === 'BlockStatement') {
      const directive = body.body.findLast((each) => 'directive' in each);
      this.text.prependLeft(directive?.end ?? body.start + 1, start);
      this.text.appendRight(body.end - 1, end);
    } else {
      const step = `${hook('line', siteOf(body))};`;
      this.#wrap(body, `{${start}${step}return ${HOOKS}.result(${frame},`, `)${end}}`);
    }
  }

  /** Rewrites imports and exports, because a module is run as a script. */
  #moduleSyntax(node: AnyNode): void {
    const declaration = 'declaration' in node && node.declaration;
    const isNamed =
      declaration &&
      (declaration.type === 'VariableDeclaration' || ('id' in declaration && declaration.id));
    if (isNamed) this.text.remove(node.start, declaration.start);
    else if (declaration) this.text.update(node.start, declaration.start, `;${DEFAULT_EXPORT}=`);
    else if (node.type !== 'ImportDeclaration') this.text.overwrite(node.start, node.end, ';');
    else {
      const module = `require(${node.source.raw})`;
      const names = node.specifiers.map((each) => {
        const member = each.type === 'ImportSpecifier' ? `.${this.#source(each.imported)}` : '';
        return `var ${each.local.name}=${module}${member};`;
      });
      this.text.overwrite(node.start, node.end, `;${names.join('')}`);
    }
  }

  /** Returns the hook calls that record an assignment to a pattern. */
  #assignmentHooks(pattern: AnyNode): string {
    const note = (target: AnyNode) => {
      const root = this.#root(target);
      if (root !== this.#source(target)) return hook('changed', root);
      if (target.type !== 'Identifier' && !root.startsWith('this.')) return hook('changed');
      const owner = this.#ancestors.findIndex(
        (each) => isFunction(each) && this.#declares(each, root),
      );
      if (owner >= 0 && !this.#isTraced(owner)) return '0';
      return hook(
        'assign',
        owner < 0 ? `${HOOKS}.top` : this.#frame(owner),
        this.intern(root),
        root,
      );
    };
    return targetsIn(pattern).map(note).join() || '0';
  }

  /**
   * Returns `this.grid` for `this.grid[r][c]`, or '' if it cannot be reread without side effects.
   */
  #root(node: AnyNode): string {
    if (node.type !== 'MemberExpression') return node.type === 'Identifier' ? node.name : '';
    const isField = node.object.type === 'ThisExpression' && !node.computed;
    return isField ? this.#source(node) : this.#root(node.object);
  }

  #declares(scope: FunctionNode, name: string): boolean {
    if (!this.#declared.has(scope)) this.#declared.set(scope, declaredIn(scope));
    return this.#declared.get(scope)?.has(name) === true;
  }

  /**
   * Returns the name of the frame variable of the nearest function, from ancestor `from` outward.
   */
  #frame(from = 0): string {
    return `$frame${this.#ancestors.slice(from).filter(isFunction).length}`;
  }

  #isTraced(from: number): boolean {
    const at = this.#ancestors.findIndex((each, index) => index >= from && isFunction(each));
    return at >= 0 && isTraced(this.#ancestors.slice(at));
  }

  /** Runs hooks after an expression, and preserves the expression's value. */
  #then(node: AnyNode, hooks: string): void {
    this.#wrap(node, ` ${HOOKS}.first(`, `,${hooks})`);
  }

  #wrap({ start, end }: AnyNode, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  #source({ start, end }: AnyNode): string {
    return this.program.slice(start, end);
  }
}
