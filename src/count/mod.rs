//! Counting solutions, in independent parts that can run in any order and on any thread.
//!
//! docs/counting.md explains the method.

mod estimate;
mod fundamental;
mod join;
mod prefixes;
mod search;

pub use fundamental::{classes, unchanged};
pub use prefixes::Prefixes;

use crate::board::SquareSet;
use join::Join;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The most rows whose column sets the join will go through.
pub const MAX_JOINED_ROWS: usize = 20;
/// With fewer rows, the lists around each middle queen are too short to fill SIMD blocks.
const MIN_ROWS_AROUND_MIDDLE: usize = 17;
/// A search of this many placements takes about as long as starting a worker.
const BRIEF_SEARCH: f64 = 2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Plain backtracking, a part for each way to start the board.
    Backtracking,
    /// The half-board join, a part for each set of columns.
    Join,
    /// The join, with an odd board's middle row in neither half, so that the halves can swap.
    JoinAroundMiddle,
}

/// How a count divides its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GroupBy {
    Nothing,
    /// Among the [`Prefixes`].
    Prefix,
    /// Among the squares that the solutions use.
    Square,
}

/// Parts that are still to be counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Span {
    pub from: u32,
    pub to: u32,
    /// Where the search of part `from` stopped; empty if it has not begun.
    pub path: Vec<u8>,
}

/// What one call of [`Counter::count`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub found: u64,
    /// `found` by prefix, or by square in reading order, as [`GroupBy`] asks.
    pub tally: Vec<u64>,
    pub rest: Span,
    /// Roughly what share of part `rest.from` is behind `rest.path`.
    pub begun: f64,
}

/// A puzzle with its kernel and the tables that the kernel has built so far.
pub struct Counter {
    prefixes: Prefixes,
    join: Option<Join>,
    placements: f64,
}

impl Counter {
    /// Chooses the kernel from the puzzle alone, so that every thread numbers the parts alike.
    pub fn new(open: &SquareSet) -> Self {
        let rows = open.pruned().free_rows().len();
        let kernel = match rows {
            ..10 => Kernel::Backtracking,
            10..MIN_ROWS_AROUND_MIDDLE => Kernel::Join,
            _ => Kernel::JoinAroundMiddle,
        };
        let mut counter = Self::with_kernel(open, kernel);
        // However few squares are open, the join looks at every split of every set of columns.
        // This line is fitted to where the two kernels took equally long, from 14 to 20 rows.
        if counter.placements.log2() < 1.875 * rows as f64 - 8.0 {
            counter.join = None;
        }
        counter
    }

    /// Falls back on the search for a puzzle that is too large for the join.
    pub fn with_kernel(open: &SquareSet, kernel: Kernel) -> Self {
        let prefixes = Prefixes::new(open);
        let open = prefixes.open();
        let fits = open.spans_board() && open.free_rows().len() <= MAX_JOINED_ROWS;
        Self {
            join: (kernel != Kernel::Backtracking && fits)
                .then(|| Join::new(open, &prefixes, kernel == Kernel::JoinAroundMiddle))
                .flatten(),
            placements: estimate::placements(open),
            prefixes,
        }
    }

    pub fn joins(&self) -> bool {
        self.join.is_some()
    }

    pub fn prefixes(&self) -> &Prefixes {
        &self.prefixes
    }

    /// Whether the count will probably be over before a worker could have started.
    pub fn is_brief(&self) -> bool {
        self.placements < BRIEF_SEARCH
    }

    /// How many solutions are sooner walked past than tallied; `None` if any number is.
    pub fn walking_distance(&self) -> Option<u64> {
        let rows = self.prefixes.open().free_rows().len();
        self.joins().then(|| (1u64 << (2 * rows) >> 18).max(4096))
    }

    /// All the parts. Their number is a power of two, and many are empty.
    pub fn whole(&self) -> Span {
        let to = match &self.join {
            Some(join) => join.parts(),
            None => (self.prefixes.count() as u32).next_power_of_two(),
        };
        Span {
            to,
            ..Span::default()
        }
    }

    /// Counts `span` from its start, for as long as `has_time` allows.
    pub fn count(
        &mut self,
        group_by: GroupBy,
        span: Span,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Report {
        let keys = match group_by {
            GroupBy::Nothing => 0,
            GroupBy::Prefix => self.prefixes.count(),
            GroupBy::Square => self.prefixes.open().size().get().pow(2),
        };
        let mut report = Report {
            found: 0,
            tally: vec![0; keys],
            rest: span,
            begun: 0.0,
        };
        let parts = self.whole().to;
        match &mut self.join {
            Some(join) => join.count(group_by, &mut report, has_time),
            None => search::count(&self.prefixes, parts, group_by, &mut report, has_time),
        }
        report
    }
}

/// Whether to attempt a count. Pins and blocks can make any size easy, so they always get a try.
pub fn is_within_reach(open: &SquareSet) -> bool {
    open.size().get() <= MAX_JOINED_ROWS || !open.is_full()
}

/// The number of solutions, in one go.
pub fn total(open: &SquareSet) -> u64 {
    let mut counter = Counter::new(open);
    (counter.count(GroupBy::Nothing, counter.whole(), &mut || true)).found
}

/// Shuffles the numbers below `parts`, a power of two. Neighbouring parts cost much the same, so
/// in their own order progress would speed up and slow down.
fn shuffled(part: u32, parts: u32) -> u32 {
    let golden = (f64::from(parts) * 0.618) as u32;
    part.wrapping_mul(golden | 1) & (parts - 1)
}
