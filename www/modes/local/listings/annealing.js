const n = 8;
const temperature = 2;
const cooling = 0.99;
const limit = 8000;

const below = (bound) => Math.floor(Math.random() * bound);

function attacks(queens) {
  let pairs = 0;
  for (let a = 0; a < n; a++)
    for (let b = 0; b < a; b++) if ([0, a - b].includes(Math.abs(queens[a] - queens[b]))) pairs++;
  return pairs;
}

function search() {
  let queens = Array.from({ length: n }, () => below(n));
  for (let step = 0; attacks(queens) > 0; step++) {
    if (step === limit) return null; // limit
    const t = temperature * cooling ** step;
    const row = below(n);
    const proposed = queens.with(row, (queens[row] + 1 + below(n - 1)) % n);
    const rise = attacks(proposed) - attacks(queens);
    const chance = rise <= 0 ? 1 : Math.exp(-rise / t);
    if (Math.random() >= chance) continue; // refusal
    queens = proposed; // move
  }
  return queens; // solved
}

console.log(search());
