//! Exports that read and write squares and boards.

use nqueens_core::board::{Square, SquareSet};
use nqueens_core::writing::{self, ListFormat, Notation, SquareError};
use nqueens_wasm_shared::{Converted, Squares, size, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Returns the `n` distinct rows of an n×n board, indexed by the queen's column.
#[wasm_bindgen(js_name = leetcodeRows)]
pub fn leetcode_rows(n: usize) -> Vec<String> {
    (0..n)
        .map(|col| writing::leetcode_row(size(n), 1 << col))
        .collect()
}

#[wasm_bindgen(js_name = writeText)]
pub fn write_text(
    n: usize,
    queens: Ts<Squares>,
    notation: Ts<Notation>,
) -> Converted<Option<String>> {
    let queens = SquareSet::of(size(n), &queens.to_rust()?.0);
    Ok(writing::write(&queens, notation.to_rust()?))
}

#[wasm_bindgen(js_name = writeLines)]
pub fn write_lines(n: usize, columns: &[u8], format: Ts<ListFormat>) -> Converted<String> {
    Ok(writing::write_lines(size(n), columns, format.to_rust()?))
}

#[wasm_bindgen(js_name = chessFile)]
pub fn chess_file(col: u8) -> String {
    writing::chess_file(col)
}

#[wasm_bindgen(js_name = chessRank)]
pub fn chess_rank(n: usize, row: u8) -> usize {
    writing::chess_rank(size(n), row)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SquareList {
    /// The readable squares, each once, in reading order.
    squares: Vec<Square>,
    first_error: Option<SquareError>,
    errors: usize,
}

#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(n: usize, text: &str) -> Converted<Ts<SquareList>> {
    let mut squares = SquareSet::empty(size(n));
    let (mut first_error, mut errors) = (None, 0);
    for read in writing::read_squares(size(n), text) {
        match read {
            Ok(square) => squares.insert(square),
            Err(error) => {
                first_error.get_or_insert(error);
                errors += 1;
            }
        }
    }
    to_js(SquareList {
        squares: squares.iter().collect(),
        first_error,
        errors,
    })
}
