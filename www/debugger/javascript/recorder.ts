// The hooks that an instrumented program calls. They write the events of ../protocol.ts.

import { type Frame as AnyFrame, EventLog } from '../events.js';
import { COLUMN_BITS, EVENTS, MAX_MEMORY } from '../protocol.js';
import { describe, isContainer, sizeOf } from './values.js';
import { Watch } from './watch.js';

// A browser does not tell a worker how much memory it uses, so that is estimated.
const BYTES_PER_ITEM = 8;
/** Smaller arrays are not counted, since a search constantly creates and discards them. */
const MIN_COUNTED_ITEMS = 200;
const MAX_CONTAINER_ITEMS = 1_000_000;

/** A frame's variables are its watched containers, keyed by the names that hold them. */
type Frame = AnyFrame<Watch>;

export class Recorder extends EventLog<Watch> {
  #objects = 0;
  /** The containers that are held by variables of the active calls. */
  readonly #watches = new Map<unknown, Watch>();
  readonly #counted = new WeakSet<object>();
  #bytes = 0;
  #thrown?: { error: unknown; site?: number };

  /** The line on which an error was thrown, or else the one that is running. */
  lineOf(error?: unknown): number | undefined {
    const site = this.#siteOf(error);
    return site && site >> COLUMN_BITS;
  }

  #siteOf(error: unknown): number | undefined {
    return (this.#thrown && this.#thrown.error === error ? this.#thrown : this.running).site;
  }

  /** Records a step for each timer callback, so that an endless timer counts as an endless loop. */
  turnOfTimer(): void {
    this.turn(this.running.site ?? 1);
  }

  result<T>(frame: Frame, value: T): T {
    frame.result = value;
    return value;
  }

  threw(error: unknown): unknown {
    this.#thrown = { error, site: this.#siteOf(error) };
    return error;
  }

  leave(frame: Frame): void {
    for (const watch of frame.variables?.values() ?? []) this.#release(watch);
    frame.variables = undefined;
    // An abandoned generator may be closed while another call is running.
    if (frame !== this.running) return;
    this.return(this.reporter.isFull ? 0 : this.intern(describe(frame.result)));
  }

  pause<T>(frame: Frame, value: T): T {
    this.running = frame.caller as Frame;
    this.events.push(EVENTS.switch, this.running.id);
    return value;
  }

  resume<T>(frame: Frame, value?: T): T | undefined {
    [frame.caller, this.running] = [this.running, frame];
    this.events.push(EVENTS.switch, frame.id);
    return value;
  }

  *relay(frame: Frame, iterable: Iterable<unknown>): Generator<unknown, unknown> {
    const items = iterable[Symbol.iterator]();
    for (;;) {
      const { value, done } = items.next();
      if (done) return value;
      yield this.pause(frame, value);
      this.resume(frame);
    }
  }

  assign<T>(frame: Frame, name: number, value: T): T {
    if (this.reporter.isFull || typeof value === 'function') return value;
    const before = frame.variables?.get(name);
    if (isContainer(value)) {
      const watch = this.#watch(value);
      frame.variables = (frame.variables ?? new Map()).set(name, watch);
      this.events.push(EVENTS.bind, frame.id, name, watch.id);
    } else {
      frame.variables?.delete(name);
      const text = this.intern(Number.isFinite(value) ? (value as number) : describe(value));
      this.events.push(EVENTS.assign, frame.id, name, text);
    }
    if (before) this.#release(before);
    return value;
  }

  /** Records a possible change to `root` or to a part of it, which other containers may share. */
  changed(root?: unknown): void {
    if (sizeOf(root) > MAX_CONTAINER_ITEMS) this.#stop('memory');
    if (this.reporter.isFull) return;
    const own = this.#watches.get(root);
    for (const watch of own && !own.isShared ? [own] : this.#watches.values())
      if (watch.update()) this.events.push(EVENTS.change, watch.id, watch.text);
  }

  made<T>(value: T): T {
    const size = typeof value === 'boolean' ? 0 : sizeOf(value);
    if (size < MIN_COUNTED_ITEMS) return value;
    if (typeof value === 'string') this.#bytes += size;
    else if (!this.#counted.has(value as object)) this.#bytes += size * BYTES_PER_ITEM;
    if (typeof value === 'object') this.#counted.add(value as object);
    if (this.#bytes > MAX_MEMORY) this.#stop('memory');
    return value;
  }

  /** Returns its first argument, so that hooks can run as further arguments after an expression. */
  first<T>(value: T): T {
    return value;
  }

  #watch(value: object): Watch {
    let watch = this.#watches.get(value);
    if (!watch) {
      watch = new Watch(this.#objects++, value, (text) => this.intern(text));
      this.#watches.set(value, watch);
      this.events.push(EVENTS.change, watch.id, watch.text);
    }
    watch.holders++;
    return watch;
  }

  #release(watch: Watch): void {
    if (--watch.holders === 0) this.#watches.delete(watch.value);
  }

  #stop(limit: 'depth' | 'memory'): never {
    this.stop({ kind: 'limit', limit });
  }
}
