const n = 8;
const queens = Array(n).fill(-1);
const full = 2 ** n - 1; // Bit c is column c.

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function search(row, cols, rising, falling) {
  // given adds: for (; row < n && pinned(row) >= 0; row++) { rising >>>= 1; falling <<= 1; }
  if (row === n) {
    show(); // solution
    return;
  }
  let free = full & ~(cols | rising | falling);
  // given adds: for (let c = 0; c < n; c++) if (!isOpen(row, c)) free &= ~(1 << c);
  while (free) {
    const bit = free & -free;
    free ^= bit;
    queens[row] = 31 - Math.clz32(bit); // place
    search(row + 1, cols | bit, (rising | bit) >>> 1, (falling | bit) << 1);
    queens[row] = -1; // remove
  }
}

search(0, 0, 0, 0); // start
