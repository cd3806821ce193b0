def is_safe(board, row, col):
    for j in range(col):
        for i in range(len(board)):
            if board[i][j] == 1 and (i == row or abs(i - row) == col - j):
                return False
    return True


def place_from(board, col):
    if col == len(board):
        return True
    for row in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = 1
            if place_from(board, col + 1):
                return True
            board[row][col] = 0
    return False


if __name__ == "__main__":
    size = int(input("Board size: "))
    board = [[0] * size for _ in range(size)]
    if place_from(board, 0):
        for line in board:
            print(line)
    else:
        print("No solution exists")
