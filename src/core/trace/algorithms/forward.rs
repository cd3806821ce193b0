//! Forward checking: removes the squares that each queen attacks from the later rows, which are
//! filled in order.

use super::{Saving, Traits};
use crate::trace::choices::{Choices, LookAhead};

pub const TRAITS: Traits = Traits {
    saving: Saving::Fewer,
    tries_every_square: false,
    fills_rows_in_order: true,
    shows_masks: false,
    start: |search| LookAhead::start(search, Choices::topmost_row, None),
};
