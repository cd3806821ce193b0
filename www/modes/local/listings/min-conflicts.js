const n = 8;
const limit = 8000;

const lines = [...Array(n).keys()];
const pick = (list) => list[Math.floor(Math.random() * list.length)];

function conflicts(queens, row, col) {
  const attacks = (other, r) => r !== row && [0, Math.abs(r - row)].includes(Math.abs(other - col));
  return queens.filter(attacks).length;
}

function greedyBoard() {
  const queens = [];
  for (const row of lines) {
    const unused = lines.filter((col) => !queens.includes(col));
    queens.push(pick(unused.filter((col) => conflicts(queens, row, col) === 0)) ?? pick(unused));
  }
  return queens;
}

function search() {
  let [queens, record, idle, steps] = [greedyBoard(), Infinity, 0, 0];
  for (;;) {
    const counts = queens.map((col, row) => conflicts(queens, row, col));
    const h = counts.reduce((sum, count) => sum + count) / 2;
    if (h === 0) return queens; // solved
    if (steps === limit) return null; // limit
    [record, idle] = h < record ? [h, 0] : [record, idle + 1];
    if (idle === 4 * n) {
      [queens, record] = [greedyBoard(), Infinity]; // restart
      continue;
    }
    const row = pick(lines.filter((row) => counts[row] > 0));
    const along = lines.map((col) => conflicts(queens, row, col));
    queens[row] = pick(lines.filter((col) => along[col] === Math.min(...along))); // move
    steps++;
  }
}

console.log(search());
