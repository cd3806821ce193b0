// The five searches written the plain way, with every step recorded.

const attacks = ([r, c], [row, col]) => c === col || Math.abs(c - col) === Math.abs(r - row);

/** The lines in the order in which the flags are read. */
const LINES = [([, col]) => col, ([row, col]) => row + col, ([row, col]) => row - col];

export const ALGORITHMS = ['scan', 'flags', 'merged', 'bitmask', 'fewest'];

/** Every snapshot, without its variables, and the checks made up to each. */
export function naiveTrace(n, algorithm) {
  const all = [...Array(n).keys()];
  const queens = [];
  const counts = { placed: 0, rejected: 0, removed: 0, solutions: 0 };
  const [snapshots, checksAt] = [[], []];
  let checks = 0;
  const record = (event, counter, details) => {
    if (counter) counts[counter]++;
    snapshots.push({ event, ...details, queens: queens.toSorted(([a], [b]) => a - b), ...counts });
    checksAt.push(checks);
  };
  const safeColumns = (row) =>
    all.filter((col) => !queens.some((queen) => attacks(queen, [row, col])));

  function attackerOf(square) {
    if (algorithm === 'scan') return queens.find((queen) => ++checks && attacks(queen, square));
    for (const line of LINES) {
      checks++;
      const found = queens.find((queen) => line(queen) === line(square));
      if (found) return found;
    }
  }

  function search() {
    if (queens.length === n) return record('solution', 'solutions');
    const rows = all.filter((row) => queens.every(([r]) => r !== row));
    if (algorithm === 'fewest') rows.sort((a, b) => safeColumns(a).length - safeColumns(b).length);
    const visitsAll = algorithm !== 'bitmask' && algorithm !== 'fewest';
    for (const col of visitsAll ? all : safeColumns(rows[0])) {
      const square = [rows[0], col];
      const attacker = visitsAll && attackerOf(square);
      if (attacker) {
        record('reject', 'rejected', { square, attacker });
        continue;
      }
      queens.push(square);
      checks +=
        { bitmask: Math.sign(n - queens.length), fewest: n - queens.length }[algorithm] ?? 0;
      record('place', 'placed', { square });
      search();
      queens.pop();
      record('remove', 'removed', { square });
    }
  }

  record('start');
  if (algorithm === 'bitmask') checks++;
  search();
  return { snapshots, checksAt };
}
