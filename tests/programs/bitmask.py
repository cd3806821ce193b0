class Solution:
    def solveNQueens(self, n):
        everything = (1 << n) - 1
        rows, result = [], []

        def descend(cols, left, right):
            if cols == everything:
                result.append(rows[:])
                return
            free = everything & ~(cols | left | right)
            while free:
                bit = free & -free
                free ^= bit
                at = bit.bit_length() - 1
                rows.append("." * at + "Q" + "." * (n - at - 1))
                descend(cols | bit, (left | bit) << 1, (right | bit) >> 1)
                rows.pop()

        descend(0, 0, 0)
        return result
