// How an attribute is tied to the state. attributes/ has the implementations.

import type { Message } from '../locales/words.js';

/** An attribute's text, or undefined if it is absent. */
export type AttributeText = string | undefined;

export interface Context {
  name: string;
  /** The size of the board that squares are on. */
  n: number;
  report(problem: Message): void;
}

export interface ValueType<T> {
  /** A bad value is reported, and reads as the default. */
  parse(text: AttributeText, context: Context): T;
  format(value: T): AttributeText;
  /** What the element's property gives. By default that is the text. */
  property?(text: AttributeText): unknown;
  /** It is on by being there. */
  isFlag?: boolean;
  /** Its meaning changes with the board's size. */
  dependsOnSize?: boolean;
}

export interface Attribute<Owner> {
  type: ValueType<unknown>;
  encode(owner: Owner): AttributeText;
  decode(owner: Owner, text: AttributeText, context: Context): Owner;
  /** It says which step is on show. */
  isPosition?: boolean;
  /** Whether it holds the user's own work, such as placed queens or a program. */
  isWork?(owner: Owner): boolean;
}
