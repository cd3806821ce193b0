import random

n = 8
limit = 8000


def conflicts(queens, row, col):
    return sum(abs(other - col) in (0, abs(r - row))
               for r, other in enumerate(queens) if r != row)


def greedy_board():
    queens, unused = [], random.sample(range(n), n)
    for row in range(n):
        free = (col for col in unused if conflicts(queens, row, col) == 0)
        queens.append(next(free, unused[-1]))
        unused.remove(queens[row])
    return queens


def search():
    queens, record, idle, steps = greedy_board(), n * n, 0, 0
    while True:
        counts = [conflicts(queens, row, queens[row]) for row in range(n)]
        h = sum(counts) // 2
        if h == 0:
            return queens  # solved
        if steps == limit:
            return None  # limit
        record, idle = (h, 0) if h < record else (record, idle + 1)
        if idle == 4 * n:
            queens, record = greedy_board(), n * n  # restart
            continue
        row = random.choice([row for row in range(n) if counts[row] > 0])
        along = [conflicts(queens, row, col) for col in range(n)]
        queens[row] = random.choice([c for c in range(n) if along[c] == min(along)])  # move
        steps += 1


print(search())
