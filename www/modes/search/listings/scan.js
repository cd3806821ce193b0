const n = 8;
const queens = Array(n).fill(-1);

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function attacked(row, col) {
  for (let r = 0; r < row; r++) {
    const c = queens[r];
    if (c === col || Math.abs(col - c) === row - r) return true;
  }
  return false;
}

function search(row) {
  // given adds: while (row < n && pinned(row) >= 0) row++;
  if (row === n) {
    show(); // solution
    return;
  }
  for (let col = 0; col < n; col++) {
    if (attacked(row, col)) continue; // reject
    queens[row] = col; // place
    search(row + 1);
    queens[row] = -1; // remove
  }
}

search(0); // start
