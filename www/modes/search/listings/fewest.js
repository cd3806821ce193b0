const n = 8;
const queens = Array(n).fill(-1);

function show() {
  for (const col of queens) {
    console.log('Q'.padStart(col + 1, '.').padEnd(n, '.'));
  }
  console.log();
}

function attacks(row, col, r, c) {
  return c === col || Math.abs(c - col) === Math.abs(r - row);
}

function narrowed(choices, row, col) {
  const left = new Map();
  for (const [r, cols] of choices) {
    const kept = cols.filter((c) => !attacks(row, col, r, c));
    if (r !== row) left.set(r, kept);
  }
  return left;
}

function hasEmptyRow(choices) {
  return [...choices.values()].some((cols) => cols.length === 0);
}

function search(choices) {
  if (choices.size === 0) {
    show(); // solution
    return;
  }
  const count = (r) => choices.get(r).length;
  const [row] = [...choices.keys()].sort((a, b) => count(a) - count(b));
  for (const col of choices.get(row)) {
    queens[row] = col; // place
    const left = narrowed(choices, row, col);
    if (!hasEmptyRow(left)) {
      search(left);
    }
    queens[row] = -1; // remove
  }
}

const initial = new Map();
for (let row = 0; row < n; row++) {
  // given adds: if (pinned(row) >= 0) continue;
  const cols = [...queens.keys()];
  // given has: const cols = [...queens.keys()].filter((col) => isOpen(row, col));
  initial.set(row, cols);
}
search(initial); // start
