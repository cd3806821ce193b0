//! The problems of online judges. With one of these, nothing about the task is guessed.

/// Declares each module, and lists its `PROBLEM`.
macro_rules! problems {
    ($($name:ident,)*) => {
        $(mod $name;)*
        pub const PROBLEMS: &[&Problem] = &[$(&$name::PROBLEM),*];
    };
}

problems![
    leetcode_51,
    leetcode_52,
    cses_1624,
    uva_750,
    luogu_p1219,
    baekjoon_9663,
];

use super::task::Want;
use crate::board::{Puzzle, Size};
use crate::solve::next_batch;
use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub want: Want,
    /// The function that the judge calls. Without one, it runs the program and compares its output.
    pub function: Option<&'static str>,
    /// The judge's sample input, which also shows the format.
    pub sample: &'static str,
    /// The inputs on which a program is tested.
    pub inputs: fn() -> Vec<String>,
    /// The puzzles that an input sets, or `None` if it is not in the problem's format.
    pub puzzles: fn(&str) -> Option<Vec<Puzzle>>,
    pub expected: fn(&[Puzzle]) -> String,
    /// The input that an output was made for, where the output shows it.
    pub input_of: fn(&str) -> Option<String>,
    /// Text, in lower case, that gives away a program or an output for this problem.
    pub signs: &'static [&'static str],
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Problem {
    pub fn by_id(id: &str) -> Option<&'static Self> {
        PROBLEMS.iter().copied().find(|problem| problem.id == id)
    }

    /// The problem that a program or an output is obviously for.
    pub fn suggested_by(text: &str) -> Option<&'static Self> {
        let lower = text.to_ascii_lowercase();
        PROBLEMS.iter().copied().find(|problem| {
            problem.signs.iter().any(|sign| lower.contains(sign))
                || (problem.input_of)(text).is_some()
        })
    }

    /// Whether its input is just n.
    pub fn takes_size(&self) -> bool {
        self.sample.parse::<usize>().is_ok()
    }
}

fn sizes(sizes: impl IntoIterator<Item = usize>) -> Vec<String> {
    sizes.into_iter().map(|n| n.to_string()).collect()
}

/// An input that is one size: `8`, or `n = 8` as LeetCode shows it.
pub fn empty_board(input: &str, allowed: RangeInclusive<usize>) -> Option<Vec<Puzzle>> {
    let number = input
        .trim()
        .trim_start_matches(['n', 'N', '=', ' ', '\r', '\n']);
    let n = number.parse().ok().filter(|n| allowed.contains(n))?;
    Some(vec![Puzzle::new(Size::new(n)?, &[], &[])])
}

/// In lexicographic order, each as the column of every row.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Vec<u8>> {
    let open = puzzle.open_squares();
    let next = move |after: &[u8]| Some(next_batch(&open, after, 1)).filter(|it| !it.is_empty());
    std::iter::successors(next(&[]), move |last| next(last))
}

fn count(puzzles: &[Puzzle]) -> String {
    crate::count::total(&puzzles[0].open_squares()).to_string()
}

/// Space-separated, and counted from 1.
fn numbers_from_one(solution: &[u8]) -> String {
    let numbers: Vec<String> = solution.iter().map(|at| (at + 1).to_string()).collect();
    numbers.join(" ")
}
