class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        solutions = []

        def safe(row, col):
            for r in range(row):
                d = row - r
                for c in (col - d, col, col + d):
                    if 0 <= c < n and board[r][c] == "Q":
                        return False
            return True

        def place(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # save
                return
            for col in range(n):
                if safe(row, col):
                    board[row][col] = "Q"  # choose
                    place(row + 1)  # explore
                    board[row][col] = "."  # undo

        place(0)
        return solutions
