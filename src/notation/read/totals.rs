//! Sizes and their numbers of solutions, which are no board.

use super::error::Cause;
use super::proposal::{Grade, Proposals, Recogniser};
use super::tables::Table;
use crate::board::{Size, SquareSet};
use crate::count::total;
use std::sync::LazyLock;

/// Larger boards take a noticeable time to count.
const MAX_COUNTED: u32 = 8;

static TOTALS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let sizes = (1..=MAX_COUNTED as usize).filter_map(Size::new);
    sizes.map(|size| total(&SquareSet::full(size))).collect()
});

/// Whether the totals are right, as far as is quick to tell. The sizes are from 1.
fn are_right(records: impl Iterator<Item = (u32, u32)> + Clone) -> bool {
    let mut small = records.take_while(|&(n, _)| n <= MAX_COUNTED);
    small.clone().any(|(n, _)| n > 3)
        && small.all(|(n, count)| TOTALS[n as usize - 1] == u64::from(count))
}

/// `1, 0, 0, 2, 10, 4`
pub fn is_list(table: &Table) -> bool {
    let is_promising = table.column(0).take(3).eq([1, 0, 0]) && table.numbers.len() > 4;
    is_promising && are_right((1..).zip(table.column(0)))
}

/// Rising sizes, each with the right total or with numbers that no board of theirs could hold.
pub fn is_table(table: &Table) -> bool {
    let is_sizes = table.column(0).all(|n| Size::new(n as usize).is_some())
        && table.column(0).is_sorted_by(|one, next| one < next);
    if !is_sizes || table.numbers.len() == table.width || table.glue.has_bracket {
        return false;
    }
    let largest = table.column(0).last().unwrap_or_default();
    let outgrown = table.column(1).filter(|&count| count > 2 * largest);
    outgrown.count() > 1 || are_right(table.column(0).zip(table.column(1)))
}

pub fn add(table: &Table, proposals: &mut Proposals) {
    proposals
        .by(Recogniser::Totals)
        .add_fault(table.span(), Grade::Apart, Cause::Totals);
    let counts = table.column(table.width.min(2) - 1);
    let sizes = table
        .column(0)
        .zip(1..)
        .map(|(n, index)| if table.width > 1 { n } else { index });
    proposals.totals.extend(sizes.zip(counts));
}
