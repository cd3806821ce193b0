var solveNQueens = function (n) {
  const result = [];
  const grid = [];
  for (let r = 0; r < n; r++) {
    grid.push([]);
    for (let c = 0; c < n; c++) grid[r].push('.');
  }
  const files = new Set();
  const sums = new Set();
  const gaps = new Set();
  function fill(row) {
    if (row === n) {
      result.push(grid.map((cells) => cells.join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (files.has(col) || sums.has(row + col) || gaps.has(row - col)) continue;
      files.add(col);
      sums.add(row + col);
      gaps.add(row - col);
      grid[row][col] = 'Q';
      fill(row + 1);
      grid[row][col] = '.';
      files.delete(col);
      sums.delete(row + col);
      gaps.delete(row - col);
    }
  }
  fill(0);
  return result;
};
