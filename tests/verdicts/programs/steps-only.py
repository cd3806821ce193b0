size = 4
queens = []

def extend():
    print(queens + [-1] * (size - len(queens)))
    for col in range(size if len(queens) < size else 0):
        if all(col != q and abs(col - q) != len(queens) - r for r, q in enumerate(queens)):
            queens.append(col)
            extend()
            queens.pop()

extend()
