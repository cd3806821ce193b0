//! Exports that check a position against the rules.

use nqueens_core::board::{self, Obstacle, Square};
use nqueens_wasm_shared::{Converted, PuzzleData, Squares, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Clashes {
    first: Option<[Square; 2]>,
    count: usize,
}

#[wasm_bindgen]
pub fn clashes(queens: Ts<Squares>) -> Converted<Ts<Clashes>> {
    let queens = queens.to_rust()?.0;
    to_js(Clashes {
        first: board::clashes(&queens).next(),
        count: board::clashes(&queens).count(),
    })
}

#[wasm_bindgen]
pub fn obstacle(board: Ts<PuzzleData>) -> Converted<Option<Ts<Obstacle>>> {
    board.to_rust()?.puzzle().obstacle().map(to_js).transpose()
}
