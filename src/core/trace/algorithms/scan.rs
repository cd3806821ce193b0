use super::{Saving, Traits};
use crate::board::{Line, Size, Square};
use crate::trace::strategy::{NextRow, SquareTest, Strategy, Value};
use crate::trace::watch::{ArrayView, Cell, Expression, Mark, StepContext, Watch};
use crate::trace::{Event, SearchConfig};

pub const TRAITS: Traits = Traits {
    saving: Saving::Cheaper,
    tries_every_square: true,
    fills_rows_in_order: true,
    shows_masks: false,
    start: |search| Box::new(Scan::new(search)),
};

/// Keeps each row's column, and compares a square with every earlier queen.
struct Scan {
    size: Size,
    queens: [u8; Size::MAX],
    /// A bit for each row with a queen, pinned or not.
    filled: u32,
}

impl Scan {
    fn new(search: &SearchConfig) -> Self {
        let mut scan = Self {
            size: search.size(),
            queens: [0; Size::MAX],
            filled: 0,
        };
        (search.puzzle.pinned().iter()).for_each(|pin| scan.place(pin));
        scan
    }

    /// Returns the expressions that show the conflict with the queen in row `r`.
    fn failure(&self, Square { row, col }: Square, r: u8, base: u8) -> Vec<Expression> {
        let [row, col, c, r] = [row, col, self.queens[usize::from(r)], r].map(|it| it + base);
        let (name, equals) = notation(base);
        let (rule, figures) = match c == col {
            true => (format!("c {equals} col"), format!("{c} {equals} {col}")),
            false => (
                format!("|col - c| {equals} row - r"),
                format!("|{col} - {c}| {equals} {row} - {r}"),
            ),
        };
        vec![
            Expression::plain(format!("r = {r}, c = {name}[{r}] = {c}")),
            Expression::plain(rule),
            Expression {
                text: figures,
                mark: Mark::Failed,
            },
        ]
    }
}

/// Returns the array's name and the equality operator, in the pseudocode or else in the code.
fn notation(base: u8) -> (&'static str, &'static str) {
    if base == 1 {
        ("x", "=")
    } else {
        ("queens", "==")
    }
}

impl Strategy for Scan {
    fn next_row(&self, topmost: u8) -> NextRow {
        NextRow::whole_row(self.size, topmost)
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
        self.queens[usize::from(square.row)] = square.col;
        self.filled |= 1 << square.row;
    }

    fn remove(&mut self, square: Square) {
        self.filled ^= 1 << square.row;
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        let rows = self.filled.trailing_ones() as usize;
        vec![("queens", Value::List(self.queens[..rows].into()))]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let (base, (name, _)) = (context.base, notation(context.base));
        let (used, expressions) = match context.event {
            Some(Event::Reject(square)) => {
                let compared = self.test(square).checks as u8;
                (0..compared, self.failure(square, compared - 1, base))
            }
            Some(Event::Place(Square { row, col })) => (
                0..row + 1,
                vec![Expression::plain(format!(
                    "{name}[{}] = {}",
                    row + base,
                    col + base
                ))],
            ),
            Some(Event::Remove(Square { row, .. })) => (row..row + 1, Vec::new()),
            _ => (0..0, Vec::new()),
        };
        let entry = |row: u8| {
            let number =
                (self.filled >> row & 1 == 1).then(|| self.queens[usize::from(row)] + base);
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
            arrays: vec![ArrayView::new(name, self.size.get(), &entry)],
            expressions,
        }
    }
}
