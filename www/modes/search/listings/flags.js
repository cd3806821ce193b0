const n = 8;
const queens = Array(n).fill(-1);
const cols = Array(n).fill(false);
const rising = Array(2 * n - 1).fill(false);
const falling = Array(2 * n - 1).fill(false);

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
    const up = row + col;
    const down = n - 1 - row + col;
    if (cols[col] || rising[up] || falling[down]) continue; // reject
    queens[row] = col;
    cols[col] = rising[up] = falling[down] = true; // place
    search(row + 1);
    cols[col] = rising[up] = falling[down] = false; // remove
  }
}

search(0); // start
