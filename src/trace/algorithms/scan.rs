use crate::board::{Line, Size, Square};
use crate::trace::Event;
use crate::trace::strategy::{NextRow, SquareTest, Strategy, Value};
use crate::trace::watch::{ArrayView, Cell, Expression, Mark, StepContext, Watch};

/// Keeps each row's column, and compares a square with every earlier queen.
pub struct Scan {
    size: Size,
    queens: Vec<u8>,
}

impl Scan {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            queens: Vec::new(),
        }
    }

    /// The comparison that finds the queen in row `r`.
    fn failure(&self, Square { row, col }: Square, r: u8) -> Vec<Expression> {
        let c = self.queens[usize::from(r)];
        let (rule, figures) = match c == col {
            true => ("c == col", format!("{c} == {col}")),
            false => (
                "|col - c| == row - r",
                format!("|{col} - {c}| == {row} - {r}"),
            ),
        };
        vec![
            Expression::plain(format!("r = {r}, c = queens[{r}] = {c}")),
            Expression::plain(rule.into()),
            Expression {
                text: figures,
                mark: Mark::Failed,
            },
        ]
    }
}

impl Strategy for Scan {
    fn next_row(&self, depth: u8) -> NextRow {
        NextRow::whole_row(self.size, depth)
    }

    fn test(&self, square: Square) -> SquareTest {
        let Square { row, col } = square;
        for (r, &c) in (0..row).zip(&self.queens) {
            if c == col || c.abs_diff(col) == row - r {
                let [column, rising, falling] = Line::crossing(self.size, square);
                let clash = if c == col {
                    column
                } else if c > col {
                    rising
                } else {
                    falling
                };
                return SquareTest {
                    clash: Some(clash),
                    checks: u32::from(r) + 1,
                };
            }
        }
        SquareTest {
            clash: None,
            checks: row.into(),
        }
    }

    fn place(&mut self, square: Square) {
        self.queens.push(square.col);
    }

    fn remove(&mut self, _: Square) {
        self.queens.pop();
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        vec![("queens", Value::List(self.queens.clone()))]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let (used, expressions) = match context.event {
            Event::Reject(square) => {
                let compared = self.test(square).checks as u8;
                (0..compared, self.failure(square, compared - 1))
            }
            Event::Place(Square { row, col }) => (
                0..row + 1,
                vec![Expression::plain(format!("queens[{row}] = {col}"))],
            ),
            Event::Remove(Square { row, .. }) => (row..row + 1, Vec::new()),
            Event::Start | Event::Solution => (0..0, Vec::new()),
        };
        let entry = |row: u8| {
            let number = self.queens.get(usize::from(row)).copied();
            let mark = match used.contains(&row) {
                true if context.clash.is_some() && row + 1 == used.end => Mark::Failed,
                true => Mark::Used,
                false => Mark::Plain,
            };
            Some(Cell::new(
                number,
                number.is_some(),
                mark,
                vec![Line::Row(row)],
            ))
        };
        Watch {
            arrays: vec![ArrayView::new("queens", self.size.get(), &entry)],
            expressions,
        }
    }
}
