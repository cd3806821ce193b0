//! How much work a correct program does for each square, next to the site's own flag arrays.

use crate::attempt::Attempt;
use crate::run::Run;
use nqueens_core::board::{Puzzle, Size};
use nqueens_core::trace::{Algorithm, Cursor, SearchConfig, Statement, Walker};
use nqueens_reader::VerdictReason;
use serde::Serialize;
use tsify::Tsify;

/// On a smaller board, setting up and printing outweigh the search. On a larger one, counting our
/// own lines takes a noticeable time.
const SIZES: std::ops::RangeInclusive<usize> = 6..=8;
/// The size at which a slow solver usually exceeds an online judge's time limit.
const ESTIMATED_SIZE: usize = 14;
/// Work per square that increases by less than this from n = 6 to n = 8 counts as constant.
const MIN_GROWTH: f64 = 1.08;

/// All the figures are lines run, divided by the squares that plain backtracking tests.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Speed {
    pub n: usize,
    pub per_square: f64,
    /// The same for the flag arrays, which is about the same for every n.
    pub ours: f64,
    /// Absent if the program was run for one size only.
    pub trend: Option<Trend>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trend {
    pub smaller_n: usize,
    pub at_smaller: f64,
    pub is_growing: bool,
    pub larger_n: usize,
    /// A linear extrapolation, which is too low for a search that does not prune.
    pub at_larger: f64,
}

/// Returns the squares that the flag arrays test, and the lines that they run.
fn own_work(size: Size) -> (f64, f64) {
    let search = SearchConfig {
        puzzle: Puzzle::new(size, &[], &[]),
        algorithm: Algorithm::Flags,
        stops_at_first: false,
    };
    let mut walker = Walker::new(&search, &Cursor::default());
    let mut lines = 0;
    while walker.forward() {
        let moments = walker.moments().into_iter();
        // A tracer takes no step when a call returns to its line.
        lines += moments
            .filter(|it| it.statement != Statement::Resume)
            .count();
    }
    let stats = walker.stats();
    ((stats.placed + stats.rejected) as f64, lines as f64)
}

impl Speed {
    /// Returns `None` unless the program has searched a whole, empty board of a suitable size.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let is_whole = |run: &&Run| {
            SIZES.contains(&run.size.get())
                && run.is_finished()
                && run.puzzle.open_squares().is_full()
                && run.test.puzzles.len() <= 1
                && run.judged.ruling != Some(VerdictReason::OneSolution)
        };
        let runs = || attempt.runs().filter(is_whole);
        let largest = runs().max_by_key(|run| run.size.get())?;
        let smallest = runs().min_by_key(|run| run.size.get())?;
        let (n, smaller_n) = (largest.size.get(), smallest.size.get());
        let (squares, lines) = own_work(largest.size);
        let per_square = f64::from(largest.steps) / squares;
        // A program that runs less than a line per square does not work like backtracking.
        (per_square >= 0.5).then(|| Self {
            n,
            per_square,
            ours: lines / squares,
            trend: (smaller_n < n).then(|| {
                let at_smaller = f64::from(smallest.steps) / own_work(smallest.size).0;
                let slope = (per_square - at_smaller) / (n - smaller_n) as f64;
                Trend {
                    smaller_n,
                    at_smaller,
                    is_growing: per_square > MIN_GROWTH * at_smaller,
                    larger_n: ESTIMATED_SIZE,
                    at_larger: per_square + slope * (ESTIMATED_SIZE - n) as f64,
                }
            }),
        })
    }
}
