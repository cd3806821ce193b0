def count_queens(n):
    count, files, diagonals, others = 0, set(), set(), set()
    path = []

    def step(rank):
        nonlocal count
        if rank == n:
            count += 1
            return
        for file in range(n):
            if file in files or rank - file in diagonals or rank + file in others:
                continue
            path.append(file)
            files.add(file); diagonals.add(rank - file); others.add(rank + file)
            step(rank + 1)
            files.remove(file); diagonals.remove(rank - file); others.remove(rank + file)
            path.pop()

    step(0)
    return count


print("Solutions:", count_queens(8))
