use super::{Problem, Want, count, empty_board, sizes};

pub const PROBLEM: Problem = Problem {
    id: "leetcode-52",
    title: "LeetCode 52",
    want: Want::Count,
    function: Some("totalNQueens"),
    sample: "4",
    inputs: || sizes([4, 5, 2, 3, 1, 6, 7, 8, 9]),
    puzzles: |input| empty_board(input, 1..=14),
    expected: count,
    input_of: |_| None,
    signs: &["totalnqueens("],
};
