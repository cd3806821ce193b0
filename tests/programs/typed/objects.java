import java.util.*;

public class Main {
    static class Queen {
        final int row, col;

        Queen(int row, int col) {
            this.row = row;
            this.col = col;
        }

        boolean attacks(Queen other) {
            return col == other.col || Math.abs(col - other.col) == Math.abs(row - other.row);
        }
    }

    private final Stack<Queen> placed = new Stack<>();
    private final int size;

    Main(int size) {
        this.size = size;
    }

    boolean isSafe(Queen queen) {
        for (Queen other : placed) {
            if (other.attacks(queen)) return false;
        }
        return true;
    }

    void print() {
        for (Queen queen : placed) {
            String line = "";
            for (int col = 0; col < size; col++) line += col == queen.col ? 'Q' : '.';
            System.out.println(line);
        }
        System.out.println();
    }

    void search() {
        if (placed.size() == size) print();
        else for (int col = 0; col < size; col++) {
            Queen queen = new Queen(placed.size(), col);
            if (!isSafe(queen)) continue;
            placed.push(queen);
            search();
            placed.pop();
        }
    }

    public static void main(String[] args) {
        try (Scanner in = new Scanner(System.in)) {
            new Main(in.nextInt()).search();
        }
    }
}
