//! The engine against figures that others have published.

use crate::oracle::{Case, size};
use nqueens_core::backtrack::Direction;
use nqueens_core::count::{self, Counter, GroupBy, Kernel};
use nqueens_core::solve::{all_solutions, next_batch, walk};
use serde_json::{Value, from_value};

fn published() -> Value {
    serde_json::from_str(include_str!("../data/published.json")).unwrap()
}

pub fn figure(table: &str, n: u8) -> Value {
    published()[table]["values"][n.to_string()].clone()
}

pub fn total(n: u8) -> u64 {
    figure("totals", n).as_str().unwrap().parse().unwrap()
}

#[test]
fn lists_and_counts_as_many_solutions_as_a000170() {
    for n in 1..=13 {
        let listed = all_solutions(size(n)).len() / usize::from(n);
        assert_eq!(listed as u64, total(n), "n = {n}");
        assert_eq!(count::total(&Case::empty(n).open()), total(n), "n = {n}");
    }
}

#[test]
fn counts_as_many_solutions_as_a000170_with_every_kernel() {
    let largest = [
        (Kernel::Backtracking, 13),
        (Kernel::Join, 16),
        (Kernel::JoinAroundMiddle, 16),
    ];
    for (kernel, largest) in largest {
        for n in 1..=largest {
            let mut counter = Counter::with_kernel(&Case::empty(n).open(), kernel);
            let report = counter.count(GroupBy::Nothing, counter.whole(), &mut || true);
            assert_eq!(report.found, total(n), "{kernel:?}, n = {n}");
        }
    }
}

#[test]
fn places_a_queen_for_every_node_of_the_search_tree() {
    for n in 1..=12 {
        let levels: Vec<u64> = from_value(figure("placements", n)).unwrap();
        let whole = walk(
            &Case::empty(n).open(),
            Direction::Forward,
            &[],
            u64::MAX,
            || true,
        );
        assert_eq!(whole.placed, levels[1..].iter().sum::<u64>(), "n = {n}");
    }
}

#[test]
fn finds_the_first_solution_of_every_size() {
    for n in 1..=32 {
        let first: Option<Vec<u8>> = from_value(figure("first", n)).unwrap();
        let found = next_batch(&Case::empty(n).open(), &[], 1);
        assert_eq!(found, first.unwrap_or_default(), "n = {n}");
    }
}

#[test]
fn solves_the_judges_samples() {
    for sample in published()["puzzles"].as_array().unwrap() {
        let squares = |key: &str| from_value(sample[key].clone()).unwrap_or_default();
        let case = Case {
            n: from_value(sample["n"].clone()).unwrap(),
            pinned: squares("pinned"),
            blocked: squares("blocked"),
        };
        assert_eq!(count::total(&case.open()), sample["count"], "{sample}");
    }
}
