const n = 8;
const queens = [];
const full = 2 ** n - 1; // Bit c is column c.

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function search(row, cols, rising, falling) {
  if (row === n) return show(); // solution
  let free = full & ~(cols | rising | falling);
  while (free) {
    const bit = free & -free;
    free ^= bit;
    queens.push(31 - Math.clz32(bit)); // place
    search(row + 1, cols | bit, (rising | bit) >>> 1, (falling | bit) << 1);
    queens.pop(); // remove
  }
}

search(0, 0, 0, 0); // start
