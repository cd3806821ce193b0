class Solution:
    def solveNQueens(self, n):
        res, nums = [], [-1] * n

        def holds(last):
            return all(nums[i] != nums[last] and abs(nums[i] - nums[last]) != last - i for i in range(last))

        def dfs(index):
            if index == n:
                res.append(["." * c + "Q" + "." * (n - c - 1) for c in nums])
                return
            for i in range(n):
                nums[index] = i
                if holds(index):
                    dfs(index + 1)

        dfs(0)
        return res
