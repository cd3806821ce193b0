use super::{Problem, Want, empty_board, sizes, solutions};
use nqueens_core::board::Puzzle;
use nqueens_core::writing::leetcode_row;

pub const PROBLEM: Problem = Problem {
    id: "leetcode-51",
    title: "LeetCode 51",
    want: Want::All,
    function: Some("solveNQueens"),
    sample: "4",
    inputs: || sizes([4, 5, 2, 3, 1, 6, 7, 8, 9]),
    puzzles: |input| empty_board(input, 1..=14),
    expected,
    input_of: |_| None,
    signs: &["solvenqueens(self"],
};

/// The expected output is only displayed, so it is truncated after this many boards.
const MAX_SHOWN: usize = 100;

fn expected(puzzles: &[Puzzle]) -> String {
    let row = |&col: &u8| format!("\"{}\"", leetcode_row(puzzles[0].size(), 1 << col));
    let board = |columns: Vec<u8>| {
        let rows: Vec<String> = columns.iter().map(row).collect();
        format!("[{}]", rows.join(","))
    };
    let boards: Vec<String> = solutions(&puzzles[0]).take(MAX_SHOWN).map(board).collect();
    let more = if boards.len() == MAX_SHOWN {
        ",…"
    } else {
        ""
    };
    format!("[{}{more}]", boards.join(",\n "))
}
