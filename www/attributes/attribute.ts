// Binds an attribute to the part of the state that it encodes.

import type { Attribute, Context, ValueType } from '../store/attribute.js';
import type { TimelineSlice } from '../store/playhead.js';
import type { Syntax } from './values.js';
import { scalar } from './values.js';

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

/** Defines an attribute that maps directly to one field. */
export const field = <Owner, Key extends keyof Owner>(
  key: Key,
  type: ValueType<Owner[Key]>,
): Attribute<Owner> =>
  attribute<Owner, Owner[Key]>(
    type,
    (owner) => owner[key],
    (value, owner) => ({ ...owner, [key]: value }),
  );

/** Defines the attribute for the current step. */
export function positionAttribute<S extends TimelineSlice>(
  syntax: Syntax<number>,
  first: number,
): Attribute<S> {
  const tied = attribute<S, number>(
    scalar(syntax, first),
    ({ playhead }) => playhead.step,
    (step, slice) => ({ ...slice, playhead: { step, isNamed: true, found: slice.playhead.found } }),
  );
  return { ...tied, isPosition: true };
}
