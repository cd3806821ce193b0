class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<StringBuilder> grid = new ArrayList<>();
        for (int i = 0; i < n; i++) grid.add(new StringBuilder(".".repeat(n)));
        List<List<String>> all = new ArrayList<List<String>>();
        fill(grid, 0, all);
        return all;
    }

    void fill(List<StringBuilder> grid, int col, List<List<String>> all) {
        int n = grid.size();
        if (col >= n) {
            List<String> copy = new ArrayList<>();
            grid.forEach(line -> copy.add(line.toString()));
            all.add(copy);
            return;
        }
        rows:
        for (int row = 0; row < n; ++row) {
            for (int back = 1; back <= col; back++) {
                for (int slope : new int[] {-1, 0, 1}) {
                    int r = row + slope * back;
                    if (r >= 0 && r < n && grid.get(r).charAt(col - back) == 'Q') continue rows;
                }
            }
            grid.get(row).setCharAt(col, 'Q');
            fill(grid, col + 1, all);
            grid.get(row).setCharAt(col, '.');
        }
    }
}
