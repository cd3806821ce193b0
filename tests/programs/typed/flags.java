class Solution {
    private boolean[] cols, sums, gaps;
    private int[] queens;

    public List<List<String>> solveNQueens(int n) {
        cols = new boolean[n];
        sums = new boolean[2 * n - 1];
        gaps = new boolean[2 * n - 1];
        queens = new int[n];
        var boards = new LinkedList<List<String>>();
        search(0, n, boards);
        return boards;
    }

    private void search(int row, final int n, List<List<String>> boards) {
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(col -> draw(col, n)).collect(Collectors.toList()));
            return;
        }
        for (int col = 0; col < n; col++) {
            int gap = row - col + n - 1;
            if (cols[col] || sums[row + col] || gaps[gap]) continue;
            queens[row] = col;
            mark(col, row + col, gap, true);
            search(row + 1, n, boards);
            mark(col, row + col, gap, false);
        }
    }

    void mark(int col, int sum, int gap, boolean isTaken) {
        cols[col] = isTaken;
        sums[sum] = gaps[gap] = isTaken;
    }

    static String draw(int col, int n) {
        char[] line = new char[n];
        Arrays.fill(line, '.');
        line[col] = 'Q';
        return String.valueOf(line);
    }
}
