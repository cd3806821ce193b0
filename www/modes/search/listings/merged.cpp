#include <cstdlib>
#include <iostream>
#include <string>

const int n = 8;
int queens[n];
bool taken[5 * n - 2];

void show() {
    for (int col : queens) {
        std::string line(n, '.');
        line[col] = 'Q';
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

void search(int row) {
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

int main() {
    search(0); // start
}
