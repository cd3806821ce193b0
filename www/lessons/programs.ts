// The two faulty solvers of the lesson on debugging.

const SOLVER = `function solveNQueens(n) {
  const boards = [], queens = [];
  const cols = [], rising = [], falling = [];

  function place(row) {
    if (row === n) {
      boards.push([...queens]);
      return;
    }
    for (let col = 0; col < n; col++) {
      const up = row + col, down = n - 1 - row + col;
      if (cols[col] || rising[up] || falling[down]) continue;
      queens.push(col);
      cols[col] = rising[up] = falling[down] = true;
      place(row + 1);
      queens.pop();
      cols[col] = rising[up] = falling[down] = false;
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
