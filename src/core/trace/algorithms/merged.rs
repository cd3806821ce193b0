use super::{Saving, Traits};
use crate::board::{Line, Size, Square};
use crate::trace::strategy::{NextRow, SquareTest, Strategy, Value};
use crate::trace::watch::{StepContext, Watch};

pub const TRAITS: Traits = Traits {
    saving: Saving::Cheaper,
    tries_every_square: true,
    fills_rows_in_order: true,
    shows_masks: false,
    start: |search| Box::new(Merged::new(search.size())),
};

/// Keeps the flags of all columns and diagonals in one array of 5n − 2.
struct Merged {
    size: Size,
    taken: Vec<bool>,
}

impl Merged {
    fn new(size: Size) -> Self {
        Self {
            size,
            taken: vec![false; 5 * size.get() - 2],
        }
    }

    fn index(&self, line: Line) -> usize {
        let n = self.size.get();
        match line {
            Line::Rising(_) => n + line.index(),
            Line::Falling(_) => 3 * n - 1 + line.index(),
            _ => line.index(),
        }
    }

    fn set(&mut self, square: Square, is_taken: bool) {
        for line in Line::crossing(self.size, square) {
            let index = self.index(line);
            self.taken[index] = is_taken;
        }
    }
}

impl Strategy for Merged {
    fn next_row(&self, topmost: u8) -> NextRow {
        NextRow::whole_row(self.size, topmost)
    }

    fn test(&self, square: Square) -> SquareTest {
        SquareTest::of_flags(Line::crossing(self.size, square), |line| {
            self.taken[self.index(line)]
        })
    }

    fn place(&mut self, square: Square) {
        self.set(square, true);
    }

    fn remove(&mut self, square: Square) {
        self.set(square, false);
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        vec![("taken", Value::Flags(self.taken.clone()))]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let [rising, falling] =
            [Line::Rising(0), Line::Falling(0)].map(|line| self.index(line) as u8);
        let part = |name: &str, first: u8, end: u8, line| {
            let flags = &self.taken[first.into()..end.into()];
            context.flags(self.size, &format!("{first}: {name}"), flags, first, line)
        };
        let last = self.size.mirror(0);
        Watch {
            arrays: vec![
                part("cols", 0, rising, Line::Column),
                part("rising", rising, falling, Line::Rising),
                part("falling", falling, self.taken.len() as u8, Line::Falling),
            ],
            expressions: context.indices(self.size, &|Square { row, col }| {
                let (up, down) = (rising + row + col, falling + last - row + col);
                [
                    format!("col = {col}"),
                    format!("up = {rising} + ({row} + {col}) = {up}"),
                    format!("down = {falling} + ({last} - {row} + {col}) = {down}"),
                ]
            }),
        }
    }
}
