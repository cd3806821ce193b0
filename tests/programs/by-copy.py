class Solution:
    def solveNQueens(self, n):
        def walk(chosen, sums, gaps):
            y = len(chosen)
            if y == n:
                complete.append(chosen)
                return
            for x in range(n):
                if x not in chosen and y + x not in sums and y - x not in gaps:
                    walk(chosen + [x], sums + [y + x], gaps + [y - x])

        complete = []
        walk([], [], [])
        return [["." * x + "Q" + "." * (n - x - 1) for x in each] for each in complete]


print(Solution().solveNQueens(4))
