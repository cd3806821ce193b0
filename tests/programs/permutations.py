from itertools import permutations


def n_queens(n):
    good = []
    for order in permutations(range(n)):
        if len({r + c for r, c in enumerate(order)}) == n:
            if len({r - c for r, c in enumerate(order)}) == n:
                good.append(order)
    return good
