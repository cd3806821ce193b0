use super::{Problem, Want, count, empty_board, sizes};

pub const PROBLEM: Problem = Problem {
    id: "baekjoon-9663",
    title: "Baekjoon 9663",
    want: Want::Count,
    function: None,
    sample: "8",
    inputs: || sizes([4, 5, 2, 3, 1, 6, 7, 8, 9, 10]),
    puzzles: |input| empty_board(input, 1..=14),
    expected: count,
    input_of: |_| None,
    signs: &["baekjoon", "acmicpc", "백준", "boj 9663", "boj9663"],
};
