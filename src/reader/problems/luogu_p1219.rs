use super::{Problem, Want, count, empty_board, numbers_from_one, sizes, solutions};
use nqueens_core::board::Puzzle;

pub const PROBLEM: Problem = Problem {
    id: "luogu-p1219",
    title: "Luogu P1219",
    want: Want::Count,
    function: None,
    sample: "6",
    inputs: || sizes(6..=10),
    puzzles: |input| empty_board(input, 6..=13),
    expected,
    input_of,
    signs: &["p1219", "luogu", "洛谷"],
};

const LISTED: usize = 3;

fn expected(puzzles: &[Puzzle]) -> String {
    let first = solutions(&puzzles[0]).take(LISTED);
    let lines: String = first.map(|each| numbers_from_one(&each) + "\n").collect();
    lines + &count(puzzles)
}

/// Infers n from an output that has three lines of n numbers followed by a single number.
fn input_of(output: &str) -> Option<String> {
    let width = |line: &str| {
        let mut numbers = line.split_whitespace();
        numbers.try_fold(0, |count, word| {
            word.parse::<u64>().ok().and(Some(count + 1))
        })
    };
    let lines = output.trim().lines().take(LISTED + 2);
    match lines.map(width).collect::<Option<Vec<usize>>>()?[..] {
        [n @ 6..=13, second, third, 1] if second == n && third == n => Some(n.to_string()),
        _ => None,
    }
}
