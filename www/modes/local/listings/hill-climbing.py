import random

n = 8
sideways = 0
restarts = 0
limit = 8000


def attacks(queens):
    return sum(abs(queens[a] - queens[b]) in (0, a - b)
               for a in range(n) for b in range(a))


def neighbours(queens):
    return [queens[:row] + [col] + queens[row + 1:]
            for row in range(n) for col in range(n) if col != queens[row]]


def random_board():
    return [random.randrange(n) for row in range(n)]


def search():
    queens, flat, starts, steps = random_board(), 0, 1, 0
    while attacks(queens) > 0:
        if steps == limit:
            return None  # limit
        h, boards = attacks(queens), neighbours(queens)
        least = min(map(attacks, boards))
        if least < h or least == h and flat < sideways:
            flat, steps = flat + 1 if least == h else 0, steps + 1
            queens = random.choice([b for b in boards if attacks(b) == least])  # move
        elif starts <= restarts:
            queens, flat, starts = random_board(), 0, starts + 1  # restart
        else:
            return None  # stuck
    return queens  # solved


print(search())
