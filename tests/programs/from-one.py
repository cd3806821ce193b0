import sys

n = int(sys.stdin.readline())
x = [0] * (n + 1)


def can_place(k, i):
    for j in range(1, k):
        if x[j] == i or abs(x[j] - i) == k - j:
            return False
    return True


def n_queens(k):
    for i in range(1, n + 1):
        if can_place(k, i):
            x[k] = i
            if k == n:
                print(x[1:])
            else:
                n_queens(k + 1)


n_queens(1)
