#include <bitset>
#include <iostream>
#include <string>
#include <vector>

const int n = 8;
std::vector<int> queens;
const unsigned full = ~0u >> (32 - n); // Bit c is column c.

void show() {
    for (int col : queens) {
        std::string line(n, '.');
        line[col] = 'Q';
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

void search(int row, unsigned cols, unsigned rising, unsigned falling) {
    if (row == n) return show(); // solution
    unsigned free = full & ~(cols | rising | falling);
    while (free) {
        unsigned bit = free & -free;
        free ^= bit;
        queens.push_back(std::bitset<32>(bit - 1).count()); // place
        search(row + 1, cols | bit,
               (rising | bit) >> 1, (falling | bit) << 1);
        queens.pop_back(); // remove
    }
}

int main() {
    search(0, 0, 0, 0); // start
}
