//! Exports that move through a search, and describe one step of it.

use super::{Converted, time_limit, to_js};
use crate::board::Size;
use crate::trace::{
    self, Algorithm, Arrival, Checkpoints, Cursor, Node, Pointer, Reasons, Snapshot, Target,
    Viewport, Walker, Watch,
};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    /// At most one for each size and algorithm, and all of them together take less than 10 MB.
    static CHECKPOINTS: RefCell<Vec<((Size, Algorithm), Checkpoints)>> = const { RefCell::new(Vec::new()) };
}

/// A search, and a step of it. Without a cursor, that is the start.
#[derive(Deserialize, Tsify)]
pub struct TracePoint {
    n: Size,
    pub(super) algorithm: Algorithm,
    #[serde(default)]
    cursor: Cursor,
}

impl TracePoint {
    pub(super) fn walker(&self) -> Walker {
        Walker::new(self.n, self.algorithm, &self.cursor)
    }

    /// `None` for a board that is too large to have checkpoints.
    fn with_checkpoints<T>(&self, read: impl FnOnce(&mut Checkpoints) -> T) -> Option<T> {
        let search = (self.n, self.algorithm);
        CHECKPOINTS.with_borrow_mut(|kept| {
            if kept.iter().all(|(known, _)| *known != search) {
                kept.push((search, Checkpoints::new(self.n, self.algorithm)?));
            }
            let (_, checkpoints) = kept.iter_mut().find(|(known, _)| *known == search)?;
            Some(read(checkpoints))
        })
    }

    /// A walker here, or at a known place that is nearer to the target.
    fn walker_near(&self, target: &Target) -> Walker {
        let start = Cursor::default();
        let checkpoint = self.with_checkpoints(|all| all.nearest(target, &self.cursor).clone());
        let cursor = match (&checkpoint, target) {
            (Some(nearest), _) => nearest,
            (None, Target::Step(step)) if 2 * step < self.cursor.stats.steps() => &start,
            (None, _) => &self.cursor,
        };
        Walker::new(self.n, self.algorithm, cursor)
    }
}

/// Where a seek got to.
#[derive(Serialize, Tsify)]
pub struct Reached {
    cursor: Cursor,
    step: u64,
    arrival: Arrival,
}

#[wasm_bindgen]
pub fn seek(millis: f64, from: Ts<TracePoint>, target: Ts<Target>) -> Converted<Ts<Reached>> {
    let target = target.to_rust()?;
    let mut walker = from.to_rust()?.walker_near(&target);
    let arrival = walker.seek(&target, &mut time_limit(millis));
    to_js(Reached {
        cursor: walker.cursor(),
        step: walker.stats().steps(),
        arrival,
    })
}

/// Gives the search's length once its checkpoints reach the end.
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
    let point = point.to_rust()?;
    to_js(Reasons::at(point.n, point.algorithm, &point.cursor))
}

#[wasm_bindgen]
pub fn watch(point: Ts<TracePoint>, pointer: Option<Ts<Pointer>>) -> Converted<Ts<Watch>> {
    let pointer = pointer.map(|pointer| pointer.to_rust()).transpose()?;
    to_js(point.to_rust()?.walker().watch(pointer))
}

#[wasm_bindgen]
pub fn tree(point: Ts<TracePoint>, viewport: Ts<Viewport>) -> Converted<Ts<Node>> {
    let point = point.to_rust()?;
    let mut top = trace::window(point.n, point.algorithm, &point.cursor, viewport.to_rust()?);
    point.with_checkpoints(|checkpoints| top.count_solutions(checkpoints));
    to_js(top)
}
