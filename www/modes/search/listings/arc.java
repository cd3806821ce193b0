import java.util.*;

class Queens {
    static final int n = 8;
    static int[] queens = new int[n];

    // For each row without a queen, the columns that are left to it.
    static class Choices extends TreeMap<Integer, List<Integer>> {}

    static void show() {
        for (int col : queens) {
            System.out.println(".".repeat(col) + "Q" + ".".repeat(n - 1 - col));
        }
        System.out.println();
    }

    static boolean attacks(int row, int col, int r, int c) {
        return c == col || Math.abs(c - col) == Math.abs(r - row);
    }

    static Choices narrowed(Choices choices, int row, int col) {
        Choices left = new Choices();
        for (int r : choices.keySet()) {
            List<Integer> kept = new ArrayList<>(choices.get(r));
            kept.removeIf(c -> attacks(row, col, r, c));
            if (r != row) left.put(r, kept);
        }
        return left;
    }

    static boolean hasEmptyRow(Choices choices) {
        return choices.containsValue(List.of());
    }

    // This is AC-3.
    static void makeConsistent(Choices choices) {
        Queue<int[]> queue = new ArrayDeque<>();
        for (int a : choices.keySet())
            for (int b : choices.keySet())
                if (a != b) queue.add(new int[] {a, b});
        while (!queue.isEmpty() && !hasEmptyRow(choices)) {
            int[] pair = queue.remove();
            int a = pair[0], b = pair[1];
            List<Integer> kept = new ArrayList<>(choices.get(a));
            kept.removeIf(col -> choices.get(b).stream().allMatch(c -> attacks(a, col, b, c)));
            if (kept.equals(choices.get(a))) continue;
            choices.put(a, kept); // revise
            for (int r : choices.keySet())
                if (r != a && r != b) queue.add(new int[] {r, a});
        }
    }

    static void search(Choices choices) {
        if (choices.isEmpty()) {
            show(); // solution
            return;
        }
        int row = choices.firstKey();
        for (int col : choices.get(row)) {
            queens[row] = col; // place
            Choices left = narrowed(choices, row, col);
            makeConsistent(left);
            if (!hasEmptyRow(left)) {
                search(left);
            }
            queens[row] = -1; // remove
        }
    }

    public static void main(String[] args) {
        Choices initial = new Choices();
        for (int row = 0; row < n; row++) {
            // given adds: if (pinned(row) >= 0) continue;
            List<Integer> cols = new ArrayList<>();
            for (int col = 0; col < n; col++) cols.add(col);
            // given has: for (int col = 0; col < n; col++) if (isOpen(row, col)) cols.add(col);
            initial.put(row, cols);
        }
        makeConsistent(initial);
        if (!hasEmptyRow(initial)) {
            search(initial); // start
        }
    }
}
