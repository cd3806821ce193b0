void search(int n, int row, int *cols, char ****boards, int *count) {
    if (row == n) {
        char **board = malloc(n * sizeof(char *));
        for (int r = 0; r < n; r++) {
            board[r] = malloc(n + 1);
            memset(board[r], '.', n);
            board[r][cols[r]] = 'Q';
            board[r][n] = '\0';
        }
        *boards = realloc(*boards, (*count + 1) * sizeof(char **));
        (*boards)[(*count)++] = board;
        return;
    }
    for (int col = 0; col < n; col++) {
        bool isSafe = true;
        for (int r = 0; r < row; r++)
            if (cols[r] == col || abs(cols[r] - col) == row - r) isSafe = false;
        if (!isSafe) continue;
        cols[row] = col;
        search(n, row + 1, cols, boards, count);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    char ***boards = NULL;
    int cols[9];
    *returnSize = 0;
    search(n, 0, cols, &boards, returnSize);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int k = 0; k < *returnSize; k++) (*returnColumnSizes)[k] = n;
    return boards;
}
