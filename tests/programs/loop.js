function solveNQueens(n) {
  var found = [],
    at = new Int8Array(n).fill(-1),
    row = 0;
  function clashes() {
    for (let r = 0; r < row; r++)
      if (at[r] === at[row] || Math.abs(at[r] - at[row]) === row - r) return true;
    return false;
  }
  while (row >= 0) {
    do at[row]++;
    while (at[row] < n && clashes());
    if (at[row] === n) at[row--] = -1;
    else if (row < n - 1) row++;
    else found.push(Array.from(at, (c) => `${'.'.repeat(c)}Q${'.'.repeat(n - c - 1)}`));
  }
  return found;
}
