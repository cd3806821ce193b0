#include <bits/stdc++.h>
#define int long long
#define each(item, items) for (const auto &item : items)
using namespace std;

template <class Queens> bool isSafe(const Queens &queens, int row, int col) {
    for (auto [r, c] : queens)
        if (c == col || r + c == row + col || r - c == row - col) return false;
    return true;
}

void search(deque<pair<int, int>> &queens, int n) {
    int row = queens.size();
    if (row == n) {
        each(queen, queens) cout << string(queen.second, '.') << 'Q' << string(n - queen.second - 1, '.') << '\n';
        cout << '\n';
    }
    for (int col = 0; row < n && col < n; col++) {
        if (!isSafe(queens, row, col)) continue;
        queens.push_back({row, col});
        search(queens, n);
        queens.pop_back();
    }
}

signed main() {
    int n;
    deque<pair<int, int>> queens;
    while (cin >> n) search(queens, n);
}
