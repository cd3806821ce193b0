class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(row, cols, left, right):
            if row == n:
                return 1
            total = 0
            for col in range(n):
                bit = 1 << col
                if not bit & (cols | left | right):
                    total += count(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1)
            return total

        return count(0, 0, 0, 0)
