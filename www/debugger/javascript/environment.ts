// As much of a browser and of Node as a script needs to read n and to print.

const MAX_NESTING = 5;
/** So that a loop that asks for another n ends. */
const MAX_PROMPTS = 100;

/** As a console shows it. */
function shown(value: unknown, nesting = 0): string {
  if (typeof value === 'string') return nesting > 0 ? `'${value}'` : value;
  if (typeof value !== 'object' || value === null) return String(value);
  if (nesting >= MAX_NESTING) return '…';
  const inner = (item: unknown) => shown(item, nesting + 1);
  if (Symbol.iterator in value)
    return `[${Array.from(value as Iterable<unknown>, inner).join(', ')}]`;
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${inner(item)}`)
    .join(', ')} }`;
}

/** The globals that stand in for the real ones. */
export function environment(n: number, print: (text: string) => void): Record<string, unknown> {
  const log = (...values: unknown[]) => print(`${values.map((each) => shown(each)).join(' ')}\n`);
  const line = `${n}`;
  const input = {
    on(event: string, listener: (text: string) => void) {
      // After the script's last line, as real input would come.
      queueMicrotask(() => listener(event === 'line' || event === 'data' ? line : ''));
      return input;
    },
    question: (_: string, listener: (text: string) => void) => input.on('line', listener),
    setEncoding() {},
    resume() {},
    close() {},
  };
  const modules: Record<string, object> = {
    fs: { readFileSync: () => `${line}\n` },
    readline: { createInterface: () => input },
  };
  const require = (name: string) => {
    const found = modules[name.replace('node:', '')];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  };
  let prompts = 0;
  const prompt = () => {
    if (++prompts > MAX_PROMPTS)
      throw new Error('it keeps asking for input, and is only ever given n');
    return line;
  };
  const module = { exports: {} };
  return {
    console: { ...console, log, info: log, warn: log, error: log, table: log },
    process: {
      argv: ['node', 'solution.js', line],
      stdin: input,
      stdout: { write: (text: unknown) => print(`${text}`) },
    },
    prompt,
    alert: log,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
  };
}
