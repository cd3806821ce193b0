import random

n = 8
population = 100
mutation = 0.8
selection = "tournament"
parents = []
limit = 8000


def attacks(queens):
    return sum(abs(queens[a] - queens[b]) in (0, a - b)
               for a in range(n) for b in range(a))


def parent(boards):
    if selection == "roulette":
        fitness = [n * (n - 1) // 2 - attacks(queens) for queens in boards]
        if any(fitness):
            return random.choices(boards, fitness)[0]
    # The fittest of three, since the boards are in order.
    return boards[min(random.randrange(population) for _ in range(3))]


def child(boards):
    cut = random.randrange(1, n)
    queens = parent(boards)[:cut] + parent(boards)[cut:]
    if random.random() < mutation:
        row = random.randrange(n)
        queens[row] = (queens[row] + random.randrange(1, n)) % n
    return queens


def search():
    boards = parents or [[random.randrange(n) for row in range(n)] for _ in range(population)]
    for step in range(limit + 1):
        boards.sort(key=attacks)
        if attacks(boards[0]) == 0:
            return boards[0]  # solved
        boards = [child(boards) for _ in boards]  # generation
    return None  # limit


print(search())
