//! Forward checking with minimum remaining values (MRV): the row with the fewest choices is next.

use super::{Saving, Traits};
use crate::board::columns_in;
use crate::trace::choices::{Choices, LookAhead};

pub const TRAITS: Traits = Traits {
    saving: Saving::Fewer,
    tries_every_square: false,
    fills_rows_in_order: false,
    shows_masks: false,
    start: |search| LookAhead::start(search, row_with_fewest, None),
};

/// Ties go to the topmost row.
fn row_with_fewest(choices: &Choices) -> u8 {
    let fewest = columns_in(choices.unfilled).min_by_key(|&row| choices.of(row).count_ones());
    fewest.unwrap_or_default()
}
