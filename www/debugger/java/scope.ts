// What the translation knows at one place in a program.

import type { Classes } from './classes.js';
import { libraryType } from './library.js';
import { reject, type SyntaxNode } from './syntax.js';
import { type ClassInfo, isSubtype, type Type } from './types.js';

/** A translated expression. */
export interface Value {
  code: string;
  type: Type;
  isConstant?: boolean;
}

export interface Local {
  name: string;
  key: string;
  type: Type;
  /** How many lambdas enclose its declaration. */
  level: number;
  /** Whether it has its value from the start, so that any assignment is a second one. */
  isInitialized: boolean;
  isFinal?: boolean;
  isConstant?: boolean;
  isReassigned?: boolean;
  /** Where a lambda uses it. */
  capture?: SyntaxNode;
}

/** The parts of the translation call each other through this. */
export interface Translator {
  classes: Classes;
  /** Returns a JavaScript expression for the id of a text in the recording. */
  textId(text: string): string;
  /** @param expected the target type, which lambdas and array initializers need */
  expression(scope: Scope, node: SyntaxNode, expected?: Type): Value;
  statement(scope: Scope, node: SyntaxNode): string;
  /** Translates a method's or a lambda's body, with the hooks for its call. */
  body(scope: Scope, name: string, declaration: SyntaxNode, parameters: Local[]): string;
}

/** What a `return` or a `yield` gives its value to. */
export interface Receiver {
  /** Undefined if the type is inferred from the values. */
  type?: Type;
  given: Type[];
}

export class Scope {
  isStatic = false;
  level = 0;
  /** The JavaScript variable that holds the recorder's frame. */
  frame = '$h.top';
  returns?: Receiver;
  yields?: Receiver;
  /** The exceptions that are caught or declared. */
  handled: Type[] = [];
  /** Collects the checked exceptions that the innermost `try` block can throw. */
  thrown: Type[] = [];
  /** The enclosing labels, and `break` and `continue` where those are allowed. */
  jumps: string[] = [];
  #locals = new Map<string, Local>();

  constructor(
    readonly translator: Translator,
    readonly owner: ClassInfo,
  ) {}

  nested(changes: Partial<Pick<Scope, keyof Scope>> = {}): Scope {
    const scope = Object.assign(new Scope(this.translator, this.owner), this, changes);
    scope.#locals = new Map(this.#locals);
    return scope;
  }

  local(name: string): Local | undefined {
    return this.#locals.get(name);
  }

  declare(node: SyntaxNode, type: Type, traits: Partial<Local> = {}): Local {
    const name = node.text;
    if (this.#locals.has(name)) reject(node, `variable ${name} is already defined`);
    const key = `${name}_${node.site}`;
    const local = { name, key, type, level: this.level, isInitialized: true, ...traits };
    this.#locals.set(name, local);
    return local;
  }

  value(node: SyntaxNode, expected?: Type): Value {
    return this.translator.expression(this, node, expected);
  }

  /** Returns code that records a variable's new value, and evaluates to it. */
  recorded(name: string, { code, type }: Value, frame: string = this.frame): string {
    const hook = type.name === 'char' ? '$.assignChar' : '$h.assign';
    return `${hook}(${frame},${this.translator.textId(name)},${code})`;
  }

  checkThrown(type: Type, at: SyntaxNode): void {
    this.thrown.push(type);
    const allowed = [libraryType('RuntimeException'), libraryType('Error'), ...this.handled];
    if (!allowed.some((each) => isSubtype(type, each)))
      reject(at, `unreported exception ${type.name}; must be caught or declared to be thrown`);
  }
}
