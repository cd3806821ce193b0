function solveNQueens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill('.'));
  const solutions = [];

  function safe(row, col) {
    for (let r = 0; r < row; r++) {
      const d = row - r;
      const attackers = [col - d, col, col + d];
      if (attackers.some((c) => board[r][c] === 'Q')) return false;
    }
    return true;
  }

  function place(row) {
    if (row === n) {
      solutions.push(board.map((cells) => cells.join(''))); // save
      return;
    }
    for (let col = 0; col < n; col++) {
      if (safe(row, col)) {
        board[row][col] = 'Q'; // choose
        place(row + 1); // explore
        board[row][col] = '.'; // undo
      }
    }
  }

  place(0);
  return solutions;
}
