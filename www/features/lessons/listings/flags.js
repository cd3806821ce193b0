function solveNQueens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill('.'));
  const solutions = [];
  const cols = Array(n).fill(false);
  const rising = Array(2 * n - 1).fill(false);
  const falling = Array(2 * n - 1).fill(false);

  function place(row) {
    if (row === n) {
      solutions.push(board.map((cells) => cells.join(''))); // save
      return;
    }
    for (let col = 0; col < n; col++) {
      const up = row + col;
      const down = col - row + n - 1;
      if (!(cols[col] || rising[up] || falling[down])) {
        board[row][col] = 'Q'; // choose
        cols[col] = rising[up] = falling[down] = true;
        place(row + 1); // explore
        board[row][col] = '.'; // undo
        cols[col] = rising[up] = falling[down] = false;
      }
    }
  }

  place(0);
  return solutions;
}
