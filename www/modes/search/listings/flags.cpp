#include <iostream>
#include <string>
#include <vector>

const int n = 8;
std::vector<int> queens;
bool cols[n], rising[2 * n - 1], falling[2 * n - 1];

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
        int up = row + col;
        int down = n - 1 - row + col;
        if (cols[col] || rising[up] || falling[down]) continue; // reject
        queens.push_back(col);
        cols[col] = rising[up] = falling[down] = true; // place
        search(row + 1);
        cols[col] = rising[up] = falling[down] = false; // remove
        queens.pop_back();
    }
}

int main() {
    search(0); // start
}
