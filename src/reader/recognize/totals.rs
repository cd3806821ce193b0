//! Recognizes tables of sizes and their solution counts, which are not boards.

use super::proposal::{Confidence, Proposals, Recognizer};
use super::table::Table;
use crate::error::Cause;
use nqueens_core::board::{Size, SquareSet};
use nqueens_core::count::total;
use std::sync::LazyLock;

/// The largest size whose total is checked. Larger boards take a noticeable time to count.
const MAX_COUNTED: u32 = 8;

static TOTALS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let sizes = (1..=MAX_COUNTED as usize).filter_map(Size::new);
    sizes.map(|size| total(&SquareSet::full(size))).collect()
});

/// Returns whether the totals are correct for the sizes that are quick to count. Sizes must be at
/// least 1.
fn are_right(records: impl Iterator<Item = (u32, u32)> + Clone) -> bool {
    let mut small = records.take_while(|&(n, _)| n <= MAX_COUNTED);
    small.clone().any(|(n, _)| n > 3)
        && small.all(|(n, count)| TOTALS[n as usize - 1] == u64::from(count))
}

/// Returns whether the table lists the totals for n = 1, 2, 3, …, as in `1, 0, 0, 2, 10, 4`.
pub fn is_list(table: &Table) -> bool {
    let is_promising = table.column(0).take(3).eq([1, 0, 0]) && table.numbers.len() > 4;
    is_promising && are_right((1..).zip(table.column(0)))
}

/// Returns whether the table has increasing sizes, paired with either the correct totals or numbers
/// too large to be columns.
pub fn is_table(table: &Table) -> bool {
    let is_sizes = table.column(0).all(|n| Size::new(n as usize).is_some())
        && table.column(0).is_sorted_by(|one, next| one < next);
    if !is_sizes || table.numbers.len() == table.width || table.separator.has_bracket {
        return false;
    }
    let largest = table.column(0).last().unwrap_or_default();
    let outgrown = table.column(1).filter(|&count| count > 2 * largest);
    outgrown.count() > 1 || are_right(table.column(0).zip(table.column(1)))
}

pub fn add(table: &Table, proposals: &mut Proposals) {
    proposals
        .by(Recognizer::Totals)
        .add_fault(table.span(), Confidence::Apart, Cause::Totals);
    let counts = table.column(table.width.min(2) - 1);
    let sizes = table
        .column(0)
        .zip(1..)
        .map(|(n, index)| if table.width > 1 { n } else { index });
    proposals.totals.extend(sizes.zip(counts));
}
