// Local search on large boards. Like those of trials.js, each function is sent as text.

/** Solves a board for each seed, and gives the moves that this took. */
export async function minConflicts({ localSearch }, n, seeds) {
  let moves = 0;
  for (const seed of seeds) {
    const { solved, queens, steps } = await localSearch(n, { seed });
    if (!solved || queens.length !== n) throw new Error(`Seed ${seed} is not solved`);
    moves += steps;
  }
  return moves;
}

/** Typed arrays, a start from up to 200 random unused columns a row, and two scans for each move. */
export function plainMinConflicts(_, n, seeds) {
  function listAttacked(queens, cols, rising, falling, found) {
    let length = 0;
    for (let row = 0, n = queens.length; row < n; row++) {
      const col = queens[row];
      if (cols[col] + rising[row + col] + falling[n - row + col] > 3) found[length++] = row;
    }
    return length;
  }

  function listFewest(row, cols, rising, falling, found) {
    let length = 0;
    for (let col = 0, n = cols.length, least = n; col < n; col++) {
      const here = cols[col] + rising[row + col] + falling[n - row + col];
      if (here < least) {
        least = here;
        length = 0;
      }
      if (here === least) found[length++] = col;
    }
    return length;
  }

  function solve(seed) {
    let state = Math.imul(seed, 0x9e3779b9) | 1;
    const below = (bound) => {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return Math.floor(((state >>> 0) / 2 ** 32) * bound);
    };
    const queens = new Int32Array(n);
    const [cols, rising, falling] = [n, 2 * n, 2 * n].map((length) => new Int32Array(length));
    const count = (row, by) => {
      cols[queens[row]] += by;
      rising[row + queens[row]] += by;
      falling[n - row + queens[row]] += by;
    };

    for (let row = 0; row < n; row++) queens[row] = row;
    for (let row = 0; row < n; row++) {
      let other = row;
      for (let tries = 0; tries < 200; tries++) {
        other = row + below(n - row);
        if (rising[row + queens[other]] + falling[n - row + queens[other]] === 0) break;
      }
      const col = queens[other];
      queens[other] = queens[row];
      queens[row] = col;
      count(row, 1);
    }

    const found = new Int32Array(n);
    for (let moves = 0; ; moves++) {
      const attacked = listAttacked(queens, cols, rising, falling, found);
      if (attacked === 0) return moves;
      const row = found[below(attacked)];
      count(row, -1);
      queens[row] = found[below(listFewest(row, cols, rising, falling, found))];
      count(row, 1);
    }
  }
  return seeds.reduce((moves, seed) => moves + solve(seed), 0);
}
