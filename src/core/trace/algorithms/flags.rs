use super::{Saving, Traits};
use crate::board::{Line, Size, Square};
use crate::trace::strategy::{NextRow, SquareTest, Strategy, Value};
use crate::trace::watch::{StepContext, Watch};

pub const TRAITS: Traits = Traits {
    saving: Saving::Cheaper,
    tries_every_square: true,
    fills_rows_in_order: true,
    shows_masks: false,
    start: |search| Box::new(Flags::new(search.size())),
};

/// Keeps a flag for each column and each diagonal, in three arrays.
struct Flags {
    size: Size,
    cols: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

impl Flags {
    fn new(size: Size) -> Self {
        let n = size.get();
        Self {
            size,
            cols: vec![false; n],
            rising: vec![false; 2 * n - 1],
            falling: vec![false; 2 * n - 1],
        }
    }

    fn set(&mut self, square: Square, is_taken: bool) {
        let [col, up, down] = Line::crossing(self.size, square);
        self.cols[col.index()] = is_taken;
        self.rising[up.index()] = is_taken;
        self.falling[down.index()] = is_taken;
    }
}

impl Strategy for Flags {
    fn next_row(&self, topmost: u8) -> NextRow {
        NextRow::whole_row(self.size, topmost)
    }

    fn test(&self, square: Square) -> SquareTest {
        SquareTest::of_flags(Line::crossing(self.size, square), |line| match line {
            Line::Rising(_) => self.rising[line.index()],
            Line::Falling(_) => self.falling[line.index()],
            _ => self.cols[line.index()],
        })
    }

    fn place(&mut self, square: Square) {
        self.set(square, true);
    }

    fn remove(&mut self, square: Square) {
        self.set(square, false);
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        vec![
            ("cols", Value::Flags(self.cols.clone())),
            ("rising", Value::Flags(self.rising.clone())),
            ("falling", Value::Flags(self.falling.clone())),
        ]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let base = context.base;
        let last = self.size.mirror(0) + base;
        let correction = if base == 1 { " - 1" } else { "" };
        Watch {
            arrays: vec![
                context.flags(self.size, "cols", &self.cols, base, Line::Column),
                context.flags(self.size, "rising", &self.rising, base, Line::Rising),
                context.flags(self.size, "falling", &self.falling, base, Line::Falling),
            ],
            expressions: context.indices(self.size, &|Square { row, col }| {
                let (row, col) = (row + base, col + base);
                [
                    format!("col  = {col}"),
                    format!("up   = {row} + {col}{correction} = {}", row + col - base),
                    format!("down = {last} - {row} + {col} = {}", last - row + col),
                ]
            }),
        }
    }
}
