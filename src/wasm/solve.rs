//! Exports that list solutions and walk among them.

use super::args::{self, Checked};
use super::time_limit;
use crate::backtrack::Direction;
use crate::solve;
use js_sys::{Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The 2,279,184 boards of n = 15 would take some 300 MB as JavaScript arrays.
const MAX_LISTED: usize = 14;
const _: () = assert!(MAX_LISTED <= solve::MOST_LISTED);

/// Checks a puzzle and gives its open squares, a mask for each row.
#[wasm_bindgen(js_name = openSquares)]
pub fn open_squares(puzzle: &JsValue) -> Checked<Vec<u32>> {
    Ok(args::puzzle(puzzle)?.open_squares().rows().to_vec())
}

/// Every solution's columns, end to end. A copy: a view would detach when memory grows.
#[wasm_bindgen(js_name = allSolutions)]
pub fn all_solutions(n: &JsValue) -> Checked<Uint8Array> {
    let advice = "; for a larger board, solutions(n) gives one solution at a time";
    let size = args::size_up_to("n", n, MAX_LISTED, advice)?;
    Ok(solve::all_solutions(size)[..].into())
}

#[wasm_bindgen(js_name = nextBatch)]
pub fn next_batch(open: &[u32], after: &[u8], limit: usize) -> Checked<Uint8Array> {
    Ok(solve::next_batch(&args::open_rows(open)?, after, limit)[..].into())
}

#[wasm_bindgen(js_name = checkIndex)]
pub fn check_index(index: &JsValue) -> Checked<()> {
    args::number_up_to("index", index, Number::MAX_SAFE_INTEGER as u64).map(drop)
}

/// A copy of `value` if it solves the puzzle. Only what is no list of numbers is an error.
#[wasm_bindgen(js_name = asSolution)]
pub fn as_solution(open: &[u32], value: &JsValue) -> Checked<Option<Vec<u8>>> {
    let open = args::open_rows(open)?;
    let columns = args::columns("solution", value)?;
    Ok(columns.filter(|columns| open.is_solved_by(columns)))
}

/// See `solve::Walk`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stride {
    path: Vec<u8>,
    found: f64,
    latest: Vec<u8>,
    placed: f64,
    share_left: f64,
    exhausted: bool,
}

/// Moves `steps` solutions on from `path`, backward if negative, for at most `millis`.
#[wasm_bindgen]
pub fn walk(millis: f64, open: &[u32], path: &[u8], steps: f64) -> Checked<Ts<Stride>> {
    let direction = if steps < 0.0 {
        Direction::Backward
    } else {
        Direction::Forward
    };
    let open = args::open_rows(open)?;
    let walk = solve::walk(
        &open,
        direction,
        path,
        steps.abs() as u64,
        time_limit(millis),
    );
    super::to_js(Stride {
        path: walk.path,
        found: walk.found as f64,
        latest: walk.latest,
        placed: walk.placed as f64,
        share_left: walk.share_left,
        exhausted: walk.exhausted,
    })
}
