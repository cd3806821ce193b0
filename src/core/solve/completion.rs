//! Finds any one solution quickly, by always filling the line with the fewest choices.

use crate::backtrack::Halt;
use crate::board::{Square, SquareSet};

/// The number of placements between clock checks: about a tenth of a millisecond.
pub const CLOCK_INTERVAL: u64 = 500;

struct Branch {
    open: SquareSet,
    /// A bit for each row that has its queen.
    filled: u32,
    row: u8,
    choices: u32,
    untried: u32,
    /// The column that is being tried.
    col: u8,
}

impl Branch {
    /// The branch has nothing to try if some row or column has no square left, or the board is
    /// full.
    fn new(open: SquareSet, filled: u32) -> Self {
        let (mut once, mut twice) = (0, 0);
        for &mask in open.rows() {
            twice |= once & mask;
            once |= mask;
        }
        let (mut row, mut untried, mut fewest) = (0, 0u32, u32::MAX);
        if once == open.size().all_columns() {
            for (at, &mask) in (0..)
                .zip(open.rows())
                .filter(|(at, _)| filled >> at & 1 == 0)
            {
                // A column with one square left must have its queen there.
                let forced = mask & !twice;
                let choices = if forced == 0 {
                    mask
                } else {
                    forced & forced.wrapping_neg()
                };
                if choices.count_ones() < fewest {
                    (row, untried, fewest) = (at, choices, choices.count_ones());
                }
            }
        }
        Self {
            open,
            filled,
            row,
            choices: untried.count_ones(),
            untried,
            col: 0,
        }
    }
}

/// A search whose whole state follows from its [path](Completion::path).
pub struct Completion {
    branches: Vec<Branch>,
}

impl Completion {
    pub fn new(open: &SquareSet, path: &[u8]) -> Self {
        let mut search = Self {
            branches: vec![Branch::new(open.clone(), 0)],
        };
        for &col in path {
            search.place(col);
        }
        search
    }

    /// Continues to the next solution, or pauses after `budget` placements.
    #[inline(never)]
    pub fn advance(&mut self, mut budget: u64) -> Halt {
        while let Some(&Branch { untried, .. }) = self.branches.last() {
            if untried == 0 {
                self.branches.pop();
                continue;
            }
            if self.place(untried.trailing_zeros() as u8) {
                return Halt::Found;
            }
            budget -= 1;
            if budget == 0 {
                return Halt::Paused;
            }
        }
        Halt::Exhausted
    }

    /// Returns the columns of the queens, in the order they were placed.
    pub fn path(&self) -> Vec<u8> {
        self.placed().iter().map(|branch| branch.col).collect()
    }

    /// Returns the queens in the order they were placed, which is the most constrained first.
    pub fn queens(&self) -> Vec<Square> {
        self.placed()
            .iter()
            .map(|branch| Square::new(branch.row, branch.col))
            .collect()
    }

    /// Estimates the fraction of the search that is done, assuming that all branches are equally
    /// large.
    pub fn share_done(&self) -> f64 {
        self.placed().iter().rev().fold(0.0, |below, branch| {
            let finished = branch.choices - branch.untried.count_ones() - 1;
            (f64::from(finished) + below) / f64::from(branch.choices)
        })
    }

    fn placed(&self) -> &[Branch] {
        &self.branches[..self.branches.len().saturating_sub(1)]
    }

    /// Places a queen and returns whether the board is now full.
    fn place(&mut self, col: u8) -> bool {
        let Some(branch) = self.branches.last_mut() else {
            return false;
        };
        branch.col = col;
        branch.untried &= !1 << col;
        let open = branch.open.with_queen(Square::new(branch.row, col));
        let filled = branch.filled | 1 << branch.row;
        let is_full = filled == open.size().all_columns();
        self.branches.push(Branch::new(open, filled));
        is_full
    }
}
