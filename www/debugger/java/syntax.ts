// A plain copy of tree-sitter's syntax tree, and the two ways to refuse a program.

import type { TreeCursor } from 'web-tree-sitter';
import { siteAt } from '../protocol.js';

export class SyntaxNode {
  readonly type: string;
  readonly line: number;
  readonly site: number;
  readonly end: number;
  readonly isMissing: boolean;
  /** The name under which its parent has it. */
  readonly role: string | null;
  /** All children except comments. `children` leaves out keywords and punctuation too. */
  readonly tokens: SyntaxNode[] = [];
  readonly children: SyntaxNode[] = [];
  /** Set during translation, for the flow analysis. */
  isConstant = false;
  readonly #program: string;
  readonly #range: [number, number];

  constructor(
    cursor: TreeCursor,
    program: string,
    readonly parent?: SyntaxNode,
  ) {
    const { startPosition: start, endPosition: end } = cursor;
    this.type = cursor.nodeType;
    this.line = start.row + 1;
    this.site = siteAt(this.line, start.column);
    this.end = siteAt(end.row + 1, end.column);
    this.isMissing = cursor.nodeIsMissing;
    this.role = cursor.currentFieldName;
    this.#program = program;
    this.#range = [cursor.startIndex, cursor.endIndex];
    if (!cursor.gotoFirstChild()) return;
    do {
      if (cursor.nodeType.endsWith('comment')) continue;
      const child = new SyntaxNode(cursor, program, this);
      this.tokens.push(child);
      if (cursor.nodeIsNamed) this.children.push(child);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }

  get text(): string {
    return this.#program.slice(...this.#range);
  }

  /** The first child, for a node that always has one. */
  get first(): SyntaxNode {
    return this.children[0] as SyntaxNode;
  }

  /** Returns a child that the grammar requires. */
  get(role: string): SyntaxNode {
    return this.optional(role) as SyntaxNode;
  }

  optional(role: string): SyntaxNode | undefined {
    return this.tokens.find((child) => child.role === role);
  }

  all(role: string): SyntaxNode[] {
    return this.tokens.filter((child) => child.role === role);
  }

  ofType(type: string): SyntaxNode[] {
    return this.children.filter((child) => child.type === type);
  }

  hasModifier(word: string): boolean {
    return this.ofType('modifiers')[0]?.tokens.some(({ type }) => type === word) ?? false;
  }

  *descendants(): Generator<SyntaxNode> {
    for (const child of this.tokens) {
      yield child;
      yield* child.descendants();
    }
  }
}

/** javac would reject the program. The text follows javac's wording. */
export class CompileError extends Error {
  constructor(
    text: string,
    readonly line: number,
  ) {
    super(text);
  }
}

/** The program may be valid, but is outside the subset. The message names the feature. */
export class Unsupported extends Error {
  constructor(
    feature: string,
    readonly line?: number,
  ) {
    super(feature);
  }
}

export function reject(node: SyntaxNode, text: string): never {
  throw new CompileError(text, node.line);
}

export function unsupported(node: SyntaxNode, feature = node.type.replaceAll('_', ' ')): never {
  throw new Unsupported(feature, node.line);
}

export function checkSyntax(root: SyntaxNode): void {
  const nodes = [...root.descendants()];
  const broken = nodes.find((node) => node.isMissing || node.type === 'ERROR');
  if (!broken && root.type !== 'ERROR') return;
  const count = (type: string) => nodes.filter((it) => it.type === type && !it.isMissing).length;
  const excess = count('{') - count('}');
  // The grammar does not know Unicode escapes outside literals, or imports of modules.
  const [feature] = /\\u[\da-f]{4}|import module/i.exec(broken?.parent?.text ?? '') ?? [];
  if (broken && feature && broken.line === (broken.parent?.line ?? 0)) unsupported(broken, feature);
  if (excess > 0) reject(broken ?? root, "'}' expected: a block is not closed");
  if (excess < 0) reject(broken ?? root, "class expected: there is one '}' too many");
  if (broken?.isMissing) reject(broken, `'${broken.type}' expected`);
  // If a line ends with a value and the next starts with a word, a semicolon is missing between them.
  const tokens = nodes.filter((node) => node.tokens.length === 0);
  const last = tokens.findLast(({ line }) => line === broken?.line);
  const next = last && tokens[tokens.indexOf(last) + 1];
  const isHead = /^\s*(if|for|while|else|do)\b/.test(
    root.text.split('\n')[(last?.line ?? 0) - root.line] ?? '',
  );
  if (last && /[\w)\]'"+]$/.test(last.text) && /^[\w}]/.test(next?.text ?? '') && !isHead)
    reject(last, "';' expected");
  const near = broken?.text.trim().split('\n')[0]?.slice(0, 40);
  reject(broken ?? root, `invalid syntax near ${near}`);
}
