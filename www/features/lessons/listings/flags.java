import java.util.*;

class Solution {
    private boolean[] cols, rising, falling;

    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] cells : board) Arrays.fill(cells, '.');
        List<List<String>> solutions = new ArrayList<>();
        cols = new boolean[n];
        rising = new boolean[2 * n - 1];
        falling = new boolean[2 * n - 1];
        place(board, 0, solutions);
        return solutions;
    }

    private void place(char[][] board, int row, List<List<String>> solutions) {
        if (row == board.length) {
            List<String> copy = new ArrayList<>();
            for (char[] cells : board) copy.add(new String(cells));
            solutions.add(copy); // save
            return;
        }
        for (int col = 0; col < board.length; col++) {
            int up = row + col, down = col - row + board.length - 1;
            if (!(cols[col] || rising[up] || falling[down])) {
                board[row][col] = 'Q'; // choose
                cols[col] = rising[up] = falling[down] = true;
                place(board, row + 1, solutions); // explore
                board[row][col] = '.'; // undo
                cols[col] = rising[up] = falling[down] = false;
            }
        }
    }
}
