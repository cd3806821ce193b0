import sys

def place(rows, fixed_row, fixed_col):
    col = len(rows) + 1
    if col == 9:
        yield rows
    for row in range(1, 9 if col < 9 else 0):
        is_safe = all(abs(row - r) not in (0, col - c) for c, r in enumerate(rows, 1))
        if is_safe and (col != fixed_col or row == fixed_row):
            yield from place(rows + [row], fixed_row, fixed_col)

cases, *numbers = map(int, sys.stdin.read().split())
for case in range(cases):
    print("\n" * (case > 0) + "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n")
    for number, rows in enumerate(place([], *numbers[2 * case : 2 * case + 2]), 1):
        print("%2d     " % number, *rows)
