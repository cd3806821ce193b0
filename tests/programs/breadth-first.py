from collections import deque


def solve(n):
    waiting, done = deque([[]]), []
    while waiting:
        part = waiting.popleft()
        if len(part) == n:
            done.append(part)
            continue
        for col in range(n):
            if all(c != col and abs(c - col) != len(part) - r for r, c in enumerate(part)):
                waiting.append(part + [col])
    return done
