def solve_n_queens(n):
    cols = list(range(n))
    found = []

    def fits(k):
        for i in range(k):
            if abs(cols[i] - cols[k]) == k - i:
                return False
        return True

    def permute(k):
        if k == n:
            found.append(cols[:])
            return
        for i in range(k, n):
            cols[k], cols[i] = cols[i], cols[k]
            if fits(k):
                permute(k + 1)
            cols[k], cols[i] = cols[i], cols[k]

    permute(0)
    return found
