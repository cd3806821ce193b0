class Queens {
    static final int n = 8;
    static int[] queens = new int[n];
    static boolean[] taken = new boolean[5 * n - 2];

    static void show() {
        for (int col : queens) {
            System.out.println(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
        }
        System.out.println();
    }

    static void search(int row) {
        // given adds: while (row < n && pinned(row) >= 0) row++;
        if (row == n) {
            show(); // solution
            return;
        }
        for (int col = 0; col < n; col++) {
            int up = n + (row + col);
            int down = 3 * n - 1 + (n - 1 - row + col);
            if (taken[col] || taken[up] || taken[down]) continue; // reject
            queens[row] = col;
            taken[col] = taken[up] = taken[down] = true; // place
            search(row + 1);
            taken[col] = taken[up] = taken[down] = false; // remove
        }
    }

    public static void main(String[] args) {
        search(0); // start
    }
}
