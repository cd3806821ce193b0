import math
import random

n = 8
temperature = 2
cooling = 0.99
limit = 8000


def attacks(queens):
    return sum(abs(queens[a] - queens[b]) in (0, a - b)
               for a in range(n) for b in range(a))


def search():
    queens = [random.randrange(n) for row in range(n)]
    step = 0
    while attacks(queens) > 0:
        if step == limit:
            return None  # limit
        t, step = temperature * cooling ** step, step + 1
        row, proposed = random.randrange(n), queens[:]
        proposed[row] = (queens[row] + random.randrange(1, n)) % n
        rise = attacks(proposed) - attacks(queens)
        chance = 1 if rise <= 0 else math.exp(-rise / t) if t > 0 else 0
        if random.random() >= chance:
            continue  # refusal
        queens = proposed  # move
    return queens  # solved


print(search())
