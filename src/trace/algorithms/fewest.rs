use crate::board::{Line, Size, Square, columns_in};
use crate::trace::strategy::{NextRow, Strategy, Value};
use crate::trace::watch::{ArrayName, ArrayView, Cell, Mark, StepContext, Watch};

#[derive(Clone, Copy)]
struct Choices {
    /// For each row, the columns that are left to it. A filled row keeps its queen's.
    columns: [u32; Size::MAX],
    /// A bit for each row without a queen.
    unfilled: u32,
}

/// Forward checking: strikes a queen's squares from every other row's choices, and takes the row
/// with the fewest next.
pub struct Fewest {
    size: Size,
    /// One for each depth, as the call stack would hold them.
    stack: Vec<Choices>,
}

impl Fewest {
    pub fn new(size: Size) -> Self {
        let all = size.all_columns();
        Self {
            size,
            stack: vec![Choices {
                columns: [all; Size::MAX],
                unfilled: all,
            }],
        }
    }

    fn choices(&self) -> &Choices {
        &self.stack[self.stack.len() - 1]
    }
}

impl Strategy for Fewest {
    fn next_row(&self, depth: u8) -> NextRow {
        let Choices { columns, unfilled } = self.choices();
        // The first of several minimums is the lowest row.
        let fewest =
            columns_in(*unfilled).min_by_key(|&row| columns[usize::from(row)].count_ones());
        let row = fewest.unwrap_or_default();
        let checks = if depth == 0 { 0 } else { unfilled.count_ones() };
        NextRow {
            row,
            columns: columns[usize::from(row)],
            checks,
        }
    }

    fn place(&mut self, queen: Square) {
        let (mut next, bit) = (*self.choices(), 1 << queen.col);
        next.unfilled ^= 1 << queen.row;
        next.columns[usize::from(queen.row)] = bit;
        for row in columns_in(next.unfilled) {
            let apart = row.abs_diff(queen.row);
            next.columns[usize::from(row)] &= !(bit | bit << apart | bit >> apart);
        }
        self.stack.push(next);
    }

    fn remove(&mut self, _: Square) {
        self.stack.pop();
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        let rows = self.choices().columns[..self.size.get()].iter();
        vec![(
            "choices",
            Value::Lists(rows.map(|&row| columns_in(row).collect()).collect()),
        )]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let Choices { columns, unfilled } = self.choices();
        let array = |(row, &left): (u8, &u32)| {
            let is_next = context.row == Some(row);
            let cell = |col: u8| {
                let is_untried = is_next && context.untried >> col & 1 == 1;
                let mark = if is_untried { Mark::Used } else { Mark::Plain };
                let lines = vec![Line::Row(row), Line::Column(col)];
                Cell::new(Some(col), unfilled >> row & 1 == 0, mark, lines)
            };
            let mut array = ArrayView {
                name: ArrayName::Row(row),
                mark: Mark::Plain,
                cells: columns_in(left).map(cell).collect(),
            };
            if left == 0 {
                array.mark = Mark::Failed;
            } else if is_next {
                array.mark = Mark::Used;
            }
            array
        };
        Watch {
            arrays: (0..).zip(&columns[..self.size.get()]).map(array).collect(),
            expressions: Vec::new(),
        }
    }
}
