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

// This is AC-3.
function makeConsistent(choices) {
  const rows = [...choices.keys()];
  const queue = rows.flatMap((a) => rows.filter((b) => a !== b).map((b) => [a, b]));
  while (queue.length > 0 && !hasEmptyRow(choices)) {
    const [a, b] = queue.shift();
    const fits = (col) => choices.get(b).some((c) => !attacks(a, col, b, c));
    const kept = choices.get(a).filter(fits);
    if (kept.length === choices.get(a).length) continue;
    choices.set(a, kept); // revise
    for (const r of rows) if (r !== a && r !== b) queue.push([r, a]);
  }
}

function search(choices) {
  if (choices.size === 0) {
    show(); // solution
    return;
  }
  const [row] = choices.keys();
  for (const col of choices.get(row)) {
    queens[row] = col; // place
    const left = narrowed(choices, row, col);
    makeConsistent(left);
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
makeConsistent(initial);
if (!hasEmptyRow(initial)) {
  search(initial); // start
}
