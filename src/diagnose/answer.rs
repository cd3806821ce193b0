//! The boards or the count in what a run has returned or printed.

use crate::board::shape::{Form, Shape, rows_of};
use crate::recording::value::Value;
use nqueens_core::board::{Place, Size, Square, clashes};
use nqueens_reader::{Options, Reading};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub enum Answer {
    Boards {
        boards: Vec<Vec<Square>>,
        /// Whether the boards were returned as a list. A list of one board claims to be complete.
        is_list: bool,
        /// For printed boards, the line of the output on which each starts.
        lines: Vec<u32>,
    },
    Count(i64),
    /// No answer was given, which is different from reporting that there is no solution.
    Nothing,
    Unreadable,
}

pub fn is_solution(queens: &[Square], size: Size) -> bool {
    queens.len() == size.get() && clashes(queens).next().is_none()
}

impl Answer {
    pub fn list(boards: Vec<Vec<Square>>, is_list: bool) -> Self {
        Self::Boards {
            boards,
            is_list,
            lines: Vec::new(),
        }
    }

    pub fn boards(&self) -> &[Vec<Square>] {
        match self {
            Self::Boards { boards, .. } => boards,
            _ => &[],
        }
    }

    /// Returns the distinct solutions among the answer's boards.
    pub fn right(&self, size: Size) -> BTreeSet<&Vec<Square>> {
        self.boards()
            .iter()
            .filter(|board| is_solution(board, size))
            .collect()
    }

    /// Converts the answer to a `Reading`, as if it had been parsed from text, for the grading
    /// policy.
    pub fn reading(&self, size: Size) -> Option<Reading> {
        let n = size.get() as u32;
        let places = |board: &Vec<Square>| -> Vec<Place> {
            let place = |queen: &Square| [queen.row.into(), queen.col.into()];
            board.iter().map(place).collect()
        };
        match self {
            Self::Boards { boards, .. } => Some(Reading::of_boards(n, boards.iter().map(places))),
            Self::Count(count) => Some(Reading::of_count(n, *count as f64)),
            Self::Nothing | Self::Unreadable => None,
        }
    }

    pub fn of_reading(reading: &Reading) -> Self {
        if let Some(count) = reading.description.count {
            return Self::Count(count as i64);
        }
        let square = |&[row, col]: &Place| Square::new(row as u8, col as u8);
        let indices = || 0..reading.len();
        let board = |index| reading.board(index).iter().map(square).collect();
        Self::Boards {
            boards: indices().map(board).collect(),
            is_list: false,
            lines: indices().map(|at| reading.passage(at).line).collect(),
        }
    }

    pub fn returned(result: &Value, size: Size) -> Self {
        let container = match result {
            _ if means_none(result, size) => return Self::list(Vec::new(), false),
            Value::Number(count) => return Self::Count(*count),
            Value::Other(float) if float.ends_with(".0") => {
                let whole = float.trim_end_matches(".0").parse();
                return whole.map_or(Self::Unreadable, Self::Count);
            }
            Value::Nothing | Value::Flag(_) => return Self::Nothing,
            Value::Container(container) => container,
            _ => {
                return board_in(result, size)
                    .map_or(Self::Unreadable, |board| Self::list(vec![board], false));
            }
        };
        let as_list = |shape: Shape| {
            let boards = container
                .items
                .iter()
                .map(|item| exactly(shape, item, size));
            let boards: Vec<_> = boards.collect::<Option<_>>()?;
            Some(Self::list(boards, true))
        };
        let as_one = |shape: Shape| Some(Self::list(vec![exactly(shape, result, size)?], false));
        let readings = Shape::all()
            .filter_map(as_list)
            .chain(Shape::all().filter_map(as_one));
        let worth = |answer: &Self| {
            (
                answer.right(size).len(),
                answer.boards().iter().any(|board| !board.is_empty()),
            )
        };
        // On a tie, this picks the first reading.
        let best = readings.min_by_key(|answer| std::cmp::Reverse(worth(answer)));
        // The result may be a pair of the boards and their count.
        let within = || {
            let (first, second) = result.as_pair()?;
            let boards = [(first, second), (second, first)]
                .into_iter()
                .find(|(_, count)| count.as_number().is_some())?;
            Some(Self::returned(boards.0, size))
        };
        best.or_else(within).unwrap_or(Self::Unreadable)
    }
}

/// Returns whether the result is `-1`, `[-1]` or "No solution", which many exercises use to report
/// that no solution exists.
fn means_none(result: &Value, size: Size) -> bool {
    match result {
        Value::Number(number) => *number == -1,
        Value::Text(text) => {
            let options = Options {
                size: Some(size.get() as u32),
                ..Options::default()
            };
            let mut readings = nqueens_reader::read(text, &options).into_iter().flatten();
            readings.any(|reading| reading.description.form == nqueens_reader::Form::NoSolution)
        }
        Value::Container(list) => matches!(&list.items[..], [only] if means_none(only, size)),
        _ => false,
    }
}

/// Returns the queens of a stored board. Prefers a shape that gives a solution, then the first
/// shape that gives any queens.
pub fn board_in(value: &Value, size: Size) -> Option<Vec<Square>> {
    let readings = Shape::all().filter_map(|shape| exactly(shape, value, size));
    readings.min_by_key(|queens| (!is_solution(queens, size), queens.is_empty()))
}

/// Reads a board that must fit `shape` exactly: a returned board cannot have extra cells.
fn exactly(shape: Shape, value: &Value, size: Size) -> Option<Vec<Square>> {
    let height = size.get() + usize::from(shape.first_row);
    if shape.is_grid() {
        let rows = rows_of(value, size)?;
        let is_numbers = || {
            rows.iter()
                .flatten()
                .any(|cell| !matches!(cell, Value::Text(_)) && !cell.is_blank())
        };
        if rows.len() > height
            || rows
                .iter()
                .any(|row| row.len() != size.get() + usize::from(shape.first_column))
            || shape.form == Form::Letters && is_numbers()
        {
            return None;
        }
    } else if shape.form == Form::Columns && value.as_container()?.length > height {
        return None;
    }
    shape.queens(value, size)
}

/// Pads or trims the dots after each row's queen. A wrong number of them is a formatting error and
/// does not change where the queen is.
pub fn with_even_rows(value: &Value, size: Size) -> Value {
    let mut even = value.clone();
    match &mut even {
        Value::Text(row) if row.len() > 1 && row.trim_matches('.') == "Q" => {
            *row = format!("{:.<1$}", row.trim_end_matches('.'), size.get());
        }
        Value::Container(list) => {
            for item in &mut list.items {
                *item = with_even_rows(item, size);
            }
        }
        _ => {}
    }
    even
}

pub fn is_in_leetcode_format(result: &Value, size: Size) -> bool {
    let is_row = |row: &Value| matches!(row, Value::Text(row) if row.len() == size.get() && row.trim_matches(['Q', '.']).is_empty());
    let is_board = |board: &Value| {
        board
            .as_sequence()
            .is_some_and(|rows| rows.iter().all(is_row))
    };
    result
        .as_container()
        .is_some_and(|boards| boards.items.iter().all(is_board))
}
