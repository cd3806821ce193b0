n = 8
queens = [-1] * n
full = (1 << n) - 1  # Bit c is column c.


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def search(row, cols, rising, falling):
    # given adds: while row < n and pinned(row) >= 0:
        # given adds: row, rising, falling = row + 1, rising >> 1, falling << 1
    if row == n:
        show()  # solution
        return
    free = full & ~(cols | rising | falling)
    # given adds: free &= sum(1 << c for c in range(n) if is_open(row, c))
    while free:
        bit = free & -free
        free ^= bit
        queens[row] = bit.bit_length() - 1  # place
        search(row + 1, cols | bit, (rising | bit) >> 1, (falling | bit) << 1)
        queens[row] = -1  # remove
    return


search(0, 0, 0, 0)  # start
