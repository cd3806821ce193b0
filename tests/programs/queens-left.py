SIZE = 6
grid = [[0] * SIZE for _ in range(SIZE)]


def attacked(i, j):
    return any(grid[k][m] and (m == j or abs(m - j) == i - k) for k in range(i) for m in range(SIZE))


def put_queens(n):
    if n == 0:
        return True
    i = SIZE - n
    for j in range(SIZE):
        if not attacked(i, j):
            grid[i][j] = 1
            if put_queens(n - 1):
                return True
            grid[i][j] = 0
    return False


put_queens(SIZE)
for line in grid:
    print(*line)
