class Solution {
  boards = [];
  queens = [];

  solveNQueens(n) {
    this.n = n;
    this.#fill(0);
    return this.boards;
  }

  #fill(row) {
    if (row === this.n) {
      this.boards.push(this.queens.map((c) => '.'.repeat(c) + 'Q'.padEnd(this.n - c, '.')));
      return;
    }
    columns: for (let col = 0; col < this.n; ++col) {
      for (let r = 0; r < row; ++r)
        if (this.queens[r] === col || Math.abs(this.queens[r] - col) === row - r) continue columns;
      this.queens[row] = col;
      this.#fill(row + 1);
    }
  }
}
console.log(new Solution().solveNQueens(4));
