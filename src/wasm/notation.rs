//! Exports that read and write squares and boards.

use super::{Converted, Squares, size, to_js};
use crate::board::{Square, SquareSet};
use crate::notation::{self, ListFormat, Notation, SourceKind, SquareError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The `n` distinct rows of an n×n board, by the queen's column.
#[wasm_bindgen(js_name = leetcodeRows)]
pub fn leetcode_rows(n: usize) -> Vec<String> {
    (0..n)
        .map(|col| notation::leetcode_row(size(n), 1 << col))
        .collect()
}

#[wasm_bindgen(js_name = writeText)]
pub fn write_text(
    n: usize,
    queens: Ts<Squares>,
    notation: Ts<Notation>,
) -> Converted<Option<String>> {
    let queens = SquareSet::of(size(n), &queens.to_rust()?.0);
    Ok(notation::write(&queens, notation.to_rust()?))
}

#[wasm_bindgen(js_name = writeLines)]
pub fn write_lines(n: usize, columns: &[u8], format: Ts<ListFormat>) -> Converted<String> {
    Ok(notation::write_lines(size(n), columns, format.to_rust()?))
}

#[wasm_bindgen(js_name = sourceKind)]
pub fn source_kind(text: &str) -> Converted<Option<Ts<SourceKind>>> {
    notation::source_kind(text).map(to_js).transpose()
}

/// The id of the problem that a program or an output is obviously for.
#[wasm_bindgen(js_name = suggestedProblem)]
pub fn suggested_problem(text: &str) -> Option<String> {
    notation::Problem::suggested_by(text).map(|problem| problem.id.into())
}

#[wasm_bindgen(js_name = chessFile)]
pub fn chess_file(col: u8) -> String {
    notation::chess_file(col)
}

#[wasm_bindgen(js_name = chessRank)]
pub fn chess_rank(n: usize, row: u8) -> usize {
    notation::chess_rank(size(n), row)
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
    for read in notation::read_squares(size(n), text) {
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
