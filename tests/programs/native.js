// What a program does in plain CPython or Node, as the oracle of its diagnosis.

import { spawnSync } from 'node:child_process';
import { installPython } from '../../scripts/lib/programs.js';

/** Only an endless program takes this long, or prints this much. */
const LIMITS = { timeout: 5000, maxBuffer: 2 ** 23 };
const MARK = '\nresult: ';

const COMMANDS = {
  python: (source, call) => [
    installPython(),
    '-c',
    `import collections, json, sys, typing
names = {"__name__": "__main__", "collections": collections, "List": typing.List}
exec(compile(${JSON.stringify(source)}, "program", "exec"), names)
print(${JSON.stringify(MARK)} + json.dumps(eval("${call ?? 'None'}", {**names, "n": int(sys.argv[1])})))`,
  ],
  javascript: (source, call) => [
    process.execPath,
    '-e',
    `${source.replace('export default ', '')}
;process.on('exit', () => console.log(${JSON.stringify(MARK)} + JSON.stringify(((n) => ${call})(+process.argv[1]) ?? null)))`,
  ],
};

/** Without the lines by which the student tries a function. */
const alone = ({ source, call }) =>
  call ? source.replace(/^(print|console\.log)\(.*/m, '') : source;

const marked = (rows, mark) =>
  rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, col) => (cell === mark ? [[row, col]] : [])),
  );
const placed = (columns, base = 0) => columns.map((col, row) => [row, col - base]);

/** By what a program gives. A board is a list of squares. */
const READERS = {
  count: (result) => ({ count: result }),
  rows: (result, _, n) => ({
    boards:
      result?.map((rows) =>
        marked(
          rows.map((row) => `${row}`),
          'Q',
        ),
      ) ?? [],
    isMisformatted: result?.flat().some((row) => row?.length !== n),
  }),
  columns: (result) => ({ boards: result?.map((columns) => placed(columns)) ?? [] }),
  'printed count': (_, output) => ({ count: Number.parseInt(output, 10) }),
  'printed columns from 1': (_, output) => ({
    boards: (output.match(/\[.*\]/g) ?? []).map((list) =>
      placed(JSON.parse(list), 1).filter(([, col]) => col >= 0),
    ),
  }),
  'printed grids'(_, output, n) {
    const lines =
      output
        .replace('Board size: ', '')
        .replace(/[ ,[\]]/g, '')
        .replaceAll('1', 'Q')
        .match(/^[Q.0]+$/gm) ?? [];
    const starts = lines.map((_, at) => at).filter((at) => at % n === 0);
    return {
      boards: starts.map((at) => marked(lines.slice(at, at + n), 'Q')),
      isMisformatted: lines.some((line) => line.length !== n),
    };
  },
};

/** `{ isEndless, printed }`, `{ error }`, or the `output` with `count` or `boards`. */
export function runNatively(program, n) {
  const [command, ...args] = COMMANDS[program.language](alone(program), program.call);
  const options = { ...LIMITS, input: `${n}\n`, encoding: 'utf8' };
  const { status, signal, stdout, stderr } = spawnSync(command, [...args, n], options);
  const read = READERS[program.gives];
  if (signal || /RecursionError|MemoryError|call stack size/.test(stderr))
    return { isEndless: true, printed: read(null, stdout, n).boards };
  if (status !== 0) return { error: stderr };
  const [output, result] = stdout.split(MARK);
  return { ...read(JSON.parse(result), output, n), output };
}
