//! The boundary with JavaScript: conversions only, with no rule and no sentence.
//!
//! Data crosses by serde, under the TypeScript types that tsify derives. Bulk numbers cross as typed
//! arrays. www/engine has checked a caller's arguments by the time that they get here.
//!
//! An export whose first parameter is `millis` works for at most that long, and gives plain data
//! from which to go on.

mod answer;
mod canvas;
mod constants;
mod count;
mod explore;
mod local;
mod notation;
mod play;
mod solve;
mod trace;
mod wide;

use crate::board::{Puzzle, Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A third of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An error here is a bug in www/engine, which TypeScript should have caught.
type Converted<T> = Result<T, JsError>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A puzzle as JavaScript writes it.
#[derive(Deserialize, Tsify)]
pub struct Board {
    n: Size,
    pinned: Vec<Square>,
    blocked: Vec<Square>,
}

impl Board {
    fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.n, &self.pinned, &self.blocked)
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Squares(Vec<Square>);

fn to_js<T: Serialize + Tsify>(value: T) -> Converted<Ts<T>> {
    Ok(Ts::from_rust(&value)?)
}

fn size(n: usize) -> Size {
    Size::new(n).expect("a checked size")
}

/// A puzzle's open squares, from the masks that `openSquares` gave.
fn open_rows(rows: &[u32]) -> SquareSet {
    SquareSet::from_fn(size(rows.len()), |row| rows[row])
}

/// A test that holds for the next `millis` milliseconds.
fn time_limit(millis: f64) -> impl FnMut() -> bool {
    let start = js_sys::Date::now();
    // A clock that is set back ends the time too.
    move || (0.0..millis).contains(&(js_sys::Date::now() - start))
}
