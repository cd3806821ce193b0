// Lets the state refer to something that is not plain data, such as a file or a wasm object.

/** The value lives as long as the handle does. */
export interface Handle<T> {
  readonly id: number;
  /** Never set. It only carries the type. */
  readonly type?: T;
}

const values = new WeakMap<Handle<unknown>, unknown>();
let count = 0;

export function handleFor<T>(value: T): Handle<T> {
  const handle = { id: ++count };
  values.set(handle, value);
  return handle;
}

export const dereference = <T>(handle: Handle<T>): T => values.get(handle) as T;
