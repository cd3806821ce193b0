// The statements and functions of a program. Macros are not expanded, so this is only used to
// label the compiled code, and never decides what runs.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { type Statement, siteAt } from '../protocol.js';

export interface FunctionSyntax {
  name: string;
  /** The class that it is defined in. */
  owner?: string;
  returns: string;
  parameters: string[];
  site: number;
  end: number;
  isRecursive: boolean;
}

const STATEMENT = /^(?!Compound|Case|Labeled|Try)\w+Statement$|^(Declaration|ForRangeLoop)$/;
const LOOP = /^(For|While|Do)|^FunctionDefinition$/;
const CHANGING =
  /^((push|emplace|pop)(_back|_front)?|insert|erase|clear|assign|resize|set|reset|flip|append)$/;
const APPENDING = /^(push|emplace|insert|append)/;
const PRINTING = /^(cout|cerr|f?printf|puts|putchar|printf_s)$/;

function* descendants(node: SyntaxNode): Generator<SyntaxNode> {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    yield child;
    yield* descendants(child);
  }
}

const isLambda = (node: SyntaxNode): boolean => node.name === 'LambdaExpression';
const isInBody = (node: SyntaxNode): boolean =>
  !/^(Program|FieldDeclarationList|DeclarationList|TemplateDeclaration)$/.test(
    node.parent?.name ?? '',
  );
const isFunction = (node: SyntaxNode): boolean =>
  isLambda(node) || (node.name === 'FunctionDefinition' && !isInBody(node));

/** A loop macro such as `rep(i, n) { … }` looks like a nested function. */
const isStatement = (node: SyntaxNode): boolean =>
  node.name === 'FunctionDefinition'
    ? isInBody(node)
    : STATEMENT.test(node.name) && !(node.name === 'Declaration' && isLoopHead(node));

const isLoopHead = (node: SyntaxNode): boolean =>
  node.parent?.name === 'ForStatement' && node.prevSibling?.name === '(';

export class Syntax {
  readonly statements: Statement[];
  readonly functions: FunctionSyntax[];
  /** Every identifier that is used in a statement. */
  readonly words: Set<string>;
  readonly hasCatch: boolean;
  /** Whether it uses a type that has 32 bits here, and 64 on most computers. */
  readonly hasLong: boolean;
  /** The program with one character for each byte, because clang counts columns in bytes. */
  readonly #text: string;
  readonly #lineStarts = [0];
  readonly #root: SyntaxNode;

  constructor(program: string) {
    const asBytes = (letter: string) => '_'.repeat(new TextEncoder().encode(letter).length);
    this.#text = program.replace(/\P{ASCII}/gu, asBytes);
    for (const { index } of this.#text.matchAll(/\n/g)) this.#lineStarts.push(index + 1);
    // The parser fails on `new int*[n]`.
    const parsable = this.#text.replace(/\bnew\s[\w\s]*\*[\s*]*\[/g, (it) =>
      it.replace(/\*/g, ' '),
    );
    this.#root = parser.parse(parsable).topNode;
    const nodes = [...descendants(this.#root)];
    this.functions = nodes.filter(isFunction).flatMap((node) => this.#function(node));
    this.statements = nodes.filter(isStatement).map((node) => this.#facts(node));
    this.hasLong = /\b(long|size_t|\d+u?lu?)\b/i.test(program.replace(/long\s+long/g, ''));
    this.hasCatch = nodes.some(({ name }) => name === 'CatchClause');
    const isUse = (node: SyntaxNode) => node.name === 'Identifier' && this.#statementOf(node);
    this.words = new Set(nodes.filter(isUse).map((node) => this.#source(node)));
  }

  /** Returns the source code from a position to the end of its line. Columns count from 1. */
  textAt(line: number, column: number): string {
    return this.#text.slice(this.#offset(line, column), this.#lineStarts[line]);
  }

  /** Returns the site of the innermost statement at a position. */
  statementAt(line: number, column: number): number | undefined {
    const statement = this.#statementOf(this.#root.resolveInner(this.#offset(line, column), 1));
    return statement && this.#site(statement.from);
  }

  #offset(line: number, column: number): number {
    return (this.#lineStarts[line - 1] ?? this.#text.length) + Math.max(column - 1, 0);
  }

  #site(offset: number): number {
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    return siteAt(line + 1, offset - (this.#lineStarts[line] as number));
  }

  #source(node: SyntaxNode | null | undefined): string {
    return node ? this.#text.slice(node.from, node.to) : '';
  }

  #statementOf(node: SyntaxNode | null): SyntaxNode | undefined {
    for (let outer = node; outer; outer = outer.parent) if (isStatement(outer)) return outer;
    return undefined;
  }

  #function(node: SyntaxNode): FunctionSyntax[] {
    const body = node.getChild('CompoundStatement');
    const declarator = [...descendants(node)].find(({ name }) => /FunctionDeclarator$/.test(name));
    if (!body) return [];
    const holder = node.parent?.firstChild;
    const lambdaName = holder?.name === 'Identifier' ? this.#source(holder) : 'lambda';
    const path = isLambda(node) ? [lambdaName] : this.#source(declarator?.firstChild).split('::');
    const name = (path.pop() as string).trim();
    const parameters = declarator?.getChild('ParameterList')?.getChildren('ParameterDeclaration');
    const isCall = (each: SyntaxNode) =>
      each.name === 'CallExpression' && this.#source(each.firstChild).split('>').at(-1) === name;
    return [
      {
        name,
        owner:
          path.pop() ??
          (this.#source(node.parent?.parent?.getChild('TypeIdentifier')) || undefined),
        returns: this.#text.slice(node.from, declarator?.from),
        parameters: parameters?.map((each) => this.#source(each)) ?? [],
        site: this.#site(node.from),
        end: this.#site(node.to),
        isRecursive: [...descendants(body)].some(isCall),
      },
    ];
  }

  /** src/diagnose/outline.rs defines the terms. */
  #facts(node: SyntaxNode): Statement {
    const isName = (each: SyntaxNode) => /^(Field)?Identifier$/.test(each.name);
    const isOwn = (each: SyntaxNode) => this.#statementOf(each)?.from === node.from;
    const names = [...descendants(node)].filter((each) => isName(each) && isOwn(each));
    const has = (pattern: RegExp) => names.some((each) => pattern.test(this.#source(each)));
    const texts = (test: (name: SyntaxNode) => boolean) =>
      names.filter(test).map((each) => this.#source(each));
    const prints = has(PRINTING);
    const isMacroLoop = node.name === 'FunctionDefinition';
    const counter = /\(\s*(\w+)/.exec(this.#source(node))?.[1] ?? '';
    return {
      site: this.#site(node.from),
      reads: texts((each) => !prints && !this.#isWritten(each) && !this.#isPassed(each)),
      writes: isMacroLoop ? [counter] : texts((each) => this.#isWritten(each)),
      tests: texts((each) => isTested(each, node)),
      prints,
      raises: node.name === 'ThrowStatement' || has(/^(assert|abort)$/),
      appends: has(APPENDING),
      isLoop: LOOP.test(node.name),
    };
  }

  /** Whether a variable, or a part of it, is assigned or changed in place. */
  #isWritten(name: SyntaxNode): boolean {
    let target = name;
    const isPart = (whole: SyntaxNode | null) =>
      (/^(Field|Pointer|Parenthesized)Expression|^(Array|Pointer|Reference)Declarator/.test(
        whole?.name ?? '',
      ) &&
        (whole?.name !== 'ArrayDeclarator' || whole.from === target.from)) ||
      (whole?.name === 'SubscriptExpression' && whole.from === target.from);
    while (isPart(target.parent)) target = target.parent as SyntaxNode;
    const { parent } = target;
    if (/^(UpdateExpression|Declaration)$/.test(parent?.name ?? '')) return true;
    if (parent?.name === 'ForRangeLoop') return target.nextSibling?.name !== ')';
    if (parent?.from !== target.from) return false;
    if (parent.name === 'CallExpression') return CHANGING.test(this.#source(target.lastChild));
    return /^(AssignmentExpression|InitDeclarator)$/.test(parent.name);
  }

  #isPassed({ parent }: SyntaxNode): boolean {
    const callee = parent?.name === 'ArgumentList' && this.#source(parent.prevSibling);
    return this.functions.some(({ name }) => name === callee);
  }
}

function isTested(name: SyntaxNode, statement: SyntaxNode): boolean {
  for (let node = name; node.parent && node.from > statement.from; node = node.parent) {
    const { parent } = node;
    if (parent.name === 'ConditionalExpression' && parent.from === node.from) return true;
    if (/^(If|While|Do|Switch)Statement$/.test(parent.name)) return true;
    if (parent.name === 'ForStatement' && node.name === 'BinaryExpression') return true;
  }
  return false;
}
