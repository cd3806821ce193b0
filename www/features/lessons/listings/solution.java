import java.util.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] cells : board) Arrays.fill(cells, '.');
        List<List<String>> solutions = new ArrayList<>();
        place(board, 0, solutions);
        return solutions;
    }

    private boolean safe(char[][] board, int row, int col) {
        for (int r = 0; r < row; r++) {
            int d = row - r;
            for (int c = col - d; c <= col + d; c += d) {
                if (c >= 0 && c < board.length && board[r][c] == 'Q') return false;
            }
        }
        return true;
    }

    private void place(char[][] board, int row, List<List<String>> solutions) {
        if (row == board.length) {
            List<String> copy = new ArrayList<>();
            for (char[] cells : board) copy.add(new String(cells));
            solutions.add(copy); // save
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (safe(board, row, col)) {
                board[row][col] = 'Q'; // choose
                place(board, row + 1, solutions); // explore
                board[row][col] = '.'; // undo
            }
        }
    }
}
