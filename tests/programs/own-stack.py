class Solution:
    def solveNQueens(self, n):
        boards, stack, col = [], [], 0
        while stack or col < n:
            if col == n:
                col = stack.pop() + 1
            elif any(c == col or abs(c - col) == len(stack) - r for r, c in enumerate(stack)):
                col += 1
            else:
                stack.append(col)
                col = 0
                if len(stack) == n:
                    boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in stack])
                    col = n
        return boards
