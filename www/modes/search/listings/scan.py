n = 8
queens = []


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def attacked(row, col):
    return any(c == col or abs(col - c) == row - r
               for r, c in enumerate(queens))


def search(row):
    if row == n:
        show()  # solution
        return
    for col in range(n):
        if attacked(row, col):
            continue  # reject
        queens.append(col)  # place
        search(row + 1)
        queens.pop()  # remove


search(0)  # start
