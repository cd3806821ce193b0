//! Exports that list solutions and walk among them.

use js_sys::Uint8Array;
use nqueens_core::backtrack::Direction;
use nqueens_core::solve::{self, Filter, Walk};
use nqueens_wasm_shared::{Converted, PuzzleData, open_rows, size, time_limit, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Returns the puzzle's open squares, as one mask per row.
#[wasm_bindgen(js_name = openSquares)]
pub fn open_squares(board: Ts<PuzzleData>) -> Converted<Vec<u32>> {
    Ok(board.to_rust()?.puzzle().open_squares().rows().to_vec())
}

#[wasm_bindgen(js_name = isSolution)]
pub fn is_solution(open: &[u32], columns: &[u8]) -> bool {
    open_rows(open).is_solved_by(columns)
}

/// Returns every solution's columns, concatenated. The result is a copy, because a view would be
/// detached when wasm memory grows.
#[wasm_bindgen(js_name = allSolutions)]
pub fn all_solutions(n: usize) -> Uint8Array {
    solve::all_solutions(size(n))[..].into()
}

#[wasm_bindgen(js_name = nextBatch)]
pub fn next_batch(open: &[u32], after: &[u8], limit: usize) -> Uint8Array {
    solve::next_batch(&open_rows(open), after, limit)[..].into()
}

/// See `solve::Batch`.
#[derive(Serialize, Tsify)]
pub struct Batch {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    columns: Uint8Array,
    path: Option<Vec<u8>>,
}

/// Lists up to `limit` solutions after `path`.
#[wasm_bindgen]
pub fn batch(
    millis: f64,
    open: &[u32],
    path: &[u8],
    limit: usize,
    filter: Ts<Filter>,
) -> Converted<Ts<Batch>> {
    let has_time = &mut time_limit(millis);
    let batch = solve::batch(&open_rows(open), filter.to_rust()?, path, limit, has_time);
    to_js(Batch {
        columns: batch.columns[..].into(),
        path: batch.path,
    })
}

/// Advances `steps` solutions from `path`, or goes backward if `steps` is negative.
#[wasm_bindgen]
pub fn walk(millis: f64, open: &[u32], path: &[u8], steps: f64) -> Converted<Ts<Walk>> {
    let direction = if steps < 0.0 {
        Direction::Backward
    } else {
        Direction::Forward
    };
    let distance = steps.abs() as u64;
    to_js(solve::walk(
        &open_rows(open),
        direction,
        path,
        distance,
        time_limit(millis),
    ))
}
