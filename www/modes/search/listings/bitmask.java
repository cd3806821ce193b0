class Queens {
    static final int n = 8;
    static int[] queens = new int[n];
    static final int full = -1 >>> (32 - n); // Bit c is column c.

    static void show() {
        for (int col : queens) {
            System.out.println(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
        }
        System.out.println();
    }

    static void search(int row, int cols, int rising, int falling) {
        // given adds: for (; row < n && pinned(row) >= 0; row++) { rising >>>= 1; falling <<= 1; }
        if (row == n) {
            show(); // solution
            return;
        }
        int free = full & ~(cols | rising | falling);
        // given adds: for (int c = 0; c < n; c++) if (!isOpen(row, c)) free &= ~(1 << c);
        while (free != 0) {
            int bit = free & -free;
            free ^= bit;
            queens[row] = Integer.numberOfTrailingZeros(bit); // place
            search(row + 1, cols | bit, (rising | bit) >>> 1, (falling | bit) << 1);
            queens[row] = -1; // remove
        }
    }

    public static void main(String[] args) {
        search(0, 0, 0, 0); // start
    }
}
