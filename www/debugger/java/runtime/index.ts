// What translated code calls as `$`.

import type { Frame } from '../../events.js';
import type { Recorder } from '../../javascript/recorder.js';
import type { Watch } from '../../javascript/watch.js';
import { CHANNELS } from '../../protocol.js';
import { LIBRARY } from '../library.js';
import { ancestors, classType } from '../types.js';
import { Input, Output, StringTokenizer } from './io.js';
import { Collection, List } from './lists.js';
import { BitSet, type JavaMap, mapOf, setOf } from './maps.js';
import { BOX_CLASSES, divisor, MATH, Random } from './numbers.js';
import {
  asThrowable,
  Box,
  box,
  current,
  decimal,
  JavaArray,
  JavaObject,
  type Reference,
  shownChar,
  Throwable,
  toInt,
  toLong,
} from './objects.js';
import { Stream } from './streams.js';
import { format, interned, JavaString, literal, StringBuilder } from './strings.js';
import { arraycopy, UTILITIES } from './utilities.js';

/** Returns classes that have only a constructor. */
const constructors = <Args extends unknown[]>(
  names: string[],
  create: (name: string, ...args: Args) => unknown,
) =>
  Object.fromEntries(
    names.map((name) => [name, { new: (...args: Args) => create(name, ...args) }]),
  );

const isSubclass = (name: string, parent: string): boolean => {
  const info = LIBRARY.get(name);
  return !!info && ancestors(classType(info)).some((type) => type.name === parent);
};

const classesOfKind = (parent: string): string[] =>
  [...LIBRARY.keys()].filter((name) => isSubclass(name, parent));

const CLASSES: Record<string, object> = {
  ...constructors(classesOfKind('Throwable'), (name, text?: string) => new Throwable(name, text)),
  ...constructors(
    [...classesOfKind('List'), 'ArrayDeque'],
    (name, source?: Collection | number) =>
      new List(name, source instanceof Collection ? [...source.items] : []),
  ),
  ...constructors(classesOfKind('Set'), setOf),
  ...constructors(classesOfKind('Map'), (name, source?: JavaMap | number) => mapOf(name, source)),
  ...constructors(['StringBuilder', 'StringBuffer'], (_, text?: string | number) =>
    new StringBuilder().append(typeof text === 'string' ? text : ''),
  ),
  ...constructors(['Scanner', 'BufferedReader', 'InputStreamReader'], (_, input: Input) => input),
  ...constructors(
    ['PrintWriter', 'BufferedWriter', 'OutputStreamWriter'],
    (_, target: Output, flushes?: boolean) => new Output(target, !flushes),
  ),
  ...BOX_CLASSES,
  ...UTILITIES,
  Math: MATH,
  Random: { new: (seed?: bigint) => new Random(seed) },
  BitSet: { new: () => new BitSet() },
  StringTokenizer: { new: (text: string) => new StringTokenizer(text) },
  Thread: { sleep() {} },
  String: {
    new: (text = '') => new JavaString(text),
    ofLetters: (letters: JavaArray) => new JavaString(letters.letters()),
    ofBuilder: ({ text }: StringBuilder) => new JavaString(text),
    ofRange: (letters: JavaArray, start: number, count: number) =>
      new JavaString(`${new JavaString(letters.letters()).substring(start, start + count)}`),
    text: (text: string) => text,
    format,
    join: (separator: string, { items }: JavaArray | Collection) =>
      items.map(String).join(separator),
  },
};

function cast(value: Reference, name: string): Reference {
  const isChecked =
    value instanceof Box || value instanceof JavaString || name in BOX_CLASSES || name === 'String';
  if (value && isChecked && LIBRARY.has(name) && !isSubclass(value.className, name))
    throw new Throwable('ClassCastException', `${value.className} cannot be cast to ${name}`);
  return value;
}

export interface Runtime {
  array(itemType: string, items: unknown[]): JavaArray;
  string(text: string | JavaString | null): JavaString | null;
  [name: string]: unknown;
}

/** Starts a run. It replaces the state of any earlier one. */
export function createRuntime(recorder: Recorder, input: string): Runtime {
  current.recorder = recorder;
  interned.clear();
  const System = {
    out: new Output(CHANNELS.output),
    err: new Output(CHANNELS.error),
    in: new Input(input),
    arraycopy,
    exit: () => recorder.stop({ kind: 'finished', result: 'null' }),
    currentTimeMillis: () => BigInt(Date.now()),
    nanoTime: () => toLong(performance.now() * 1e6),
    lineSeparator: () => '\n',
  };
  return {
    ...{ box, cast, decimal, divisor, literal, toInt, toLong },
    classes: { ...CLASSES, System },
    Instance: JavaObject,
    newArray: JavaArray.create,
    array: (itemType, items) => new JavaArray(itemType, items),
    string: (text) => (typeof text === 'string' ? new JavaString(recorder.made(text)) : text),
    stream: (items: Iterable<unknown>) => new Stream(items),
    unbox: (name: string, value: Reference) => (cast(value, name) as Box).value,
    assignChar(frame: Frame<Watch>, name: number, code: number) {
      recorder.assign(frame, name, shownChar(code));
      return code;
    },
    /** Records a change to a container, or else to any, and returns its first argument. */
    changed(result: unknown, container?: unknown) {
      recorder.changed(container);
      return result;
    },
    /** Only Java's exceptions can be caught. */
    caught(error: unknown) {
      const thrown = asThrowable(error);
      if (!thrown) throw error;
      return thrown;
    },
  };
}
