#include <iostream>
using namespace std;

int count = 0;
int y1;

class Puzzle {
    int n;
    int **grid;

    bool isSafe(int row, int col) const {
        for (int r = 0; r < row; r++)
            for (int c = 0; c < n; c++)
                if (grid[r][c] && (c == col || abs(c - col) == row - r)) return false;
        return true;
    }

public:
    explicit Puzzle(int size) : n(size) {
        grid = new int*[n];
        for (int r = 0; r < n; r++) grid[r] = new int[n]();
    }

    void search(int row);
};

void Puzzle::search(int row) {
    if (row == n) count++;
    else for (int col = 0; col < n; col++) {
        if (!isSafe(row, col)) continue;
        grid[row][col] = 1;
        search(row + 1);
        grid[row][col] = 0;
    }
}

main() {
    int n;
    cin >> n;
    int unused[n][n] = {0};
    Puzzle(n).search(unused[0][0]);
    cout << count << endl;
}
