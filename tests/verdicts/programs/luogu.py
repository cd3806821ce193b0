n = int(input())
place = [0] * 100
taken = [[0] * 100 for _ in range(3)]
found = 0

def dfs(i):
    global found
    if i > n:
        found += 1
        if found <= 3:
            print(*place[1 : n + 1])
        return
    for j in range(1, n + 1):
        if not (taken[0][j] or taken[1][i + j] or taken[2][i - j + n]):
            place[i] = j
            taken[0][j] = taken[1][i + j] = taken[2][i - j + n] = 1
            dfs(i + 1)
            taken[0][j] = taken[1][i + j] = taken[2][i - j + n] = 0

dfs(1)
print(found)
