def extend(rows, n):
    if rows == 0:
        yield []
        return
    for start in extend(rows - 1, n):
        for col in range(n):
            if not any(c == col or abs(c - col) == len(start) - r for r, c in enumerate(start)):
                yield start + [col]


def solve(n):
    return list(extend(n, n))
