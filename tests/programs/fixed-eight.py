N = 8
position = [-1] * N
total = 0


def is_free(row, col):
    for other in range(row):
        if position[other] == col or abs(position[other] - col) == row - other:
            return False
    return True


def solve(row):
    global total
    if row == N:
        total += 1
        print("Solution", total)
        for col in position:
            print(". " * col + "Q " + ". " * (N - col - 1))
        return
    for col in range(N):
        if is_free(row, col):
            position[row] = col
            solve(row + 1)
            position[row] = -1


solve(0)
