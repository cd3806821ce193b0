//! Exports that read, write and explain boards.

use super::args::{self, Checked};
use super::{Pair, pair, to_js};
use crate::board;
use crate::notation;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The `n` distinct rows of an n×n board, by the queen's column.
#[wasm_bindgen(js_name = leetcodeRows)]
pub fn leetcode_rows(n: &JsValue) -> Checked<Vec<String>> {
    let size = args::size("n", n)?;
    Ok((0..size.get() as u8)
        .map(|col| notation::leetcode_row(size, col))
        .collect())
}

#[wasm_bindgen(js_name = leetcodeText)]
pub fn leetcode_text(n: &JsValue, solution: &[u8]) -> Checked<String> {
    Ok(notation::leetcode_text(args::size("n", n)?, solution))
}

#[wasm_bindgen(js_name = chessFile)]
pub fn chess_file(col: u8) -> String {
    notation::chess_file(col)
}

#[wasm_bindgen(js_name = chessRank)]
pub fn chess_rank(n: &JsValue, row: u8) -> Checked<usize> {
    Ok(notation::chess_rank(args::size("n", n)?, row))
}

#[derive(Serialize, Tsify)]
pub struct SquareList {
    /// The readable squares, each once, in reading order.
    squares: Vec<Pair>,
    /// What is wrong with the first of the others.
    error: Option<String>,
    errors: u32,
}

#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(n: &JsValue, text: &str) -> Checked<Ts<SquareList>> {
    let size = args::size("n", n)?;
    let mut squares = board::SquareSet::empty(size);
    let (mut error, mut errors) = (None, 0);
    for read in notation::read_squares(size, text) {
        match read {
            Ok(square) => squares.insert(square),
            Err(cause) => {
                error.get_or_insert_with(|| cause.to_string());
                errors += 1;
            }
        }
    }
    to_js(SquareList {
        squares: squares.iter().map(pair).collect(),
        error,
        errors,
    })
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Obstacle {
    PinsAttack { pin: Pair, other: Pair },
    PinIsBlocked { pin: Pair },
    RowIsClosed { row: u8 },
    ColumnIsClosed { col: u8 },
}

/// Why a puzzle has no solution, where that is plain without a search.
#[wasm_bindgen]
pub fn obstacle(puzzle: &JsValue) -> Checked<Option<Ts<Obstacle>>> {
    let convert = |obstacle| match obstacle {
        board::Obstacle::PinsAttack(pin, other) => Obstacle::PinsAttack {
            pin: pair(pin),
            other: pair(other),
        },
        board::Obstacle::PinIsBlocked(pin) => Obstacle::PinIsBlocked { pin: pair(pin) },
        board::Obstacle::RowIsClosed(row) => Obstacle::RowIsClosed { row },
        board::Obstacle::ColumnIsClosed(col) => Obstacle::ColumnIsClosed { col },
    };
    args::puzzle(puzzle)?
        .obstacle()
        .map(convert)
        .map(to_js)
        .transpose()
}
