//! Problems from online judges. Choosing one defines the task completely, so nothing is guessed.

mod baekjoon_9663;
mod cses_1624;
mod leetcode_51;
mod leetcode_52;
mod luogu_p1219;
mod uva_750;

use crate::task::Want;
use nqueens_core::board::{Puzzle, Size};
use nqueens_core::solve::next_batch;
use std::ops::RangeInclusive;

/// All problems, in the order of the menu.
pub const PROBLEMS: &[&Problem] = &[
    &leetcode_51::PROBLEM,
    &leetcode_52::PROBLEM,
    &cses_1624::PROBLEM,
    &uva_750::PROBLEM,
    &luogu_p1219::PROBLEM,
    &baekjoon_9663::PROBLEM,
];

/// The sizes on which a program is tested if it is for no named problem. The first two are the
/// smallest boards with a nontrivial search.
pub const TESTED_SIZES: [usize; 8] = [4, 5, 2, 3, 1, 6, 7, 8];

#[derive(Debug)]
pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub want: Want,
    /// The function that the judge calls. If `None`, the judge runs the program and compares its
    /// output.
    pub function: Option<&'static str>,
    /// The judge's sample input, which also shows the format.
    pub sample: &'static str,
    /// The inputs on which a program is tested.
    pub inputs: fn() -> Vec<String>,
    /// The puzzles that an input sets, or `None` if it is not in the problem's format.
    pub puzzles: fn(&str) -> Option<Vec<Puzzle>>,
    pub expected: fn(&[Puzzle]) -> String,
    /// Infers the input from an output, where that is possible.
    pub input_of: fn(&str) -> Option<String>,
    /// Lowercase strings that identify a program or an output as being for this problem.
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

    /// Returns the problem that a program or an output is obviously for.
    pub fn suggested_by(text: &str) -> Option<&'static Self> {
        let lower = text.to_ascii_lowercase();
        PROBLEMS.iter().copied().find(|problem| {
            problem.signs.iter().any(|sign| lower.contains(sign))
                || (problem.input_of)(text).is_some()
        })
    }

    /// Returns whether the problem's input is just n.
    pub fn takes_size(&self) -> bool {
        self.sample.parse::<usize>().is_ok()
    }
}

fn sizes(sizes: impl IntoIterator<Item = usize>) -> Vec<String> {
    sizes.into_iter().map(|n| n.to_string()).collect()
}

/// Parses an input that is a single size: `8`, or `n = 8` as LeetCode shows it.
pub fn empty_board(input: &str, allowed: RangeInclusive<usize>) -> Option<Vec<Puzzle>> {
    let number = input
        .trim()
        .trim_start_matches(['n', 'N', '=', ' ', '\r', '\n']);
    let n = number.parse().ok().filter(|n| allowed.contains(n))?;
    Some(vec![Puzzle::new(Size::new(n)?, &[], &[])])
}

/// Returns the solutions in lexicographic order, each as one column per row.
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Vec<u8>> {
    let open = puzzle.open_squares();
    let next = move |after: &[u8]| Some(next_batch(&open, after, 1)).filter(|it| !it.is_empty());
    std::iter::successors(next(&[]), move |last| next(last))
}

fn count(puzzles: &[Puzzle]) -> String {
    nqueens_core::count::total(&puzzles[0].open_squares()).to_string()
}

/// Formats a solution as space-separated numbers that count from 1.
fn numbers_from_one(solution: &[u8]) -> String {
    let numbers: Vec<String> = solution.iter().map(|at| (at + 1).to_string()).collect();
    numbers.join(" ")
}
