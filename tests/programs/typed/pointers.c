#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int size;
    char **cells;
} Board;

static int attacked(const Board *board, int row, int col) {
    for (int r = 0; r < row; r++) {
        int reach = row - r;
        if (board->cells[r][col] == 'Q') return 1;
        if (col - reach >= 0 && board->cells[r][col - reach] == 'Q') return 1;
        if (col + reach < board->size && board->cells[r][col + reach] == 'Q') return 1;
    }
    return 0;
}

static void search(Board *board, int row) {
    if (row == board->size) {
        for (int r = 0; r < row; r++) puts(board->cells[r]);
        puts("");
        return;
    }
    for (int col = 0; col < board->size; col++) {
        if (attacked(board, row, col)) continue;
        board->cells[row][col] = 'Q';
        search(board, row + 1);
        board->cells[row][col] = '.';
    }
}

int main(void) {
    Board board;
    scanf("%d", &board.size);
    board.cells = malloc(board.size * sizeof *board.cells);
    for (int r = 0; r < board.size; r++) {
        board.cells[r] = calloc(board.size + 1, 1);
        for (int c = 0; c < board.size; c++) *(board.cells[r] + c) = '.';
    }
    search(&board, 0);
    for (int r = 0; r < board.size; r++) free(board.cells[r]);
    free(board.cells);
}
