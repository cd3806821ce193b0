class Solution:
    def solveNQueens(self, n):
        board = ["." * n] * n
        res = []

        def valid(row, col):
            for back in range(1, row + 1):
                line = board[row - back]
                if line[col] == "Q":
                    return False
                if col - back >= 0 and line[col - back] == "Q":
                    return False
                if col + back < n and line[col + back] == "Q":
                    return False
            return True

        def backtrack(row):
            if row == n:
                res.append(list(board))
                return
            for col in range(n):
                if valid(row, col):
                    board[row] = "." * col + "Q" + "." * (n - col - 1)
                    backtrack(row + 1)
                    board[row] = "." * n

        backtrack(0)
        return res
