// Answers that share no code with the engine, and seeded puzzles to put to both.

import { readFileSync } from 'node:fs';

export const published = JSON.parse(
  readFileSync(new URL('../data/published.json', import.meta.url), 'utf8'),
);

export const publishedTotal = (n) => Number(published.totals.values[n]);

export function naiveSolutions(puzzle) {
  const { n, pinned = [], blocked = [] } = typeof puzzle === 'number' ? { n: puzzle } : puzzle;
  const found = [];
  const extend = (board) => {
    const row = board.length;
    if (row === n) return found.push(board);
    for (let col = 0; col < n; col++) {
      const fits =
        board.every((c, r) => c !== col && Math.abs(c - col) !== row - r) &&
        blocked.every(([r, c]) => r !== row || c !== col) &&
        pinned.every(([r, c]) => r !== row || c === col);
      if (fits) extend([...board, col]);
    }
  };
  extend([]);
  return found;
}

export const asRows = (solution) =>
  solution.map((col) => 'Q'.padStart(col + 1, '.').padEnd(solution.length, '.'));

export function isSolution(columns) {
  const lines = [(col) => col, (col, row) => row + col, (col, row) => row - col];
  return lines.every((line) => new Set(columns.map(line)).size === columns.length);
}

/** A function that gives whole numbers below its argument, the same ones for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * below);
  };
}

export function randomPuzzles(seed, howMany, smallest, largest) {
  const random = seededRandom(seed);
  return Array.from({ length: howMany }, () => {
    const n = smallest + random(largest - smallest + 1);
    const squares = (length) => Array.from({ length }, () => [random(n), random(n)]);
    return { n, pinned: squares(random(3)), blocked: squares(random(2 * n)) };
  });
}

/** The eight images, some perhaps the same: four clockwise turns, and those of the mirror image. */
export function naiveImages(solution) {
  const last = solution.length - 1;
  const turned = (board) => board.map((_, row) => last - board.indexOf(row));
  const turns = (board) => [
    board,
    turned(board),
    turned(turned(board)),
    turned(turned(turned(board))),
  ];
  return [...turns(solution), ...turns(solution.map((col) => last - col))];
}

const asKey = (solution) => String.fromCharCode(...solution);
export const isFundamental = (solution) =>
  naiveImages(solution).every((image) => asKey(image) >= asKey(solution));

export const naiveHeat = (n, solutions) =>
  Array.from({ length: n }, (_, row) =>
    Array.from(
      { length: n },
      (_, col) => solutions.filter((solution) => solution[row] === col).length,
    ),
  );

/**
 * With these blocked, n = 32 has no solution, since the other colour has only 31 diagonals in one
 * direction. No search finds that out during a test.
 */
export const ONE_COLOUR = Array.from({ length: 32 * 16 }, (_, at) => {
  const row = at >> 4;
  return [row, 2 * (at % 16) + (row % 2)];
});
