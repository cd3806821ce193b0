const n = 8;
const queens = [];

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function attacked(row, col) {
  return queens.some((c, r) => c === col || Math.abs(col - c) === row - r);
}

function search(row) {
  if (row === n) return show(); // solution
  for (let col = 0; col < n; col++) {
    if (attacked(row, col)) continue; // reject
    queens.push(col); // place
    search(row + 1);
    queens.pop(); // remove
  }
}

search(0); // start
