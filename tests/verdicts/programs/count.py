def count(n, cols=()):
    if len(cols) == n:
        return 1
    safe = [c for c in range(n) if all(abs(c - q) not in (0, len(cols) - r) for r, q in enumerate(cols))]
    return sum(count(n, cols + (c,)) for c in safe)

print(count(int(input())))
