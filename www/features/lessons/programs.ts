// The two faulty solvers for the debugging lesson. They are short, so that both bugs fit on screen.

const SOLVER = `function solve(n) {
  const boards = [], queens = [], cols = [], rising = [], falling = [];
  function place(row) {
    if (row === n) return boards.push([...queens]);
    for (let col = 0; col < n; col++) {
      const up = row + col, down = n - 1 - row + col;
      if (cols[col] || rising[up] || falling[down]) continue;
      queens.push(col);
      cols[col] = rising[up] = falling[down] = true;
      place(row + 1);
      cols[col] = rising[up] = falling[down] = false;
      queens.pop();
    }
  }
  place(0);
  return boards;
}
`;

export const NOT_UNDONE: string = SOLVER.replace(
  'rising[up] = falling[down] = false',
  'falling[down] = false',
);

export const ALIASING: string = SOLVER.replace('[...queens]', 'queens');
