n = 8
queens = []
full = (1 << n) - 1  # Bit c is column c.


def show():
    for col in queens:
        print("." * col + "Q" + "." * (n - 1 - col))
    print()


def search(row, cols, rising, falling):
    if row == n:
        show()  # solution
        return
    free = full & ~(cols | rising | falling)
    while free:
        bit = free & -free
        free ^= bit
        queens.append(bit.bit_length() - 1)  # place
        search(row + 1, cols | bit,
               (rising | bit) >> 1, (falling | bit) << 1)
        queens.pop()  # remove


search(0, 0, 0, 0)  # start
