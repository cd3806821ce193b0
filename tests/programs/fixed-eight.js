const N = 8;
const board = [];
for (let i = 0; i < N; i++) board.push(Array(N).fill(0));

function isSafe(row, col) {
  for (let i = 0; i < row; i++) {
    const gap = row - i;
    if (board[i][col] || board[i][col - gap] || board[i][col + gap]) return false;
  }
  return true;
}

function solve(row) {
  if (row === N) {
    console.log(`${board.map((line) => line.join(' ')).join('\n')}\n`);
    return;
  }
  for (let col = 0; col < N; col++) {
    if (isSafe(row, col)) {
      board[row][col] = 1;
      solve(row + 1);
      board[row][col] = 0;
    }
  }
}

solve(0);
