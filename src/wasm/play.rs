//! Exports that judge a position, advise on it and set one.

use super::args::{self, Checked};
use super::{Pair, pairs, time_limit, to_js};
use crate::board::{self, Size};
use crate::solve::{self, Advice, Clues, Inquiry, Level};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Counsel {
    /// Where to go on from, if the time ran out.
    cursor: Option<Vec<f64>>,
    /// See `solve::Advice`. Neither is there for a hopeless puzzle.
    lift: Option<Vec<Pair>>,
    add: Option<Vec<Pair>>,
}

/// Looks for a way to finish a position, for at most `millis`. The cursor starts empty.
#[wasm_bindgen]
pub fn advise(millis: f64, open: &[u32], placed: &JsValue, cursor: &[f64]) -> Checked<Ts<Counsel>> {
    let open = args::open_rows(open)?;
    let mut placed = args::squares("placed", placed, open.size())?;
    placed.truncate(Size::MAX);
    let mut inquiry = match cursor {
        [stage, lifted, path @ ..] => Inquiry {
            stage: *stage as u32,
            lifted: *lifted as u32,
            path: path.iter().map(|&col| col as u8).collect(),
        },
        _ => Inquiry::default(),
    };
    let mut counsel = Counsel {
        cursor: None,
        lift: None,
        add: None,
    };
    match inquiry.advise(&open, &placed, &mut time_limit(millis)) {
        Some(Advice::Finish { lift, add }) => {
            (counsel.lift, counsel.add) = (Some(pairs(&lift)), Some(pairs(&add)))
        }
        Some(Advice::Hopeless) => {}
        None => {
            let cursor = counsel
                .cursor
                .insert(vec![inquiry.stage.into(), inquiry.lifted.into()]);
            cursor.extend(inquiry.path.into_iter().map(f64::from));
        }
    }
    to_js(counsel)
}

/// The queens that attack each other, two by two.
#[wasm_bindgen(unchecked_return_type = "Pair[]")]
pub fn clashes(n: &JsValue, queens: &JsValue) -> Checked<JsValue> {
    let queens = args::squares("queens", queens, args::size("n", n)?)?;
    Ok(serde_wasm_bindgen::to_value(&pairs(
        board::clashes(&queens).as_flattened(),
    ))?)
}

/// The pinned or blocked squares of a challenge, at a level from 0 to 2. Its work is bounded, so
/// it ignores the pool's time limit.
#[wasm_bindgen(unchecked_return_type = "Pair[]")]
pub fn challenge(
    _millis: f64,
    n: &JsValue,
    with_pins: bool,
    level: usize,
    seed: u32,
) -> Checked<JsValue> {
    let clues = if with_pins {
        Clues::Pins
    } else {
        Clues::Blocks
    };
    let level = [Level::Easy, Level::Medium, Level::Hard][level.min(2)];
    let mut given = Vec::new();
    if let Some(puzzle) = solve::challenge(args::size("n", n)?, clues, level, seed) {
        given.extend(
            if with_pins {
                puzzle.pinned()
            } else {
                puzzle.blocked()
            }
            .iter(),
        );
    }
    Ok(serde_wasm_bindgen::to_value(&pairs(&given))?)
}
