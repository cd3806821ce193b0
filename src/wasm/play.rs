//! Exports that judge a position, advise on it and set one.

use super::{Board, Converted, Squares, open_rows, size, time_limit, to_js};
use crate::board::{self, Obstacle, Square};
use crate::solve::{self, Advice, AdviceSearch, Clues, DeadEnd, Level};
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
pub fn obstacle(board: Ts<Board>) -> Converted<Option<Ts<Obstacle>>> {
    board.to_rust()?.puzzle().obstacle().map(to_js).transpose()
}

#[wasm_bindgen(js_name = deadEnd)]
pub fn dead_end(position: Ts<Board>) -> Converted<Option<Ts<DeadEnd>>> {
    solve::dead_end(&position.to_rust()?.puzzle())
        .map(to_js)
        .transpose()
}

/// The squares to pin or to block. Its work is bounded, so it ignores the time limit.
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
