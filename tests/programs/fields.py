class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        self.n = n
        self.answers = []
        self.board = [["." for _ in range(n)] for _ in range(n)]
        self.column = [False] * n
        self.up = [False] * (2 * n - 1)
        self.down = [False] * (2 * n - 1)
        self.search(0)
        return self.answers

    def mark(self, i, j, is_taken):
        self.column[j] = is_taken
        self.up[i + j] = is_taken
        self.down[i - j + self.n - 1] = is_taken

    def search(self, i):
        if i == self.n:
            self.answers.append(["".join(line) for line in self.board])
            return
        for j in range(self.n):
            if not (self.column[j] or self.up[i + j] or self.down[i - j + self.n - 1]):
                self.board[i][j] = "Q"
                self.mark(i, j, True)
                self.search(i + 1)
                self.mark(i, j, False)
                self.board[i][j] = "."
