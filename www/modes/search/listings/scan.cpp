#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

const int n = 8;
std::vector<int> queens;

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
    if (row == n) return show(); // solution
    for (int col = 0; col < n; col++) {
        if (attacked(row, col)) continue; // reject
        queens.push_back(col); // place
        search(row + 1);
        queens.pop_back(); // remove
    }
}

int main() {
    search(0); // start
}
