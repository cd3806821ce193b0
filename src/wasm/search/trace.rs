//! Exports that move through a search, and describe one step of it.

use nqueens_core::board::Square;
use nqueens_core::scene::SearchOverlay;
use nqueens_core::trace::{
    self, Algorithm, Cache, Checkpoints, Cursor, Exclusion, Mistake, Moment, Node, Pointer,
    Reasons, SearchConfig, SeekEnd, Snapshot, Target, Viewport, Walker, Watch,
};
use nqueens_wasm_shared::{Converted, PuzzleData, time_limit, to_js};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The cache size, which holds about ten of the longest searches.
const CACHE_BYTES: usize = 16 << 20;

thread_local! {
    static CACHE: RefCell<Cache> = const { RefCell::new(Cache::new(CACHE_BYTES)) };
}

/// A search and one of its steps. Without a cursor, the step is the start.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TracePoint {
    board: PuzzleData,
    algorithm: Algorithm,
    #[serde(default)]
    stops_at_first: bool,
    #[serde(default)]
    cursor: Cursor,
    /// The index of a moment within the step, or `None` for the whole step.
    #[serde(default)]
    moment: Option<usize>,
}

impl TracePoint {
    fn search(&self) -> SearchConfig {
        SearchConfig {
            puzzle: self.board.puzzle(),
            algorithm: self.algorithm,
            stops_at_first: self.stops_at_first,
        }
    }

    fn walker(&self) -> Walker {
        Walker::new(&self.search(), &self.cursor)
    }

    fn walker_and_moment(&self) -> (Walker, Option<Moment>) {
        let walker = self.walker();
        let moment = self.moment.map(|index| walker.moments()[index]);
        (walker, moment)
    }

    /// Returns `None` for a board that is too large to have checkpoints.
    fn with_checkpoints<T>(&self, read: impl FnOnce(&mut Checkpoints) -> T) -> Option<T> {
        CACHE.with_borrow_mut(|cache| cache.get(&self.search()).map(read))
    }

    /// Returns a walker at this point, or at the start or a checkpoint if that is nearer to the
    /// target.
    fn walker_near(&self, target: &Target) -> Walker {
        let start = Cursor::default();
        let checkpoint = self.with_checkpoints(|all| all.nearest(target, &self.cursor).clone());
        let cursor = match (&checkpoint, target) {
            (Some(nearest), _) => nearest,
            (None, Target::Step(step)) if 2 * step < self.cursor.stats.steps() => &start,
            (None, _) => &self.cursor,
        };
        Walker::new(&self.search(), cursor)
    }
}

/// The position that a seek reached.
#[derive(Serialize, Tsify)]
pub struct TraceSeek {
    cursor: Cursor,
    step: u64,
    arrival: SeekEnd,
}

impl TraceSeek {
    fn by(walker: &Walker, arrival: SeekEnd) -> Converted<Ts<Self>> {
        to_js(Self {
            cursor: walker.cursor(),
            step: walker.stats().steps(),
            arrival,
        })
    }
}

#[wasm_bindgen]
pub fn seek(millis: f64, from: Ts<TracePoint>, target: Ts<Target>) -> Converted<Ts<TraceSeek>> {
    let target = target.to_rust()?;
    let mut walker = from.to_rust()?.walker_near(&target);
    let arrival = walker.seek(&target, &mut time_limit(millis));
    TraceSeek::by(&walker, arrival)
}

/// Extends the checkpoints, and returns the search's length once they reach the end.
#[wasm_bindgen(js_name = extendCheckpoints)]
pub fn extend_checkpoints(millis: f64, point: Ts<TracePoint>) -> Converted<Option<u32>> {
    let length = point.to_rust()?.with_checkpoints(|checkpoints| {
        checkpoints.extend(&mut time_limit(millis));
        checkpoints.length()
    });
    Ok(length.flatten().map(|length| length as u32))
}

#[wasm_bindgen(js_name = solutionSteps)]
pub fn solution_steps(point: Ts<TracePoint>) -> Converted<Vec<u32>> {
    let steps = |all: &mut Checkpoints| all.solution_steps().map(|step| step as u32).collect();
    Ok(point.to_rust()?.with_checkpoints(steps).unwrap_or_default())
}

#[wasm_bindgen]
pub fn snapshot(point: Ts<TracePoint>) -> Converted<Ts<Snapshot>> {
    to_js(Snapshot::of(&point.to_rust()?.walker()))
}

#[wasm_bindgen]
pub fn reasons(point: Ts<TracePoint>) -> Converted<Ts<Reasons>> {
    let (walker, moment) = point.to_rust()?.walker_and_moment();
    to_js(Reasons::at(walker, moment.as_ref()))
}

/// Returns what the board shows at this point of the search.
#[wasm_bindgen]
pub fn overlay(
    point: Ts<TracePoint>,
    pointer: Option<Ts<Pointer>>,
) -> Converted<Ts<SearchOverlay>> {
    let pointer = pointer.map(|pointer| pointer.to_rust()).transpose()?;
    let (walker, moment) = point.to_rust()?.walker_and_moment();
    to_js(SearchOverlay::new(&walker, moment.as_ref(), pointer))
}

/// Like `overlay`, but hides whatever would give the next move away.
#[wasm_bindgen(js_name = predictionOverlay)]
pub fn prediction_overlay(
    point: Ts<TracePoint>,
    pointer: Option<Ts<Pointer>>,
    wrong_guess: Option<Ts<Square>>,
) -> Converted<Ts<SearchOverlay>> {
    let pointer = pointer.map(|pointer| pointer.to_rust()).transpose()?;
    let guess = wrong_guess.map(|square| square.to_rust()).transpose()?;
    to_js(SearchOverlay::for_prediction(
        &point.to_rust()?.walker(),
        pointer,
        guess,
    ))
}

#[wasm_bindgen]
pub fn watch(
    point: Ts<TracePoint>,
    base: u8,
    pointer: Option<Ts<Pointer>>,
) -> Converted<Ts<Watch>> {
    let pointer = pointer.map(|pointer| pointer.to_rust()).transpose()?;
    let (walker, moment) = point.to_rust()?.walker_and_moment();
    to_js(walker.watch(moment.as_ref(), pointer, base))
}

#[wasm_bindgen(js_name = exclusionOf)]
pub fn exclusion_of(point: Ts<TracePoint>, square: Ts<Square>) -> Converted<Option<Ts<Exclusion>>> {
    let exclusion = point.to_rust()?.walker().exclusion_of(square.to_rust()?);
    exclusion.map(to_js).transpose()
}

/// Advances to the next move. The result is `SeekEnd::End` if there is none.
#[wasm_bindgen(js_name = nextMove)]
pub fn next_move(point: Ts<TracePoint>) -> Converted<Ts<TraceSeek>> {
    let mut walker = point.to_rust()?.walker();
    let arrival = match walker.next_move() {
        true => SeekEnd::Target,
        false => SeekEnd::End,
    };
    TraceSeek::by(&walker, arrival)
}

/// Judges a guess at the next move. `None` is a guess that the search backtracks.
#[wasm_bindgen]
pub fn judge(point: Ts<TracePoint>, guess: Option<Ts<Square>>) -> Converted<Option<Ts<Mistake>>> {
    let guess = guess.map(|square| square.to_rust()).transpose()?;
    point
        .to_rust()?
        .walker()
        .judge(guess)
        .map(to_js)
        .transpose()
}

#[wasm_bindgen]
pub fn tree(point: Ts<TracePoint>, viewport: Ts<Viewport>) -> Converted<Ts<Node>> {
    let point = point.to_rust()?;
    let viewport = viewport.to_rust()?;
    let mut top = trace::window(&point.search(), &point.cursor, viewport);
    if !viewport.hides_future {
        point.with_checkpoints(|checkpoints| top.count_solutions(checkpoints));
    }
    to_js(top)
}
