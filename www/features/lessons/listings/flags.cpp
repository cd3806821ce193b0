#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        vector<vector<string>> solutions;
        cols.assign(n, false);
        rising.assign(2 * n - 1, false);
        falling.assign(2 * n - 1, false);
        place(board, 0, solutions);
        return solutions;
    }

private:
    vector<bool> cols, rising, falling;

    void place(vector<string>& board, int row, vector<vector<string>>& solutions) {
        int n = board.size();
        if (row == n) {
            solutions.push_back(board); // save
            return;
        }
        for (int col = 0; col < n; col++) {
            int up = row + col, down = col - row + n - 1;
            if (!(cols[col] || rising[up] || falling[down])) {
                board[row][col] = 'Q'; // choose
                cols[col] = rising[up] = falling[down] = true;
                place(board, row + 1, solutions); // explore
                board[row][col] = '.'; // undo
                cols[col] = rising[up] = falling[down] = false;
            }
        }
    }
};
