#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>

const int n = 8;
int queens[n];
using Choices = std::map<int, std::set<int>>;

void show() {
    for (int col : queens) {
        std::string line(n, '.');
        line[col] = 'Q';
        std::cout << line << '\n';
    }
    std::cout << '\n';
}

bool attacks(int row, int col, int r, int c) {
    return c == col || std::abs(c - col) == std::abs(r - row);
}

Choices narrowed(Choices choices, int row, int col) {
    Choices left;
    for (auto& [r, cols] : choices) {
        if (r == row) continue;
        left[r] = {};
        for (int c : cols)
            if (!attacks(row, col, r, c)) left[r].insert(c);
    }
    return left;
}

bool hasEmptyRow(const Choices& choices) {
    for (auto& [r, cols] : choices)
        if (cols.empty()) return true;
    return false;
}

// This is AC-3.
void makeConsistent(Choices& choices) {
    std::queue<std::pair<int, int>> queue;
    for (auto& a : choices)
        for (auto& b : choices)
            if (a.first != b.first) queue.push({a.first, b.first});
    for (; !queue.empty() && !hasEmptyRow(choices); queue.pop()) {
        auto [a, b] = queue.front();
        std::set<int> kept;
        for (int col : choices[a])
            for (int c : choices[b])
                if (!attacks(a, col, b, c)) kept.insert(col);
        if (kept == choices[a]) continue;
        choices[a] = kept; // revise
        for (auto& [r, cols] : choices)
            if (r != a && r != b) queue.push({r, a});
    }
}

void search(Choices choices) {
    if (choices.empty()) {
        show(); // solution
        return;
    }
    int row = choices.begin()->first;
    for (int col : choices[row]) {
        queens[row] = col; // place
        Choices left = narrowed(choices, row, col);
        makeConsistent(left);
        if (!hasEmptyRow(left)) {
            search(left);
        }
        queens[row] = -1; // remove
    }
}

int main() {
    Choices initial;
    for (int row = 0; row < n; row++) {
        // given adds: if (pinned(row) >= 0) continue;
        auto& cols = initial[row];
        for (int col = 0; col < n; col++) cols.insert(col);
        // given has: for (int col = 0; col < n; col++) if (isOpen(row, col)) cols.insert(col);
    }
    makeConsistent(initial);
    if (!hasEmptyRow(initial)) {
        search(initial); // start
    }
}
