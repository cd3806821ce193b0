class Solution:
    def solveNQueens(self, n):
        path, out = [], []

        def store(cols):
            out.append(["." * c + "Q" + "." * (n - c - 1) for c in cols])

        def go(row):
            if row == n:
                store(path)
                if 2 * path[0] + 1 != n:
                    store([n - 1 - c for c in path])
                return
            for col in range(n if row else (n + 1) // 2):
                if all(c != col and abs(c - col) != row - r for r, c in enumerate(path)):
                    path.append(col)
                    go(row + 1)
                    path.pop()

        go(0)
        return out
