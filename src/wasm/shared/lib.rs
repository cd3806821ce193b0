//! What the wasm modules have in common.
//!
//! The crates in src/wasm only convert values; they contain no rules and no messages. Data crosses
//! by serde, under the TypeScript types that tsify derives, and bulk numbers cross as typed arrays.
//! www/engine has already checked the caller's arguments.
//!
//! An export whose first parameter is `millis` works for at most that long, and returns plain data
//! from which the next call can continue.

pub mod painter;

use nqueens_core::board::{Puzzle, Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// This allocator is a third of the size of the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An error here is a bug in www/engine, which TypeScript should have caught.
pub type Converted<T> = Result<T, JsError>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

pub fn to_js<T: Serialize + Tsify>(value: T) -> Converted<Ts<T>> {
    Ok(Ts::from_rust(&value)?)
}

pub fn optional_to_js<T: Serialize + Tsify>(value: Option<T>) -> Converted<Option<Ts<T>>> {
    value.map(to_js).transpose()
}

/// A puzzle as JavaScript writes it.
#[derive(Deserialize, Tsify)]
pub struct PuzzleData {
    pub n: Size,
    pinned: Vec<Square>,
    blocked: Vec<Square>,
}

impl PuzzleData {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.n, &self.pinned, &self.blocked)
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Squares(pub Vec<Square>);

pub fn size(n: usize) -> Size {
    Size::new(n).expect("a checked size")
}

/// Returns a puzzle's open squares, from the masks that `openSquares` gave.
pub fn open_rows(rows: &[u32]) -> SquareSet {
    SquareSet::from_fn(size(rows.len()), |row| rows[row])
}

/// Returns a function that is true for the next `millis` milliseconds.
pub fn time_limit(millis: f64) -> impl FnMut() -> bool {
    let start = js_sys::Date::now();
    // If the system clock is set back, the time limit also expires.
    move || (0.0..millis).contains(&(js_sys::Date::now() - start))
}
