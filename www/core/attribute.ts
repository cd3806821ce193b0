// Ties an attribute to the part of the state that it encodes.

import type { Context, Text, ValueType } from './values.js';

export interface Attribute<Owner> {
  type: ValueType<unknown>;
  encode(owner: Owner): Text;
  decode(owner: Owner, text: Text, context: Context): Owner;
  /** It says which step is on show. */
  isPosition?: boolean;
  /** It holds what the user has put down or written. */
  isWork?: boolean;
}

export function attribute<Owner, T>(
  type: ValueType<T>,
  get: (owner: Owner) => T,
  change: (value: T, owner: Owner, context: Context) => Partial<Owner>,
): Attribute<Owner> {
  return {
    type,
    encode: (owner) => type.format(get(owner)),
    decode: (owner, text, context) => ({
      ...owner,
      ...change(type.parse(text, context), owner, context),
    }),
  };
}

/** An attribute that is one field and nothing more. */
export const field = <Owner, Key extends keyof Owner>(
  key: Key,
  type: ValueType<Owner[Key]>,
): Attribute<Owner> =>
  attribute<Owner, Owner[Key]>(
    type,
    (owner) => owner[key],
    (value, owner) => ({ ...owner, [key]: value }),
  );
