#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        vector<vector<string>> solutions;
        place(board, 0, solutions);
        return solutions;
    }

private:
    bool safe(const vector<string>& board, int row, int col) {
        int n = board.size();
        for (int r = 0; r < row; r++) {
            int d = row - r;
            for (int c = col - d; c <= col + d; c += d) {
                if (c >= 0 && c < n && board[r][c] == 'Q') return false;
            }
        }
        return true;
    }

    void place(vector<string>& board, int row, vector<vector<string>>& solutions) {
        int n = board.size();
        if (row == n) {
            solutions.push_back(board); // save
            return;
        }
        for (int col = 0; col < n; col++) {
            if (safe(board, row, col)) {
                board[row][col] = 'Q'; // choose
                place(board, row + 1, solutions); // explore
                board[row][col] = '.'; // undo
            }
        }
    }
};
