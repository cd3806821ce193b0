// What the recorder needs to know about a compiled program. Hooks refer to it by index.

import { RENAMED } from './diagnostics.js';
import type { MetadataNode } from './metadata.js';
import { type Type, Types, VOID } from './types.js';

export interface FunctionSymbol {
  name: string;
  site: number;
  end: number;
  returns: Type;
  isResultUsed: boolean;
}

export interface VariableSymbol {
  /** The id of its debug information, which the type of a variable-length array refers to. */
  id: string;
  name: string;
  type: Type;
  isGlobal?: boolean;
  /** A local variable whose memory holds no value yet when it is declared. */
  isUninitialized?: boolean;
  hasMargins?: boolean;
}

/** A place in the program that is checked for undefined behavior. */
export interface Check {
  line: number;
  /** The source code of the variable or element that is used there. */
  name: string;
  /** The size of the value that is loaded. */
  size: number;
  /** The class and the method of a call such as `rows[i]` or `rows.pop_back()`. */
  owner: Type;
  method: string;
}

export class Symbols {
  readonly types: Types = new Types();
  readonly functions: FunctionSymbol[] = [];
  readonly variables: VariableSymbol[] = [];
  readonly checks: Check[] = [];
  /** The type of each entry's result. */
  readonly results: Type[] = [];

  typeOf(variable: MetadataNode | undefined): Type {
    return this.types.of(variable?.node('type'));
  }

  addFunction(symbol: FunctionSymbol): number {
    return this.functions.push(symbol) - 1;
  }

  addVariable(node: MetadataNode, traits: Partial<VariableSymbol>): number {
    const name = node.name.replace(RENAMED, '');
    return this.variables.push({ id: node.id, name, type: this.typeOf(node), ...traits }) - 1;
  }

  addCheck(check: Pick<Check, 'line' | 'name'> & Partial<Check>): number {
    return this.checks.push({ size: 0, owner: VOID, method: '', ...check }) - 1;
  }
}
