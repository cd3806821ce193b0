import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static long full;

    static long count(long cols, long left, long right) {
        if (cols == full) return 1;
        long total = 0;
        long open = full & ~(cols | left | right);
        while (open != 0) {
            long bit = Long.lowestOneBit(open);
            open ^= bit;
            total += count(cols | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        full = (1L << n) - 1;
        System.out.printf("%d%n", count(0, 0, 0));
    }
}
