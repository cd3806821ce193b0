//! The ways in which a value can be a board.

use crate::recording::value::{Kind, Value};
use nqueens_core::board::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rows of cells or of characters, with a Q for each queen.
    Letters,
    /// Rows of cells with a 1, `true` or another mark for each queen, and blanks everywhere else.
    Marks,
    /// Each row's column, in a list or a map.
    Columns,
    /// A row and a column for each queen.
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub form: Form,
    /// The numbers of the first row and the first column.
    pub first_row: u8,
    pub first_column: u8,
}

impl Shape {
    /// Returns all shapes, most likely first.
    pub fn all() -> impl Iterator<Item = Self> {
        let forms = [Form::Letters, Form::Marks, Form::Columns, Form::Pairs];
        let shapes = [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(first_row, first_column)| {
            forms.map(|form| Self {
                form,
                first_row,
                first_column,
            })
        });
        let shapes = shapes.into_iter().flatten();
        shapes.filter(|shape| {
            shape.first_row == shape.first_column
                || matches!(shape.form, Form::Columns)
                || (shape.form, shape.first_column) == (Form::Letters, 0)
        })
    }

    pub fn is_grid(self) -> bool {
        matches!(self.form, Form::Letters | Form::Marks)
    }

    /// Returns the queens in reading order, or `None` if the value is not a board of this shape.
    pub fn queens(self, value: &Value, size: Size) -> Option<Vec<Square>> {
        self.queens_above(value, size, usize::MAX)
    }

    /// Like [`Self::queens`], but ignores row `end` and the rows below it.
    pub fn queens_above(self, value: &Value, size: Size, end: usize) -> Option<Vec<Square>> {
        let places = match self.form {
            Form::Letters | Form::Marks => self.in_grid(value, size)?,
            Form::Columns => self.in_columns(value, size)?,
            Form::Pairs => in_pairs(value)?,
        };
        let index =
            |number: i64, first: u8| usize::try_from(number.checked_sub(first.into())?).ok();
        let is_read =
            |&(row, _): &(i64, i64)| index(row, self.first_row).is_none_or(|row| row < end);
        let square =
            |(row, col)| size.square(index(row, self.first_row)?, index(col, self.first_column)?);
        let mut queens: Vec<Square> =
            (places.into_iter().filter(is_read).map(square)).collect::<Option<_>>()?;
        queens.sort();
        queens.dedup();
        Some(queens)
    }

    fn in_grid(self, value: &Value, size: Size) -> Option<Vec<(i64, i64)>> {
        let mut places = Vec::new();
        for (row, cells) in (0..).zip(rows_of(value, size)?) {
            if cells.len() < size.get() + usize::from(self.first_column) {
                return None;
            }
            for (col, cell) in (0..).zip(cells) {
                if self.is_queen(&cell)? {
                    places.push((row, col));
                }
            }
        }
        Some(places)
    }

    fn is_queen(self, cell: &Value) -> Option<bool> {
        match (self.form, cell) {
            // A longer string is a whole row, which means that the value is a list of boards.
            (Form::Letters, Value::Text(text)) => (text.trim().chars().count() <= 3)
                .then(|| matches!(text.trim(), "Q" | "q" | "♛" | "♕")),
            (Form::Letters, Value::Container(_) | Value::Other(_)) => None,
            (Form::Letters, _) => Some(false),
            (_, Value::Number(1) | Value::Flag(true)) => Some(true),
            (_, Value::Text(text)) if matches!(text.trim(), "1" | "X" | "x" | "*" | "#") => {
                Some(true)
            }
            _ => cell.is_blank().then_some(false),
        }
    }

    fn in_columns(self, value: &Value, size: Size) -> Option<Vec<(i64, i64)>> {
        let base = i64::from(self.first_column);
        let entries: Vec<(i64, &Value)> = match value.first_items() {
            // An array may be longer than it needs to be, and may leave slot 0 unused.
            Some(items) => {
                let rows = (0..).zip(items).skip(self.first_row.into());
                rows.take(size.get()).collect()
            }
            None => {
                let map = value.as_container().filter(|map| map.kind == Kind::Map)?;
                let entries = map.items.iter().map(|entry| {
                    let (row, col) = entry.as_pair()?;
                    Some((row.as_number()?, col))
                });
                entries.collect::<Option<_>>()?
            }
        };
        let is_unset = |col: &Value| {
            col.as_number()
                .map_or(*col == Value::Nothing, |col| col == -1 || col == base - 1)
        };
        let set = entries.into_iter().filter(|(_, col)| !is_unset(col));
        set.map(|(row, col)| Some((row, col.as_number()?)))
            .collect()
    }
}

fn in_pairs(value: &Value) -> Option<Vec<(i64, i64)>> {
    let place = |item: &Value| {
        let (row, col) = item.as_pair()?;
        Some((row.as_number()?, col.as_number()?))
    };
    value.as_container()?.items.iter().map(place).collect()
}

/// Returns a grid's cells by row. The grid may also be one flat list or one multiline string.
pub fn rows_of(value: &Value, size: Size) -> Option<Vec<Vec<Value>>> {
    let n = size.get();
    if let Value::Text(text) = value {
        return Some(text.lines().map(|line| characters(line, n)).collect());
    }
    let items = value.first_items()?;
    if n > 1
        && value.as_container()?.length == n * n
        && items.len() == n * n
        && items
            .iter()
            .all(|item| cells_of(item, n).is_none_or(|cells| cells.len() == 1))
    {
        return Some(items.chunks(n).map(<[Value]>::to_vec).collect());
    }
    items.iter().map(|row| cells_of(row, n)).collect()
}

fn cells_of(row: &Value, n: usize) -> Option<Vec<Value>> {
    match row {
        Value::Text(text) => Some(characters(text, n)),
        _ => row.first_items().map(<[Value]>::to_vec),
    }
}

/// Splits a row into cells. Spaces count as cells only if the row is too short to have separators.
fn characters(row: &str, n: usize) -> Vec<Value> {
    let is_spaced = row.chars().count() > n;
    let cells = row.chars().filter(|&cell| !(is_spaced && cell == ' '));
    cells.map(|cell| Value::Text(cell.into())).collect()
}
