//! Exports about symmetry, and about lists of solutions.

use super::args::{self, Checked};
use super::{time_limit, to_js};
use crate::board::{self, Size, SquareSet};
use crate::count::{self, MOST_JOINED_ROWS};
use crate::solve::{self, Kind};
use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each distinct image of a solution as its symmetry's number and its columns, end to end.
#[wasm_bindgen]
pub fn images(solution: &JsValue) -> Checked<Vec<u8>> {
    let is_solution = |columns: &Vec<u8>| {
        Size::new(columns.len()).is_some_and(|size| SquareSet::full(size).is_solved_by(columns))
    };
    let columns = args::columns("solution", solution)?
        .filter(is_solution)
        .ok_or_else(|| {
            let allowed = "the columns of 1 to 32 queens of whom none attacks another";
            args::out_of_range("solution", allowed, solution)
        })?;
    let mut numbers = Vec::new();
    for (symmetry, image) in board::images(&columns) {
        numbers.push(symmetry as u8);
        numbers.extend(image);
    }
    Ok(numbers)
}

#[wasm_bindgen(js_name = checkCountableSize)]
pub fn check_countable_size(n: &JsValue) -> Checked<()> {
    args::size_up_to("n", n, MOST_JOINED_ROWS, super::count::WHY_NO_LARGER).map(drop)
}

/// See `count::unchanged`. Always short, so it ignores the pool's time limit.
#[wasm_bindgen]
pub fn unchanged(_millis: f64, n: &JsValue, first: u8) -> Checked<f64> {
    Ok(count::unchanged(args::size("n", n)?, first) as f64)
}

#[wasm_bindgen]
pub fn classes(n: &JsValue, total: f64, unchanged: f64) -> Checked<f64> {
    Ok(count::classes(args::size("n", n)?, total as u64, unchanged as u64) as f64)
}

/// See `solve::Batch`.
#[derive(Serialize, Tsify)]
pub struct Batch {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    columns: Uint8Array,
    path: Option<Vec<u8>>,
}

/// Lists up to `limit` solutions after `path`, for at most `millis`.
#[wasm_bindgen]
pub fn batch(
    millis: f64,
    open: &[u32],
    path: &[u8],
    limit: usize,
    only_fundamental: bool,
) -> Checked<Ts<Batch>> {
    let kind = if only_fundamental {
        Kind::Fundamental
    } else {
        Kind::Any
    };
    let batch = solve::batch(
        &args::open_rows(open)?,
        kind,
        path,
        limit,
        &mut time_limit(millis),
    );
    to_js(Batch {
        columns: batch.columns[..].into(),
        path: batch.path,
    })
}

#[wasm_bindgen(js_name = heatColours)]
pub fn heat_colours() -> String {
    crate::scene::HEAT_COLOURS[1..].join(",")
}
