n = 8
queens = [-1] * n


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def attacks(row, col, r, c):
    return c == col or abs(c - col) == abs(r - row)


def narrowed(choices, row, col):
    return {r: [c for c in cols if not attacks(row, col, r, c)]
            for r, cols in choices.items() if r != row}


def make_consistent(choices):  # This is AC-3.
    queue = [(a, b) for a in choices for b in choices if a != b]
    while queue and all(choices.values()):
        a, b = queue.pop(0)
        kept = [col for col in choices[a]
                if any(not attacks(a, col, b, c) for c in choices[b])]
        if kept != choices[a]:
            choices[a] = kept  # revise
            queue += [(r, a) for r in choices if r not in (a, b)]


def search(choices):
    if not choices:
        show()  # solution
        return
    row = min(choices)
    for col in choices[row]:
        queens[row] = col  # place
        left = narrowed(choices, row, col)
        make_consistent(left)
        if all(left.values()):
            search(left)
        queens[row] = -1  # remove
    return


initial = {r: list(range(n)) for r in range(n)}
# given has: initial = {r: [c for c in range(n) if is_open(r, c)]
           # given adds: for r in range(n) if pinned(r) < 0}
make_consistent(initial)
if all(initial.values()):
    search(initial)  # start
