class Solution:
    def totalNQueens(self, n):
        self.total = 0
        column, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)

        def visit(row):
            if row == n:
                self.total += 1
                return
            for col in range(n):
                if column[col] or up[row + col] or down[row - col]:
                    continue
                column[col] = up[row + col] = down[row - col] = True
                visit(row + 1)
                column[col] = up[row + col] = down[row - col] = False

        visit(0)
        return self.total
