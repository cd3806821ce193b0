const safe = (cols, col) =>
  cols.every((c, r) => c !== col && Math.abs(c - col) !== cols.length - r);
const grow = (n, cols) =>
  cols.length === n
    ? [cols]
    : [...Array(n).keys()]
        .filter((col) => safe(cols, col))
        .flatMap((col) => grow(n, [...cols, col]));
const solveNQueens = (n) =>
  grow(n, []).map((cols) => cols.map((c) => `${'.'.repeat(c)}Q${'.'.repeat(n - c - 1)}`));

module.exports = { solveNQueens };
