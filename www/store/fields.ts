// Lets a feature add its own data to the state, without the store knowing about it.

import type { Action } from './mode.js';
import type { State } from './state.js';
import { sliceOf, withSlice } from './state.js';

export interface Field<T> {
  get(state: State): T;
  /** Returns an action that changes some properties of the value. */
  edit(change: Partial<T> | ((value: T) => Partial<T>)): Action;
}

function field<T extends object>(
  get: (state: State) => T,
  put: (state: State, value: T) => State,
): Field<T> {
  return {
    get,
    edit: (change) => (state) => {
      const value = get(state);
      return put(state, { ...value, ...(typeof change === 'function' ? change(value) : change) });
    },
  };
}

/** Declares one value for the whole element. */
export const stateField = <T extends object>(name: string, initial: T): Field<T> =>
  field(
    (state) => (state.fields[name] as T | undefined) ?? initial,
    (state, value) => ({ ...state, fields: { ...state.fields, [name]: value } }),
  );

/** Declares one value for each mode. A reload keeps it, and opening a link resets it. */
export const sliceField = <T extends object>(name: string, initial: T): Field<T> =>
  field(
    (state) => (sliceOf(state).fields?.[name] as T | undefined) ?? initial,
    (state, value) => {
      const slice = sliceOf(state);
      return withSlice(state, state.mode, { ...slice, fields: { ...slice.fields, [name]: value } });
    },
  );
