//! Exports for hints, dead ends and challenges.

use nqueens_core::solve::{self, Advice, AdviceSearch, Clues, DeadEnd, Level};
use nqueens_wasm_shared::{Converted, PuzzleData, Squares, open_rows, size, time_limit, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct AdviceProgress {
    /// `None` if the time ran out.
    advice: Option<Advice>,
    search: AdviceSearch,
}

/// Looks for a way to finish a position, from the start or from where `search` stopped.
#[wasm_bindgen]
pub fn advise(
    millis: f64,
    open: &[u32],
    placed: Ts<Squares>,
    search: Option<Ts<AdviceSearch>>,
) -> Converted<Ts<AdviceProgress>> {
    let resumed = search.map(|search| search.to_rust()).transpose()?;
    let mut search = resumed.unwrap_or_default();
    let advice = search.advise(
        &open_rows(open),
        &placed.to_rust()?.0,
        &mut time_limit(millis),
    );
    to_js(AdviceProgress { advice, search })
}

#[wasm_bindgen(js_name = deadEnd)]
pub fn dead_end(position: Ts<PuzzleData>) -> Converted<Option<Ts<DeadEnd>>> {
    solve::dead_end(&position.to_rust()?.puzzle())
        .map(to_js)
        .transpose()
}

/// Returns the squares to pin or block. The work is bounded, so the time limit is ignored.
#[wasm_bindgen]
pub fn challenge(
    _millis: f64,
    n: usize,
    clues: Ts<Clues>,
    level: Ts<Level>,
    seed: u32,
) -> Converted<Ts<Squares>> {
    let puzzle = solve::challenge(size(n), clues.to_rust()?, level.to_rust()?, seed);
    let squares =
        (puzzle.iter()).flat_map(|puzzle| puzzle.pinned().iter().chain(puzzle.blocked().iter()));
    to_js(Squares(squares.collect()))
}
