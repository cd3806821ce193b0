// The starter programs for Java. Each buggy one is a correct program with a single change.

import type { Debugger } from '../api.js';

const JAVA = `class Solution {
    List<List<String>> boards = new ArrayList<>();
    List<String> rows = new ArrayList<>();
    Set<Integer> cols = new HashSet<>();
    Set<Integer> rising = new HashSet<>();
    Set<Integer> falling = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        place(0, n);
        return boards;
    }

    void place(int row, int n) {
        if (row == n) {
            boards.add(new ArrayList<>(rows));
            return;
        }
        for (int col = 0; col < n; col++) {
            int up = row + col, down = row - col;
            if (cols.contains(col) || rising.contains(up) || falling.contains(down)) continue;
            rows.add(".".repeat(col) + "Q" + ".".repeat(n - col - 1));
            cols.add(col);
            rising.add(up);
            falling.add(down);
            place(row + 1, n);
            rows.remove(rows.size() - 1);
            cols.remove(col);
            rising.remove(up);
            falling.remove(down);
        }
    }
}
`;

export const JAVA_STARTERS: Debugger['starters']['java'] = {
  skeleton: `class Solution {
    public List<List<String>> solveNQueens(int n) {
        // Return every board as a list of rows, such as ".Q..".
        return new ArrayList<>();
    }
}
`,
  right: JAVA,
  first: JAVA.replace('new ArrayList<>(rows)', 'rows'),
  second: JAVA.replace(/ *rising\.remove.*\n/, ''),
  third: JAVA.replace('row - col;', 'Math.abs(row - col);'),
};
