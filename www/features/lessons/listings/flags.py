class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        solutions = []
        cols = [False] * n
        rising = [False] * (2 * n - 1)
        falling = [False] * (2 * n - 1)

        def place(row):
            if row == n:
                solutions.append(["".join(r) for r in board])  # save
                return
            for col in range(n):
                up, down = row + col, col - row + n - 1
                if not (cols[col] or rising[up] or falling[down]):
                    board[row][col] = "Q"  # choose
                    cols[col] = rising[up] = falling[down] = True
                    place(row + 1)  # explore
                    board[row][col] = "."  # undo
                    cols[col] = rising[up] = falling[down] = False

        place(0)
        return solutions
