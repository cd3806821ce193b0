#include <cstdlib>
#include <iostream>
#include <string>

const int n = 8;
int queens[n];

void show() {
    for (int col : queens) {
        std::string line(n, '.');
        line[col] = 'Q';
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

bool attacked(int row, int col) {
    for (int r = 0; r < row; r++) {
        int c = queens[r];
        if (c == col || std::abs(col - c) == row - r) return true;
    }
    return false;
}

void search(int row) {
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

int main() {
    search(0); // start
}
