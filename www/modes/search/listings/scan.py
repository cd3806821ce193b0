n = 8
queens = [-1] * n


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def attacked(row, col):
    return any(c == col or abs(col - c) == row - r
               for r, c in enumerate(queens[:row]))


def search(row):
    # given adds: while row < n and pinned(row) >= 0: row += 1
    if row == n:
        show()  # solution
        return
    for col in range(n):
        if attacked(row, col):
            continue  # reject
        queens[row] = col  # place
        search(row + 1)
        queens[row] = -1  # remove
    return


search(0)  # start
