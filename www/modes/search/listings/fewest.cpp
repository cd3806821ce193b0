#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

const int n = 8;
std::vector<int> queens(n, -1);
using Choices = std::map<int, std::set<int>>;

void show() {
    for (int col : queens) {
        std::string line(n, '.');
        line[col] = 'Q';
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

Choices narrowed(Choices choices, int row, int col) {
    choices.erase(row);
    for (auto& [r, cols] : choices) {
        int apart = std::abs(r - row);
        for (int c : {col - apart, col, col + apart}) cols.erase(c);
    }
    return choices;
}

void search(Choices choices) {
    if (choices.empty()) return show(); // solution
    int row = choices.begin()->first;
    for (auto& [r, cols] : choices)
        if (cols.size() < choices[row].size()) row = r;
    for (int col : choices[row]) {
        queens[row] = col; // place
        search(narrowed(choices, row, col));
        queens[row] = -1; // remove
    }
}

int main() {
    Choices choices;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) choices[row].insert(col);
    search(choices); // start
}
