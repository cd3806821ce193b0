class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        unordered_set<int> cols, sums;
        set<int> gaps;
        function<void(int)> search = [&](int row) {
            if (row == n) {
                boards.emplace_back(board);
                return;
            }
            for (int col = 0; col < n; col++) {
                if (cols.count(col) || sums.count(row + col) || gaps.count(row - col)) continue;
                board[row][col] = 'Q';
                cols.insert(col);
                sums.insert(row + col);
                gaps.insert(row - col);
                search(row + 1);
                gaps.erase(row - col);
                sums.erase(row + col);
                cols.erase(col);
                board[row][col] = '.';
            }
        };
        search(0);
        return boards;
    }
};
