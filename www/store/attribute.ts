// The interfaces that bind an attribute to the state. www/attributes/ has the implementations.

import type { Message } from '../locales/words.js';

/** An attribute's text, or undefined if it is absent. */
export type AttributeText = string | undefined;

export interface Context {
  name: string;
  /** The board size, for parsing squares. */
  n: number;
  report(problem: Message): void;
}

export interface ValueType<T> {
  /** Reports an invalid value, and returns the default in its place. */
  parse(text: AttributeText, context: Context): T;
  format(value: T): AttributeText;
  /**
   * Converts the text to the value of the element's property. By default the text is used as is.
   */
  property?(text: AttributeText): unknown;
  /** Whether it is a boolean attribute, which is true when present. */
  isFlag?: boolean;
  /** Whether its meaning depends on the board's size. */
  dependsOnSize?: boolean;
}

export interface Attribute<Owner> {
  type: ValueType<unknown>;
  encode(owner: Owner): AttributeText;
  decode(owner: Owner, text: AttributeText, context: Context): Owner;
  /** Whether the attribute holds the current step. */
  isPosition?: boolean;
  /** Whether it holds the user's own work, such as placed queens or a program. */
  isWork?(owner: Owner): boolean;
}
