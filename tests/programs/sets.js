/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = (n) => {
  const result = [];
  const board = Array.from({ length: n }, () => new Array(n).fill('.'));
  const [cols, rising, falling] = [new Set(), new Set(), new Set()];
  const backtrack = (row) => {
    if (row === n) {
      result.push(board.map((line) => line.join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || rising.has(row + col) || falling.has(row - col)) continue;
      board[row][col] = 'Q';
      cols.add(col);
      rising.add(row + col);
      falling.add(row - col);
      backtrack(row + 1);
      board[row][col] = '.';
      cols.delete(col);
      rising.delete(row + col);
      falling.delete(row - col);
    }
  };
  backtrack(0);
  return result;
};
