const n = 8;
const population = 100;
const mutation = 0.8;
const selection = 'tournament';
const parents = [];
const limit = 8000;

const below = (bound) => Math.floor(Math.random() * bound);
const randomBoard = () => Array.from({ length: n }, () => below(n));

function attacks(queens) {
  let pairs = 0;
  for (let a = 0; a < n; a++)
    for (let b = 0; b < a; b++) if ([0, a - b].includes(Math.abs(queens[a] - queens[b]))) pairs++;
  return pairs;
}

function parent(boards) {
  if (selection === 'roulette') {
    const fitness = boards.map((queens) => (n * (n - 1)) / 2 - attacks(queens));
    let ball = below(fitness.reduce((sum, each) => sum + each));
    for (const [at, each] of fitness.entries()) {
      ball -= each;
      if (ball < 0) return boards[at];
    }
  }
  // The fittest of three, since the boards are in order.
  return boards[Math.min(...[1, 2, 3].map(() => below(population)))];
}

function child(boards) {
  const cut = 1 + below(n - 1);
  const queens = [...parent(boards).slice(0, cut), ...parent(boards).slice(cut)];
  if (Math.random() < mutation) {
    const row = below(n);
    queens[row] = (queens[row] + 1 + below(n - 1)) % n;
  }
  return queens;
}

function search() {
  let boards = parents.length ? parents : Array.from({ length: population }, randomBoard);
  for (let step = 0; step <= limit; step++) {
    boards.sort((one, other) => attacks(one) - attacks(other));
    if (attacks(boards[0]) === 0) return boards[0]; // solved
    boards = boards.map(() => child(boards)); // generation
  }
  return null; // limit
}

console.log(search());
