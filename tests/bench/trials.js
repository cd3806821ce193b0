// The work that is timed. Each trial runs once in a process or a page of its own, so it pays for
// compiling the wasm and starting its workers. It is sent there as source, and so stands alone.

export const list = (engine, n) => engine.solveNQueens(n).length;

export const count = (engine, puzzle, workers) => engine.count(puzzle, { workers });

export const jump = (engine, n, index) => engine.solutionAt(n, index, { workers: 1 });

/** The slowest of some jumps after the first, in ms. */
export async function laterJump(engine, n, indices) {
  await engine.solutionAt(n, indices[0], { workers: 1 });
  let slowest = 0;
  for (const index of indices.slice(1)) {
    const start = performance.now();
    await engine.solutionAt(n, index, { workers: 1 });
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/** LeetCode 51 as it is usually written, with the row strings shared. */
export function plainList(_, n) {
  const rows = Array.from(
    { length: n },
    (_, col) => `${'.'.repeat(col)}Q${'.'.repeat(n - 1 - col)}`,
  );
  const columns = new Uint8Array(n);
  const rising = new Uint8Array(2 * n - 1);
  const falling = new Uint8Array(2 * n - 1);
  const board = new Array(n).fill('');
  const boards = [];
  function place(row) {
    if (row === n) return void boards.push(board.slice());
    for (let col = 0; col < n; col++) {
      const up = row + col;
      const down = n - 1 - row + col;
      if (columns[col] || rising[up] || falling[down]) continue;
      columns[col] = rising[up] = falling[down] = 1;
      board[row] = rows[col];
      place(row + 1);
      columns[col] = rising[up] = falling[down] = 0;
    }
  }
  place(0);
  return boards.length;
}

/** A recursive bitmask search of the left half of the first row, for even n. */
export function plainCount(_, n) {
  const all = (1 << n) - 1;
  function below(columns, left, right) {
    if (columns === all) return 1;
    let found = 0;
    for (let free = all & ~(columns | left | right); free; free &= free - 1) {
      const bit = free & -free;
      found += below(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return found;
  }
  let half = 0;
  for (let bit = 1; bit < 1 << (n / 2); bit <<= 1) half += below(bit, bit << 1, bit >> 1);
  return 2 * half;
}

/** The first call runs the whole search, to learn its length. */
export const wholeTrace = (engine, n, algorithm) => engine.trace(n, algorithm).length;

/** The mean time of a seek, in ms, to steps at these shares of the search. */
export function seek(engine, n, algorithm, shares) {
  const run = engine.trace(n, algorithm);
  const start = performance.now();
  for (const share of shares) run.at(Math.floor(share * run.length));
  return (performance.now() - start) / shares.length;
}

/** The MB of wasm memory that a trace and its checkpoints end up in, all the engine's included. */
export function traceMemory(engine, n, algorithm) {
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memory = this.exports.memory;
    }
  };
  engine.trace(n, algorithm).at(1_000_000);
  return memory.buffer.byteLength / 2 ** 20;
}

export const heatmap = async (engine, n) =>
  (await engine.heatmap(n))[0].reduce((sum, count) => sum + count);

export const defaultCount = (engine, n) => engine.count(n);

/** The slowest `complete` of an empty board, in ms. The first also compiles the wasm. */
export async function slowestCompletion(engine) {
  let slowest = 0;
  for (let n = 32; n > 0; n--) {
    const start = performance.now();
    await engine.complete(n);
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

/** Checks the answer for n = 12, so many times over. Gives its ms, or the MB that wasm grew by. */
export function checkCopies(engine, copies, unit) {
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memory = this.exports.memory;
    }
  };
  const once = JSON.stringify(engine.solveNQueens(12));
  // Flattens the string, and compiles the reader.
  const text = JSON.parse(JSON.stringify(once.repeat(copies)));
  for (let round = 0; round < 20; round++) engine.check(JSON.stringify(engine.solveNQueens(9)));
  const [start, before] = [performance.now(), memory.buffer.byteLength];
  const { right, repeated } = engine.check(text);
  const cost = { ms: performance.now() - start, MB: (memory.buffer.byteLength - before) / 2 ** 20 };
  if (right + repeated !== 14_200 * copies) throw new Error('Boards were lost');
  return cost[unit];
}

/** Verifies one board, given as a list. Gives its ms, or the MB that wasm grew by. */
export function checkBoard(engine, n, unit) {
  let memory;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memory = this.exports.memory;
    }
  };
  const board = (n) =>
    JSON.stringify(Array.from({ length: n }, (_, row) => (2 * row + 1) % (n + 1)));
  const text = board(n);
  // Compiles the reader.
  for (let round = 0; round < 50; round++) engine.check(board(1000), { want: 'one' });
  const [start, before] = [performance.now(), memory.buffer.byteLength];
  if (!engine.check(text, { n, want: 'one' }).correct) throw new Error('A solution was refused');
  return { ms: performance.now() - start, MB: (memory.buffer.byteLength - before) / 2 ** 20 }[unit];
}
