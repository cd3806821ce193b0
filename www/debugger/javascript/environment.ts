// Emulates the Node and browser APIs that scripts use. Anything else is reported as unsupported.

import { CHANNELS, type Job } from '../protocol.js';
import { consoleOf, format, inspect } from './console.js';
import { Input } from './input.js';
import type { Timers } from './timers.js';

/** Globals that a program may reasonably expect, but that a worker lacks. */
export const MISSING_GLOBALS: RegExp =
  /^(document|localStorage|sessionStorage|confirm|Buffer|__dirname|__filename|Deno|Bun|\$|_|jQuery|React|describe|it|test|expect|readline|print|HTML\w+)$/;

export interface Host {
  print(text: string, channel: number): void;
  exit(): never;
  /** Ends the run, because the sandbox lacks something. */
  unsupported(feature: string): never;
}

export function environment(job: Job, timers: Timers, host: Host): Record<string, unknown> {
  /**
   * Returns a stub that can be imported and passed around. Calling it ends the run as unsupported.
   */
  const missing = (name: string): unknown =>
    new Proxy(class {}, {
      get: (_, key) => (key === 'then' ? undefined : missing(`${name}.${String(key)}`)),
      apply: () => host.unsupported(name),
      construct: () => host.unsupported(name),
    });
  const partial = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get: (_, key) =>
        key in members || key === 'then'
          ? Reflect.get(members, key)
          : missing(`${name}.${String(key)}`),
    });
  const to = (channel: number) => (text: unknown) => host.print(`${text}`, channel);
  const [output, error] = [to(CHANNELS.output), to(CHANNELS.error)];
  const input = new Input(job.input, timers, to(CHANNELS.prompt));
  const prompt = (question: unknown) => input.readLine(question);

  const process = partial('process', {
    argv: ['node', 'solution.js', ...job.sizes.slice(-1).map(String)],
    env: {},
    platform: 'linux',
    stdin: partial('process.stdin', input.stream()),
    stdout: partial('process.stdout', { fd: 1, write: output }),
    stderr: partial('process.stderr', { fd: 2, write: error }),
    exit: host.exit,
    nextTick: (run: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => run(...values)),
  });
  const readline = { createInterface: () => partial('readline', input.createInterface()) };
  const modules: Record<string, object> = {
    fs: {
      readFileSync: (path: unknown) =>
        /^(0|\/?dev\/stdin)$/.test(`${path}`) ? input.readAll() : host.unsupported(`${path}`),
    },
    os: { EOL: '\n' },
    perf_hooks: { performance },
    process,
    readline,
    'readline/promises': readline,
    util: { format, inspect: (value: unknown) => inspect(value, 1) },
  };
  const require = (path: string) => {
    const name = path.replace(/^node:/, '');
    if (name === 'prompt-sync') return () => prompt;
    return Object.hasOwn(modules, name) ? partial(name, modules[name] as object) : missing(name);
  };
  const module = { exports: {} };
  return {
    ...timers.globals,
    console: consoleOf(output, error),
    process,
    prompt,
    alert: (text: unknown) => output(`${text}\n`),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    window: globalThis,
    global: globalThis,
  };
}
