import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.lang.Math.abs;

/** Prints the things that JavaScript would do differently. */
public class Main {
    static int early = Main.late + 1, late = 5;
    static final String NAME = "qu" + "een";
    static { early *= 2; }

    static class Lazy {
        static int value = say("initialized");
    }

    class Inner {
        int twice() { return 2 * field; }
    }

    static class Point implements Comparable<Point> {
        int x, y;
        Point(int x) { this(x, -x); }
        Point(int x, int y) { this.x = x; this.y = y; }
        public int compareTo(Point other) { return Integer.compare(y, other.y); }
        @Override public boolean equals(Object other) { return other instanceof Point && ((Point) other).x == x; }
        @Override public int hashCode() { return Objects.hash(x, y); }
        @Override public String toString() { return "(" + x + ", " + y + ")"; }
    }

    static class Pair<A, B> {
        A first; B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
    }

    int field = 21;

    static int say(Object text) { System.out.println(text); return 1; }
    static String which(int a) { return "int"; }
    static String which(long a) { return "long"; }
    static String which(Object a) { return "Object"; }
    static String which(char... a) { return "chars" + a.length; }

    static void attempt(Runnable action) {
        try {
            action.run();
            say("no exception");
        } catch (IndexOutOfBoundsException | ArithmeticException e) {
            say("range or division");
        } catch (NullPointerException e) {
            say("null");
        } catch (RuntimeException e) {
            say(e.toString().split(":")[0]);
        } finally {
            say("finally");
        }
    }

    static void numbers() {
        int big = Integer.MAX_VALUE;
        say(big + 1); say(big * big); say(-7 / 2); say(-7 % 3); say(-4 % 2); say(abs(Integer.MIN_VALUE));
        say(1 << 35); say(1L << 35); say(-8 >> 1); say(-8 >>> 28); say(-8L >>> 60); say(~5); say(0xFFFFFFFF + 010 + 0b11);
        say((long) big * big * big); say((int) 3e10); say((int) -2.9); say((byte) 200); say((short) 70000); say((long) 1e30);
        say(7 / 2.0); say(1e7); say(1e-4); say(100.0); say(0.1f + 0.2f); say(0.1 + 0.2); say(1 / 0.0); say((float) 1 / 3);
        say(Math.round(-2.5)); say(Math.floorMod(-7, 3)); say(Math.pow(2, 10)); say(Math.max(1, 2L)); say(Math.min(1, 2.5));
        say(Integer.bitCount(-1) + " " + Integer.toBinaryString(-6) + " " + Long.numberOfTrailingZeros(0) + Integer.highestOneBit(100));
        byte small = 120; small += 10; int i = 5; i *= 1.5; i /= 2; i = i++ + ++i;
        int[] cells = {1, 2, 3}; int at = 0; cells[at++] += cells[at++]; cells[at] <<= 2;
        say(small + " " + i + Arrays.toString(cells) + at);
        char letter = 'a'; letter += 2; letter++;
        say(letter); say(letter + 1); say((char) (letter + 1)); say("" + letter + 1); say(letter + 1 + ""); say(true ? letter : 0);
        say(which('a') + which(1L) + which("s") + which() + which(1.5) + which(Integer.valueOf(1)));
        Random random = new Random(42);
        say(random.nextInt(10) + " " + random.nextInt(16) + " " + random.nextDouble() + random.nextBoolean());
    }

    static void identity() {
        Integer a = 127, b = 127, c = 128, d = 128; Long e = 127L;
        say((a == b) + " " + (c == d) + " " + c.equals(d) + " " + a.equals(e) + " " + (c == 128));
        String q = "Q", built = new String("Q"), part = "QQ".substring(1);
        say((q == "Q") + " " + (q == built) + " " + (q == part) + " " + (q + "" == q) + (NAME == "queen") + (q.trim() == q));
        say(List.of(1, 2).equals(Arrays.asList(1, 2)) + " " + new int[0].equals(new int[0]) + new StringBuilder("a").equals(new StringBuilder("a")));
    }

    static void texts() {
        String none = null; char[] letters = {'a', 'b'};
        say(none + 1 + 'c' + 1.0f + null); System.out.println(letters); say(String.valueOf(letters) + letters.length);
        System.out.printf("%5d|%-5d|%05d|%,d|%+d|%.2f|%8.3f|%s|%c|%b|%3s|%%%n", 42, 42, -42, 1234567, 1, 1.005, Math.PI, List.of(1), 'x', true, "ab");
        say(Arrays.toString("a,b,,".split(",")) + Arrays.toString(" a  b".split("\\s+")) + Arrays.toString("ab".split("")));
        say("hello".hashCode() + " " + "apple".compareTo("apricot") + "a.b".replace(".", "$") + "banana".indexOf('n', 3) + String.join("-", "a", "b") + String.join("", List.of("c", "d")));
        StringBuilder text = new StringBuilder(4).append(1).append('a').append(2.0).append(letters).insert(0, true);
        text.deleteCharAt(1).reverse().setLength(6);
        say(text.replace(1, 3, "xyz") + "\t\u0041\101\\");
    }

    static void collections() {
        List<Integer> list = new ArrayList<>(List.of(5, 0, 1, 7));
        list.remove(1); list.remove(Integer.valueOf(1)); list.add(1, 9); list.sort((x, y) -> y - x);
        say(list + " " + list.indexOf(5) + list.contains(5L));
        Set<Integer> numbers = new HashSet<>();
        for (int k = -20; k < 200; k += 13) numbers.add(k * k * k);
        say(numbers); say(new HashSet<>(numbers)); say(new TreeSet<>(numbers));
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "the queen and the rook and the king q Q a aa".split(" ")) counts.merge(word, 1, Integer::sum);
        say(counts); say(new HashMap<>(counts).keySet()); say(new TreeMap<>(counts).values());
        for (Map.Entry<String, Integer> entry : counts.entrySet()) if (entry.getValue() > 1) say(entry.getKey());
        Set<Point> points = new HashSet<>(Arrays.asList(new Point(3), new Point(1), new Point(3), new Point(17)));
        List<Point> sorted = new ArrayList<>(points); Collections.sort(sorted);
        say(points + "" + sorted);
        Deque<Character> deque = new ArrayDeque<>(); Stack<Character> stack = new Stack<>();
        for (char each : "abc".toCharArray()) { deque.push(each); stack.push(each); }
        say(deque + "" + stack + deque.peek() + stack.peek() + deque.pollLast() + stack.pop());
        int[][] grid = new int[2][3], shallow = grid.clone(); shallow[0][1] = 4; String[][] jagged = new String[2][];
        say(Arrays.deepToString(grid) + Arrays.toString(jagged) + Arrays.toString(Arrays.copyOf(new boolean[] {true}, 2)));
        Pair<String, List<Integer>> pair = new Pair<>("k", list);
        say(pair.first.length() + pair.second.get(0));
        Function<Integer, int[]> make = size -> new int[size];
        say(make.apply(3).length + IntStream.rangeClosed(1, 4).filter(k -> k % 2 == 0).map(k -> k * k).sum());
        say(Stream.of("a".toCharArray(), "bc".toCharArray()).map(String::new).collect(Collectors.joining("+")));
        attempt(() -> { for (Integer item : list) list.add(item); });
        attempt(() -> { for (Integer item : list) if (item == 5) list.remove(item); });
        attempt(() -> Arrays.asList(1).add(2));
        attempt(() -> say(grid[0][3]));
        attempt(() -> say(1 / grid[0][0]));
        attempt(() -> { int missing = counts.get("pawn"); });
        attempt(() -> say(jagged[0].length));
        attempt(() -> say(Integer.parseInt("4 ")));
        attempt(() -> new Stack<Integer>().pop());
        attempt(() -> say("abc".substring(2, 1)));
    }

    public static void main(String[] args) throws Exception {
        say(early); say("before"); say(Lazy.value);
        numbers(); identity(); texts(); collections();
        for (int k = 0; k < 4; k++) {
            switch (k) { case 0: say("zero"); case 1: say("one"); break; case 2: continue; default: say("many"); }
            say(switch ("k" + k) { case "k0", "k1" -> 'a'; default -> { yield 'b'; } });
        }
        say(new Main().inner());
        BufferedWriter lost = new BufferedWriter(new OutputStreamWriter(System.out));
        lost.write("never flushed");
        PrintWriter out = new PrintWriter(System.out);
        out.println("flushed");
        out.flush();
    }

    int inner() { return new Inner().twice(); }
}
