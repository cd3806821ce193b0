//! What a run returned or printed, and whether that is right.

use super::run::Entry;
use super::shape::{Form, Shape, rows_of};
use super::value::Value;
use crate::board::{Size, Square, clashes};
use crate::notation::{self, Options, Reading};
use crate::solve::all_solutions;
use std::collections::BTreeSet;

/// No program gets through all the solutions of a larger board within the limit on steps.
const MAX_ENUMERATED: usize = 12;

#[derive(Clone, Debug)]
pub enum Answer {
    Boards {
        boards: Vec<Vec<Square>>,
        /// It is a list of boards, so one board in it claims to be all that there are.
        is_list: bool,
        /// For printed boards, the line of the output on which each starts.
        lines: Vec<u32>,
    },
    Count(i64),
    Nothing,
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Judgement {
    AllSolutions,
    OneSolution,
    RightCount,
    /// The boards are right, but they are not lists of strings.
    Misformatted,
    Wrong,
    /// It did not finish, or the board is too large to tell.
    Undecided,
}

/// All of them, in order. `None` if they are too many.
pub fn solutions(size: Size) -> Option<Vec<Vec<Square>>> {
    let list = |all: Vec<u8>| all.chunks(size.get()).map(Square::of_columns).collect();
    (size.get() <= MAX_ENUMERATED).then(|| list(all_solutions(size)))
}

pub fn is_solution(queens: &[Square], size: Size) -> bool {
    queens.len() == size.get() && clashes(queens).next().is_none()
}

impl Answer {
    /// The result, or the output where that is the better answer.
    pub fn judged(result: &Value, output: &str, entry: Entry, size: Size) -> (Self, Judgement) {
        if entry == Entry::Leetcode {
            let returned = Self::returned(&with_even_rows(result, size), size);
            let is_list = matches!(returned, Self::Boards { is_list: true, .. });
            let printed = matches!(returned, Self::Nothing).then(|| Self::printed(output, size));
            let answer = printed
                .filter(|printed| !printed.boards().is_empty())
                .unwrap_or(returned);
            let judgement = match answer.judge(size) {
                Judgement::AllSolutions if is_list && is_in_leetcode_format(result, size) => {
                    Judgement::AllSolutions
                }
                Judgement::AllSolutions if !matches!(answer, Self::Nothing) => {
                    Judgement::Misformatted
                }
                Judgement::Undecided => Judgement::Undecided,
                _ => Judgement::Wrong,
            };
            return (answer, judgement);
        }
        let printed = Self::printed(output, size).or_total(output, size);
        let mut answers = vec![Self::returned(result, size), printed];
        // Nothing is only an answer where there is no other.
        answers.sort_by_key(|answer| match answer {
            Self::Boards { .. } => 0,
            Self::Count(_) => 1,
            Self::Unreadable => 2,
            Self::Nothing => 3,
        });
        answers.pop_if(|last| matches!(last, Self::Nothing));
        let judged = answers
            .into_iter()
            .map(|answer| (answer.judge(size), answer));
        let best = judged.min_by_key(|(judgement, _)| *judgement == Judgement::Wrong);
        best.map_or((Self::Nothing, Judgement::Wrong), |(judgement, answer)| {
            (answer, judgement)
        })
    }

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

    /// The different solutions among its boards.
    pub fn right(&self, size: Size) -> BTreeSet<&Vec<Square>> {
        self.boards()
            .iter()
            .filter(|board| is_solution(board, size))
            .collect()
    }

    pub fn judge(&self, size: Size) -> Judgement {
        let total = solutions(size).map(|all| all.len());
        let (right, given) = (self.right(size).len(), self.boards().len());
        match self {
            Self::Count(count) if total.is_some_and(|total| total as i64 == *count) => {
                Judgement::RightCount
            }
            Self::Nothing if total == Some(0) => Judgement::AllSolutions,
            Self::Boards { .. } if right < given => Judgement::Wrong,
            Self::Boards { .. } if total == Some(right) => Judgement::AllSolutions,
            Self::Boards { is_list: false, .. } if right == 1 => Judgement::OneSolution,
            Self::Count(1..) if total.is_none() => Judgement::Undecided,
            _ => Judgement::Wrong,
        }
    }

    /// A few of the solutions, beside the right total, are only a sample.
    fn or_total(self, output: &str, size: Size) -> Self {
        let is_sample = !self.boards().is_empty()
            && self.right(size).len() == self.boards().len()
            && self.judge(size) == Judgement::Wrong;
        let total = is_sample.then(|| printed_count(output, size)).flatten();
        let total = total.filter(|total| total.judge(size) == Judgement::RightCount);
        total.unwrap_or(self)
    }

    fn returned(result: &Value, size: Size) -> Self {
        let container = match result {
            _ if means_none(result) => return Self::Nothing,
            Value::Number(count) => return Self::Count(*count),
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
        // Of equals, this gives the first.
        let best = readings.min_by_key(|answer| std::cmp::Reverse(worth(answer)));
        // A pair of the boards and their number.
        let within = || {
            let (first, second) = result.as_pair()?;
            let boards = [(first, second), (second, first)]
                .into_iter()
                .find(|(_, count)| count.as_number().is_some())?;
            Some(Self::returned(boards.0, size))
        };
        best.or_else(within).unwrap_or(Self::Unreadable)
    }

    pub fn printed(output: &str, size: Size) -> Self {
        let n = size.get();
        if output.trim().is_empty() {
            return Self::Nothing;
        }
        // Any text could pass for the one solution of one queen, or for a list of two or three.
        if n == 1 {
            return Self::list(vec![vec![Square::new(0, 0)]], false);
        }
        let options = Options {
            size: Some(n as u32),
            ..Options::default()
        };
        let is_trusted = |reading: &Reading| {
            let has_boards = reading.size as usize == n && !reading.is_empty();
            has_boards
                && (n > 3
                    || reading.description.form == notation::Form::Grid
                        && !reading.board(0).is_empty())
        };
        if let Some(reading) = notation::read(output, &options)
            .into_iter()
            .flatten()
            .find(is_trusted)
        {
            let square = |&[row, col]: &[u32; 2]| Square::new(row as u8, col as u8);
            let indices = 0..reading.len();
            return Self::Boards {
                boards: indices
                    .clone()
                    .map(|index| reading.board(index).iter().map(square).collect())
                    .collect(),
                is_list: false,
                lines: indices.map(|index| reading.passage(index).line).collect(),
            };
        }
        match printed_count(output, size) {
            _ if n < 4 => Self::Nothing,
            Some(count) => count,
            None if output.trim() == "[]" => Self::list(Vec::new(), true),
            None => Self::Unreadable,
        }
    }
}

fn printed_count(output: &str, size: Size) -> Option<Answer> {
    let options = Options {
        size: Some(size.get() as u32),
        wants_count: true,
        ..Options::default()
    };
    let readings = notation::read(output, &options).ok()?;
    Some(Answer::Count(readings.first()?.description.count? as i64))
}

/// `-1`, `[-1]` and "No solution" are how many exercises ask to be told that there is none.
fn means_none(result: &Value) -> bool {
    match result {
        Value::Number(number) => *number == -1,
        Value::Text(text) => {
            let text = text.to_ascii_lowercase();
            text.starts_with("no ") || text.contains("not ")
        }
        Value::Container(list) => matches!(&list.items[..], [only] if means_none(only)),
        _ => false,
    }
}

/// The size of the largest boards in a program's output.
pub fn printed_size(output: &str) -> Option<Size> {
    let readings = notation::read(output, &Options::default()).ok()?;
    let sizes = readings
        .iter()
        .filter(|reading| !reading.is_empty())
        .map(|reading| reading.size);
    Size::new(sizes.max()? as usize).filter(|size| size.get() > 3)
}

/// The queens of a stored board, in whichever shape gives a solution or else comes first.
pub fn board_in(value: &Value, size: Size) -> Option<Vec<Square>> {
    let readings = Shape::all().filter_map(|shape| exactly(shape, value, size));
    readings.min_by_key(|queens| (!is_solution(queens, size), queens.is_empty()))
}

/// A grid in a result has no cells to spare.
fn exactly(shape: Shape, value: &Value, size: Size) -> Option<Vec<Square>> {
    if shape.is_grid() {
        let width = size.get() + usize::from(shape.base);
        let rows = rows_of(value, size)?;
        let is_numbers = || {
            rows.iter()
                .flatten()
                .any(|cell| !matches!(cell, Value::Text(_)) && !cell.is_blank())
        };
        if rows.len() > width
            || rows.iter().any(|row| row.len() != width)
            || shape.form == Form::Letters && is_numbers()
        {
            return None;
        }
    }
    shape.queens(value, size)
}

/// Too many or too few dots after a row's queen are a fault of form, and leave her where she is.
fn with_even_rows(value: &Value, size: Size) -> Value {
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

fn is_in_leetcode_format(result: &Value, size: Size) -> bool {
    let is_row = |row: &Value| matches!(row, Value::Text(row) if row.len() == size.get() && row.chars().all(|cell| matches!(cell, 'Q' | '.')));
    let is_board = |board: &Value| {
        board
            .as_sequence()
            .is_some_and(|rows| rows.iter().all(is_row))
    };
    result
        .as_container()
        .is_some_and(|boards| boards.items.iter().all(is_board))
}
