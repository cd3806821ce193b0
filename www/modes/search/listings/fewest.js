const n = 8;
const queens = Array(n).fill(null);
const all = [...queens.keys()];

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function narrowed(choices, row, col) {
  const isSafe = (r, c) => c !== col && Math.abs(c - col) !== Math.abs(r - row);
  return choices.map((cols, r) => cols.filter((c) => isSafe(r, c)));
}

function search(choices) {
  const rows = all.filter((r) => queens[r] === null);
  if (rows.length === 0) return show(); // solution
  const [row] = rows.sort((a, b) => choices[a].length - choices[b].length);
  for (const col of choices[row]) {
    queens[row] = col; // place
    search(narrowed(choices, row, col));
    queens[row] = null; // remove
  }
}

search(all.map(() => all)); // start
