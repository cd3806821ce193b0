//! Exports about symmetry.

use nqueens_core::board::{self, Symmetry};
use nqueens_core::count;
use nqueens_wasm_shared::{Converted, size, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Images(Vec<(Symmetry, Vec<u8>)>);

#[wasm_bindgen]
pub fn images(solution: &[u8]) -> Converted<Ts<Images>> {
    to_js(Images(board::images(solution)))
}

/// See `count::unchanged`. It always finishes quickly, so it ignores the time limit.
#[wasm_bindgen]
pub fn unchanged(_millis: f64, n: usize, first: u8) -> f64 {
    count::unchanged(size(n), first) as f64
}

#[wasm_bindgen]
pub fn classes(n: usize, total: f64, unchanged: f64) -> f64 {
    count::classes(size(n), total as u64, unchanged as u64) as f64
}
