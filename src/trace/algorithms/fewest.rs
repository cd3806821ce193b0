use crate::board::{Line, Size, Square, columns_in};
use crate::trace::algorithm::{Algorithm, Turn, Value};
use crate::trace::exhibit::{Cell, Exhibit, Focus, Mark, Strip};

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

impl Algorithm for Fewest {
    fn turn(&self, depth: u8) -> Turn {
        let Choices { columns, unfilled } = self.choices();
        // The first of several minimums is the lowest row.
        let fewest =
            columns_in(*unfilled).min_by_key(|&row| columns[usize::from(row)].count_ones());
        let row = fewest.unwrap_or_default();
        let checks = if depth == 0 { 0 } else { unfilled.count_ones() };
        Turn {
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

    fn variables(&self, _: &Focus) -> Vec<(&'static str, Value)> {
        let rows = self.choices().columns[..self.size.get()].iter();
        vec![(
            "choices",
            Value::Lists(rows.map(|&row| columns_in(row).collect()).collect()),
        )]
    }

    fn exhibit(&self, focus: &Focus) -> Exhibit {
        let Choices { columns, unfilled } = self.choices();
        let strip = |(row, &left): (u8, &u32)| {
            let is_next = focus.row == Some(row);
            let mut strip = Strip::new(&format!("row {row}"), self.size.get(), &|col| {
                let is_untried = is_next && focus.untried >> col & 1 == 1;
                (left >> col & 1 == 1).then(|| Cell {
                    number: Some(col),
                    is_set: unfilled >> row & 1 == 0,
                    mark: if is_untried { Mark::Used } else { Mark::Plain },
                    lines: vec![Line::Row(row), Line::Column(col)],
                })
            });
            if left == 0 {
                strip.mark = Mark::Failed;
            } else if is_next {
                strip.mark = Mark::Used;
            }
            strip
        };
        Exhibit {
            strips: (0..).zip(&columns[..self.size.get()]).map(strip).collect(),
            workings: Vec::new(),
        }
    }
}
