// Prints values much as Node's console does.

const MAX_NESTING = 5;

export function inspect(value: unknown, nesting = 0): string {
  if (typeof value === 'string') return nesting > 0 ? `'${value}'` : value;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (nesting >= MAX_NESTING) return '…';
  const inner = (item: unknown) => inspect(item, nesting + 1);
  if (Symbol.iterator in value)
    return `[${Array.from(value as Iterable<unknown>, inner).join(', ')}]`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${fields.join(', ')} }`;
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0)
    return values.map((it) => inspect(it)).join(' ');
  const filled = first.replace(/%[sdifoOjc]/g, (code) => {
    if (rest.length === 0) return code;
    const value = rest.shift();
    return code === '%c' ? '' : inspect(value);
  });
  return [filled, ...rest.map((each) => inspect(each))].join(' ');
}

export function consoleOf(output: (text: string) => void, error: (text: string) => void): object {
  const log = (...values: unknown[]) => output(`${format(...values)}\n`);
  const warn = (...values: unknown[]) => error(`${format(...values)}\n`);
  const silent = Object.keys(console).map((name) => [name, () => {}]);
  const table = (value: unknown) => log(value);
  return {
    ...Object.fromEntries(silent),
    log,
    info: log,
    debug: log,
    dir: table,
    table,
    warn,
    error: warn,
  };
}
