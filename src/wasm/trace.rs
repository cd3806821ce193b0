//! Exports that move through a trace.

use super::args::{self, Checked};
use super::{time_limit, to_js};
use crate::board::Size;
use crate::trace::{Arrival, Cursor, Goal, Key, MOST_SURVEYED, Method, Tally, Timeline, Walker};
use js_sys::{Number, RangeError, Uint8Array};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How far a synchronous call may walk where there are no checkpoints: some 10 ms.
const FARTHEST_WALK: u64 = 1_000_000;

thread_local! {
    /// At most one for each of 60 searches, and all of them together take less than 10 MB.
    static TIMELINES: RefCell<Vec<(Search, Timeline)>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    /// The `Place` of www/engine/lesson.ts: a search, and a cursor in it.
    pub type Place;

    #[wasm_bindgen(method, getter)]
    fn n(place: &Place) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn algorithm(place: &Place) -> JsValue;
    #[wasm_bindgen(method, getter = cursor)]
    fn numbers(place: &Place) -> Vec<f64>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Search {
    pub size: Size,
    pub method: Method,
}

impl Search {
    pub fn walker(self, cursor: &Cursor) -> Walker {
        Walker::new(self.size, self.method, cursor)
    }

    /// `None` for a board that is too large to have a timeline.
    pub fn with_timeline<T>(self, read: impl FnOnce(&mut Timeline) -> T) -> Option<T> {
        TIMELINES.with_borrow_mut(|timelines| self.find_in(timelines).map(read))
    }

    fn find_in(self, timelines: &mut Vec<(Self, Timeline)>) -> Option<&mut Timeline> {
        if timelines.iter().all(|(search, _)| *search != self) {
            timelines.push((self, Timeline::new(self.size, self.method)?));
        }
        let entry = timelines.iter_mut().find(|(search, _)| *search == self);
        entry.map(|(_, timeline)| timeline)
    }

    /// A walker at the cursor, or at a known place that is nearer to the goal.
    fn walker_near(self, goal: &Goal, cursor: &Cursor) -> Walker {
        let nearest = self.with_timeline(|timeline| timeline.nearest(goal, cursor).clone());
        let is_near_start =
            matches!(goal, Goal::Step(step) if 2 * u128::from(*step) < cursor.tally.steps().into());
        self.walker(&nearest.unwrap_or(if is_near_start {
            Cursor::default()
        } else {
            cursor.clone()
        }))
    }
}

impl Place {
    pub fn search(&self) -> Checked<Search> {
        Ok(Search {
            size: args::size("n", &self.n())?,
            method: args::method(&self.algorithm())?,
        })
    }

    /// The tally's five numbers, then the key. None at all is the start.
    pub fn cursor(&self) -> Cursor {
        let numbers = self.numbers();
        let Some((tally, key)) = numbers.split_first_chunk() else {
            return Cursor::default();
        };
        let [placed, rejected, removed, solutions, checks] = tally.map(|number| number as u64);
        Cursor {
            key: Key(key.iter().map(|&entry| entry as u8).collect()),
            tally: Tally {
                placed,
                rejected,
                removed,
                solutions,
                checks,
            },
        }
    }
}

/// Where a walk got to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Leg {
    cursor: Vec<f64>,
    step: f64,
    tried: f64,
    placed: f64,
    checks: f64,
    #[tsify(type = "'goal' | 'end' | 'outOfTime'")]
    arrival: &'static str,
}

fn leg(walker: &Walker, arrival: Arrival) -> Checked<Ts<Leg>> {
    let Cursor { key, tally } = walker.cursor();
    let Tally {
        placed,
        rejected,
        removed,
        solutions,
        checks,
    } = tally;
    let mut cursor =
        Vec::from([placed, rejected, removed, solutions, checks].map(|count| count as f64));
    cursor.extend(key.0.into_iter().map(f64::from));
    to_js(Leg {
        cursor,
        step: tally.steps() as f64,
        tried: (placed + rejected) as f64,
        placed: placed as f64,
        checks: checks as f64,
        arrival: match arrival {
            Arrival::Goal => "goal",
            Arrival::End => "end",
            Arrival::OutOfTime => "outOfTime",
        },
    })
}

/// Walks for at most `millis` toward a step's number, a key, `'backtrack'` or `'solution'`.
#[wasm_bindgen]
pub fn travel(millis: f64, place: &Place, goal: &JsValue) -> Checked<Ts<Leg>> {
    let goal = match (goal.as_f64(), goal.as_string().as_deref()) {
        (Some(step), _) => Goal::Step(step as u64),
        (_, Some("backtrack")) => Goal::NextBacktrack,
        (_, Some(_)) => Goal::NextSolution,
        _ => Goal::Key(Key(Uint8Array::new(goal).to_vec())),
    };
    let mut walker = place.search()?.walker_near(&goal, &place.cursor());
    let arrival = walker.travel(&goal, &mut time_limit(millis));
    leg(&walker, arrival)
}

/// Like `travel` to a step, in one go. Refuses a step that would take long to reach.
#[wasm_bindgen]
pub fn seek(place: &Place, step: &JsValue) -> Checked<Ts<Leg>> {
    let step = args::number_up_to("step", step, Number::MAX_SAFE_INTEGER as u64)?;
    let (search, cursor, goal) = (place.search()?, place.cursor(), Goal::Step(step));
    let mut walker = search.walker_near(&goal, &cursor);
    if search.size.get() > MOST_SURVEYED && walker.tally().steps().abs_diff(step) > FARTHEST_WALK {
        return Err(RangeError::new(&format!(
            "step must be within {FARTHEST_WALK} of the start or of the latest step, {}, \
             when n is above {MOST_SURVEYED}, but is {step}",
            cursor.tally.steps(),
        ))
        .into());
    }
    let arrival = walker.travel(&goal, &mut || true);
    leg(&walker, arrival)
}

/// Sets up checkpoints for at most `millis`. Gives the search's length, 0 while that is not yet
/// known, and nothing for a board that is too large.
#[wasm_bindgen]
pub fn survey(millis: f64, place: &Place) -> Checked<Option<f64>> {
    Ok(place.search()?.with_timeline(|timeline| {
        timeline.survey(&mut time_limit(millis));
        timeline.length().unwrap_or(0) as f64
    }))
}

#[wasm_bindgen(js_name = solutionSteps)]
pub fn solution_steps(place: &Place) -> Checked<Vec<u32>> {
    let steps =
        |timeline: &mut Timeline| timeline.solution_steps().map(|step| step as u32).collect();
    Ok(place.search()?.with_timeline(steps).unwrap_or_default())
}

#[wasm_bindgen(js_name = triesEverySquare)]
pub fn tries_every_square(algorithm: &JsValue) -> Checked<bool> {
    Ok(args::method(algorithm)?.tries_every_square())
}
