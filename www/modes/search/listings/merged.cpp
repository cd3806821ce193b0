#include <iostream>
#include <string>
#include <vector>

const int n = 8;
std::vector<int> queens;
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
    if (row == n) return show(); // solution
    for (int col = 0; col < n; col++) {
        int up = n + (row + col);
        int down = 3 * n - 1 + (n - 1 - row + col);
        if (taken[col] || taken[up] || taken[down]) continue; // reject
        queens.push_back(col);
        taken[col] = taken[up] = taken[down] = true; // place
        search(row + 1);
        taken[col] = taken[up] = taken[down] = false; // remove
        queens.pop_back();
    }
}

int main() {
    search(0); // start
}
