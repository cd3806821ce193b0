cols = [False] * n
rising = [False] * (2 * n - 1)
falling = [False] * (2 * n - 1)

def safe(row, col):
    return not (cols[col]
        or rising[row + col]
        or falling[col - row + n - 1])

def mark(row, col, taken):
    cols[col] = rising[row + col] = taken
    falling[col - row + n - 1] = taken
