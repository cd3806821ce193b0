n = 8
queens = [None] * n


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def narrowed(choices, row, col):
    return {r: [c for c in cols if c != col and abs(c - col) != abs(r - row)]
            for r, cols in choices.items() if r != row}


def search(choices):
    if not choices:
        show()  # solution
        return
    row = min(choices, key=lambda r: (len(choices[r]), r))
    for col in choices[row]:
        queens[row] = col  # place
        search(narrowed(choices, row, col))
        queens[row] = None  # remove


search({row: list(range(n)) for row in range(n)})  # start
