n = 8
queens = [-1] * n
taken = [False] * (5 * n - 2)


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def search(row):
    # given adds: while row < n and pinned(row) >= 0: row += 1
    if row == n:
        show()  # solution
        return
    for col in range(n):
        up = n + (row + col)
        down = 3 * n - 1 + (n - 1 - row + col)
        if taken[col] or taken[up] or taken[down]:
            continue  # reject
        queens[row] = col
        taken[col] = taken[up] = taken[down] = True  # place
        search(row + 1)
        taken[col] = taken[up] = taken[down] = False  # remove
    return


search(0)  # start
