// The starter programs for C and C++. Each buggy one is a correct program with a single change.

import type { Debugger } from '../api.js';

type Starters = Debugger['starters']['c'];

const CPP = `class Solution {
    vector<vector<string>> boards;
    vector<string> board;
    vector<bool> cols, rising, falling;

    void place(int row, int n) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            int up = row + col, down = row - col + n - 1;
            if (cols[col] || rising[up] || falling[down]) continue;
            board[row][col] = 'Q';
            cols[col] = rising[up] = falling[down] = true;
            place(row + 1, n);
            board[row][col] = '.';
            cols[col] = rising[up] = falling[down] = false;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        cols.assign(n, false);
        rising.assign(2 * n - 1, false);
        falling.assign(2 * n - 1, false);
        place(0, n);
        return boards;
    }
};
`;

export const CPP_STARTERS: Starters = {
  skeleton: `class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        // Return every board as a list of rows, such as ".Q..".
        return {};
    }
};
`,
  right: CPP,
  first: CPP.replace('rising[up] = falling[down] = false', 'falling[down] = false'),
  second: CPP.replace('row - col + n - 1', 'row - col'),
  third: CPP.replace("[col] = '.'", "[col] == '.'"),
};

const C = `#include <stdio.h>
#include <stdlib.h>

int isSafe(int queens[], int row, int col) {
    for (int r = 0; r < row; r++) {
        int gap = abs(queens[r] - col);
        if (gap == 0 || gap == row - r) return 0;
    }
    return 1;
}

void print(int queens[], int n) {
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++)
            putchar(queens[row] == col ? 'Q' : '.');
        putchar('\\n');
    }
    putchar('\\n');
}

void place(int queens[], int row, int n) {
    if (row == n) {
        print(queens, n);
        return;
    }
    for (int col = 0; col < n; col++) {
        if (isSafe(queens, row, col)) {
            queens[row] = col;
            place(queens, row + 1, n);
        }
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    int queens[n];
    place(queens, 0, n);
    return 0;
}
`;

export const C_STARTERS: Starters = {
  skeleton: `char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    // Return every board as an array of rows, such as ".Q..".
    *returnSize = 0;
    return NULL;
}
`,
  right: C,
  first: C.replace('abs(queens[r] - col)', 'queens[r] - col'),
  second: C.replace('r < row', 'r <= row'),
  third: C.replace('0; col < n; col++) {', '1; col < n; col++) {'),
};
