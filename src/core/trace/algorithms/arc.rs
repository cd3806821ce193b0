//! Maintaining arc consistency: forward checking, then AC-3 over the rows that are left.

use super::{Saving, Traits};
use crate::board::columns_in;
use crate::trace::choices::{Choices, LookAhead, Revision};

pub const TRAITS: Traits = Traits {
    saving: Saving::Fewer,
    tries_every_square: false,
    fills_rows_in_order: true,
    shows_masks: false,
    start: |search| LookAhead::start(search, Choices::topmost_row, Some(make_consistent)),
};

/// The most squares that a queen can attack in another row.
const MAX_ATTACKED: u32 = 3;

/// Runs AC-3 and returns the number of checks. Stops as soon as a row has no columns left.
fn make_consistent(choices: &mut Choices, report: &mut dyn FnMut(Revision)) -> u32 {
    let rows = choices.unfilled;
    let rows_but = |excluded: u32| columns_in(rows & !excluded);
    let mut queue = Vec::with_capacity(rows.count_ones().pow(2) as usize);
    for row in rows_but(0) {
        queue.extend(rows_but(1 << row).map(|other| (row, other)));
    }
    let mut checks = 0;
    while let Some(&(row, other)) = queue.get(checks) {
        checks += 1;
        let columns = choices.of(row) & unsupported(choices.of(other), row.abs_diff(other));
        if columns == 0 {
            continue;
        }
        choices.columns[usize::from(row)] ^= columns;
        report(Revision {
            row,
            other,
            columns,
        });
        if choices.of(row) == 0 {
            break;
        }
        queue.extend(rows_but(1 << row | 1 << other).map(|neighbour| (neighbour, row)));
    }
    checks as u32
}

/// Returns the columns from which a queen attacks all of `others`, in a row that is `apart` rows
/// away.
fn unsupported(others: u32, apart: u8) -> u32 {
    if others.count_ones() > MAX_ATTACKED {
        return 0;
    }
    let bits = columns_in(others).map(|col| 1u32 << col);
    bits.fold(u32::MAX, |all, bit| {
        all & (bit | bit << apart | bit >> apart)
    })
}
