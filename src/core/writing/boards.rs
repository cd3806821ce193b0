//! Writes boards as text. The reader crate can parse all of these notations.

use super::{chess_file, chess_rank};
use crate::board::{Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Notation {
    /// A JSON array with one row per line, so that it looks like the board.
    Leetcode,
    Grid,
    /// -1 stands for a row without a queen.
    Columns,
    Squares,
    Fen,
}

/// How a file lists many solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum ListFormat {
    Json,
    Csv,
}

/// Returns one row in LeetCode 51's format, such as `.Q..`, from its mask of queens.
pub fn leetcode_row(size: Size, queens: u32) -> String {
    let mut row = String::new();
    for col in 0..size.get() {
        row.push(if queens >> col & 1 == 1 { 'Q' } else { '.' });
    }
    row
}

/// Returns `None` if the notation is `Columns` and a row has more than one queen.
pub fn write(queens: &SquareSet, notation: Notation) -> Option<String> {
    let size = queens.size();
    let rows =
        |frame, write_row: &dyn Fn(u32) -> String| Some(joined(queens.rows(), frame, write_row));
    let marks = &|row| leetcode_row(size, row);
    match notation {
        Notation::Leetcode => rows(["[\"", "\",\n \"", "\"]"], marks),
        Notation::Grid => rows(["", "\n", ""], marks),
        Notation::Columns if queens.free_rows().is_empty() => rows(["[", ", ", "]"], &column),
        Notation::Columns => None,
        Notation::Fen => rows(["", "/", " w - - 0 1"], &|row| fen_rank(size, row)),
        Notation::Squares => {
            // The size can be inferred from the squares only if every row has a queen.
            let is_full = !queens.rows().contains(&0);
            let mut text = if is_full {
                String::new()
            } else {
                format!("n = {}\n", size.get())
            };
            for Square { row, col } in queens.iter() {
                text += &format!("{}{} ", chess_file(col), chess_rank(size, row));
            }
            if text.pop() == Some('\n') {
                text += "\n[]";
            }
            Some(text)
        }
    }
}

/// Writes one line per solution in `columns`, where the solutions are concatenated. A line is
/// either a LeetCode board as a JSON array item, preceded by a comma, or a CSV record of columns.
pub fn write_lines(size: Size, columns: &[u8], format: ListFormat) -> String {
    let mut text = String::new();
    for solution in columns.chunks(size.get()) {
        let rows = SquareSet::from_fn(size, |row| 1 << solution[row]);
        text += &if format == ListFormat::Json {
            joined(rows.rows(), [",\n[\"", "\",\"", "\"]"], &|row| {
                leetcode_row(size, row)
            })
        } else {
            joined(rows.rows(), ["\n", ",", ""], &column)
        };
    }
    text
}

fn joined(
    rows: &[u32],
    [start, between, end]: [&str; 3],
    write_row: &dyn Fn(u32) -> String,
) -> String {
    let mut text = String::new();
    for (index, &row) in rows.iter().enumerate() {
        text += if index == 0 { start } else { between };
        text += &write_row(row);
    }
    text + end
}

fn column(row: u32) -> String {
    match row {
        0 => "-1".into(),
        _ => format!("{}", row.trailing_zeros()),
    }
}

fn fen_rank(size: Size, row: u32) -> String {
    let (mut rank, mut empty) = (String::new(), 0u32);
    for col in 0..=size.get() {
        let is_end = col == size.get();
        if !is_end && row >> col & 1 == 0 {
            empty += 1;
            continue;
        }
        if empty > 0 {
            rank += &format!("{empty}");
        }
        rank += if is_end { "" } else { "Q" };
        empty = 0;
    }
    rank
}
