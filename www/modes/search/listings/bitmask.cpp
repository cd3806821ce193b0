#include <bitset>
#include <cstdlib>
#include <iostream>
#include <string>

const int n = 8;
int queens[n];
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
    // given adds: for (; row < n && pinned(row) >= 0; row++) { rising >>= 1; falling <<= 1; }
    if (row == n) {
        show(); // solution
        return;
    }
    unsigned free = full & ~(cols | rising | falling);
    // given adds: for (int c = 0; c < n; c++) if (!isOpen(row, c)) free &= ~(1u << c);
    while (free) {
        unsigned bit = free & -free;
        free ^= bit;
        queens[row] = std::bitset<32>(bit - 1).count(); // place
        search(row + 1, cols | bit, (rising | bit) >> 1, (falling | bit) << 1);
        queens[row] = -1; // remove
    }
}

int main() {
    search(0, 0, 0, 0); // start
}
