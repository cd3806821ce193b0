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

/// The maximum number of free rows for the join, which iterates over every set of columns.
pub const MAX_JOINED_ROWS: usize = 20;
/// With fewer rows, the lists around each middle queen are too short to fill SIMD blocks.
const MIN_ROWS_AROUND_MIDDLE: usize = 17;
/// A search of this many placements takes about as long as starting a worker.
const BRIEF_SEARCH: f64 = 2e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Plain backtracking, with one part for each way to fill the first few rows.
    Backtracking,
    /// The half-board join, a part for each set of columns.
    Join,
    /// The join, with an odd board's middle row in neither half, so that the halves can swap.
    JoinAroundMiddle,
}

/// How a count breaks down its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GroupBy {
    Nothing,
    /// By key of the [`Prefixes`].
    Prefix,
    /// By the squares that the solutions use.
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
    /// The estimated fraction of part `rest.from` that has been searched, up to `rest.path`.
    pub begun: f64,
}

/// A puzzle with its kernel and the tables that the kernel has built so far.
pub struct Counter {
    prefixes: Prefixes,
    join: Option<Join>,
    placements: f64,
}

impl Counter {
    /// Chooses the kernel from the puzzle alone, so that every thread numbers the parts the same
    /// way.
    pub fn new(open: &SquareSet) -> Self {
        let rows = open.pruned().free_rows().len();
        let kernel = match rows {
            ..10 => Kernel::Backtracking,
            10..MIN_ROWS_AROUND_MIDDLE => Kernel::Join,
            _ => Kernel::JoinAroundMiddle,
        };
        let mut counter = Self::with_kernel(open, kernel);
        // The join examines every split of every set of columns, even if few squares are open. This
        // threshold is a line fitted to where both kernels took equally long, for 14 to 20 rows.
        if counter.placements.log2() < 1.875 * rows as f64 - 8.0 {
            counter.join = None;
        }
        counter
    }

    /// Falls back to backtracking if the puzzle is too large for the join.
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

    /// Returns whether the count will probably be over before a worker could have started.
    pub fn is_brief(&self) -> bool {
        self.placements < BRIEF_SEARCH
    }

    /// Returns the number of solutions up to which stepping through them is faster than tallying by
    /// prefix. Returns `None` if stepping is always faster.
    pub fn walking_distance(&self) -> Option<u64> {
        let rows = self.prefixes.open().free_rows().len();
        self.joins().then(|| (1u64 << (2 * rows) >> 18).max(4096))
    }

    /// Returns the span of all parts. Their number is a power of two, and many are empty.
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

/// Returns whether to attempt a count. Pins and blocks can make any size easy, so a puzzle that has
/// them is always attempted.
pub fn is_within_reach(open: &SquareSet) -> bool {
    open.size().get() <= MAX_JOINED_ROWS || !open.is_full()
}

/// Counts all solutions without pausing.
pub fn total(open: &SquareSet) -> u64 {
    let mut counter = Counter::new(open);
    (counter.count(GroupBy::Nothing, counter.whole(), &mut || true)).found
}

/// Permutes the numbers below `parts`, a power of two. Neighboring parts cost about the same, so
/// progress would be uneven if the parts ran in order.
fn shuffled(part: u32, parts: u32) -> u32 {
    let golden = (f64::from(parts) * 0.618) as u32;
    part.wrapping_mul(golden | 1) & (parts - 1)
}
