n = 8
queens = [-1] * n
cols = [False] * n
rising = [False] * (2 * n - 1)
falling = [False] * (2 * n - 1)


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
        up, down = row + col, n - 1 - row + col
        if cols[col] or rising[up] or falling[down]:
            continue  # reject
        queens[row] = col
        cols[col] = rising[up] = falling[down] = True  # place
        search(row + 1)
        cols[col] = rising[up] = falling[down] = False  # remove
    return


search(0)  # start
