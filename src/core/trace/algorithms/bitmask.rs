use super::{Saving, Traits};
use crate::board::{Line, Size, Square, SquareSet};
use crate::trace::strategy::{NextRow, Strategy, Value};
use crate::trace::watch::{ArrayView, Cell, Expression, Mark, StepContext, Watch};
use crate::trace::{Event, SearchConfig};

pub const TRAITS: Traits = Traits {
    saving: Saving::Cheaper,
    tries_every_square: false,
    fills_rows_in_order: true,
    shows_masks: true,
    start: |search| Box::new(Bitmask::new(search)),
};

/// The attacks on one row. Bit c is column c.
#[derive(Clone, Copy, Default)]
struct Masks {
    cols: u32,
    rising: u32,
    falling: u32,
}

/// Keeps three masks, shifts them for each row, and visits only the free squares.
struct Bitmask {
    size: Size,
    /// The squares that pins and blocks leave.
    open: SquareSet,
    unpinned_rows: u32,
    masks: Masks,
    /// The masks of the rows above, as the call stack would hold them.
    callers: Vec<Masks>,
}

impl Bitmask {
    fn new(search: &SearchConfig) -> Self {
        Self {
            size: search.size(),
            open: search.puzzle.unattacked(),
            unpinned_rows: search.unpinned_rows(),
            masks: Masks::default(),
            callers: Vec::new(),
        }
    }

    fn named(&self, context: &StepContext) -> [(&'static str, u32); 4] {
        let Masks {
            cols,
            rising,
            falling,
        } = self.masks;
        [
            ("cols", cols),
            ("rising", rising),
            ("falling", falling),
            ("free", context.untried),
        ]
    }
}

impl Strategy for Bitmask {
    fn next_row(&self, topmost: u8) -> NextRow {
        let Masks {
            cols,
            rising,
            falling,
        } = self.masks;
        NextRow {
            row: topmost,
            columns: self.open.rows()[usize::from(topmost)] & !(cols | rising | falling),
            checks: 1,
        }
    }

    fn place(&mut self, square: Square) {
        let (
            Masks {
                cols,
                rising,
                falling,
            },
            bit,
        ) = (self.masks, 1 << square.col);
        // The diagonals continue through the rows of pinned queens.
        let later_rows = self.unpinned_rows >> square.row >> 1;
        let shift = 1 + later_rows
            .trailing_zeros()
            .min(self.size.mirror(square.row).into());
        self.callers.push(self.masks);
        self.masks = Masks {
            cols: cols | bit,
            rising: (rising | bit).unbounded_shr(shift),
            falling: (falling | bit).unbounded_shl(shift) & self.size.all_columns(),
        };
    }

    fn remove(&mut self, _: Square) {
        self.masks = self.callers.pop().unwrap_or_default();
    }

    fn variables(&self, context: &StepContext) -> Vec<(&'static str, Value)> {
        self.named(context)
            .map(|(name, mask)| (name, Value::Mask(mask)))
            .into()
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let latest = match context.event {
            Some(Event::Place(queen)) => Some(queen),
            _ => None,
        };
        let array = |(kind, (name, mask)): (usize, (&str, u32))| {
            ArrayView::new(name, self.size.get(), &|col| {
                // When the board is full there is no next row, so the bits correspond to no square.
                let lines = context.row.map_or(Vec::new(), |row| {
                    match Line::crossing(self.size, Square::new(row, col)).get(kind) {
                        Some(&line) => vec![line],
                        None => vec![Line::Row(row), Line::Column(col)],
                    }
                });
                let is_new = matches!((&lines[..], latest), ([line], Some(queen)) if line.contains(self.size, queen));
                let mark = if is_new { Mark::Used } else { Mark::Plain };
                let bit = (mask >> col & 1) as u8;
                Some(Cell::new(Some(bit), bit == 1, mark, lines))
            })
        };
        let mut arrays: Vec<ArrayView> = self
            .named(context)
            .into_iter()
            .enumerate()
            .map(array)
            .collect();
        if context.row.is_some() && context.untried == 0 {
            arrays[3].mark = Mark::Failed;
        }
        let expressions = latest.map_or(Vec::new(), |queen| {
            vec![
                Expression::plain(format!("bit = 1 << {}", queen.col)),
                Expression::plain("cols    = cols | bit".into()),
                Expression::plain("rising  = (rising | bit) >> 1".into()),
                Expression::plain("falling = (falling | bit) << 1".into()),
            ]
        });
        Watch {
            arrays,
            expressions,
        }
    }
}
