class Queens {
    static final int n = 8;
    static int[] queens = new int[n];
    static boolean[] cols = new boolean[n];
    static boolean[] rising = new boolean[2 * n - 1];
    static boolean[] falling = new boolean[2 * n - 1];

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
            int up = row + col;
            int down = n - 1 - row + col;
            if (cols[col] || rising[up] || falling[down]) continue; // reject
            queens[row] = col;
            cols[col] = rising[up] = falling[down] = true; // place
            search(row + 1);
            cols[col] = rising[up] = falling[down] = false; // remove
        }
    }

    public static void main(String[] args) {
        search(0); // start
    }
}
