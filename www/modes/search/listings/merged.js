const n = 8;
const queens = Array(n).fill(-1);
const taken = Array(5 * n - 2).fill(false);

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function search(row) {
  // given adds: while (row < n && pinned(row) >= 0) row++;
  if (row === n) {
    show(); // solution
    return;
  }
  for (let col = 0; col < n; col++) {
    const up = n + (row + col);
    const down = 3 * n - 1 + (n - 1 - row + col);
    if (taken[col] || taken[up] || taken[down]) continue; // reject
    queens[row] = col;
    taken[col] = taken[up] = taken[down] = true; // place
    search(row + 1);
    taken[col] = taken[up] = taken[down] = false; // remove
  }
}

search(0); // start
