class Queens {
    static final int n = 8;
    static int[] queens = new int[n];

    static void show() {
        for (int col : queens) {
            System.out.println(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
        }
        System.out.println();
    }

    static boolean attacked(int row, int col) {
        for (int r = 0; r < row; r++) {
            int c = queens[r];
            if (c == col || Math.abs(col - c) == row - r) return true;
        }
        return false;
    }

    static void search(int row) {
        // given adds: while (row < n && pinned(row) >= 0) row++;
        if (row == n) {
            show(); // solution
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(row, col)) continue; // reject
            queens[row] = col; // place
            search(row + 1);
            queens[row] = -1; // remove
        }
    }

    public static void main(String[] args) {
        search(0); // start
    }
}
