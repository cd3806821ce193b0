import java.util.*;

public class Main {
    static Map<Integer, Integer> columnOf = new HashMap<>();
    static Set<String> lines = new HashSet<>();
    static int found;

    static void search(int row, int n) {
        if (row == n) {
            found++;
            return;
        }
        int col = 0;
        do {
            List<String> own = List.of("c" + col, "s" + (row + col), "d" + (row - col));
            if (own.stream().noneMatch(lines::contains)) {
                lines.addAll(own);
                columnOf.put(row, col);
                search(row + 1, n);
                columnOf.remove(row);
                lines.removeAll(own);
            }
        } while (++col < n);
    }

    public static void main(String[] args) {
        int n;
        n = new Scanner(System.in).nextInt();
        search(0, n);
        System.out.println(found);
    }
}
