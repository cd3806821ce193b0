class Solution:
    def solveNQueens(self, n):
        res = []
        self.dfs(n, 0, [], res)
        return res

    def dfs(self, n, row, queens, res):
        if row == n:
            res.append(["".join("Q" if (r, c) in queens else "." for c in range(n)) for r in range(n)])
            return
        for col in range(n):
            if any(c == col or r + c == row + col or r - c == row - col for r, c in queens):
                continue
            queens.append((row, col))
            self.dfs(n, row + 1, queens, res)
            queens.pop()
