#include <cstdlib>
#include <iostream>
#include <string>

const int n = 8;
int queens[n];
bool cols[n];
bool rising[2 * n - 1];
bool falling[2 * n - 1];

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
        int up = row + col;
        int down = n - 1 - row + col;
        if (cols[col] || rising[up] || falling[down]) continue; // reject
        queens[row] = col;
        cols[col] = rising[up] = falling[down] = true; // place
        search(row + 1);
        cols[col] = rising[up] = falling[down] = false; // remove
    }
}

int main() {
    search(0); // start
}
