//! Exports that count a puzzle's solutions one span at a time, and locate solutions by prefix.

use js_sys::Float64Array;
use nqueens_core::board::SquareSet;
use nqueens_core::count::{self, Counter, GroupBy, Prefixes, Span};
use nqueens_wasm_shared::{Converted, open_rows, time_limit, to_js};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How many counters a thread caches. If more jobs than this share a thread, some rebuild their
/// tables on every turn.
const MAX_KEPT: usize = 4;

thread_local! {
    /// The cached counters, most recently used first.
    static COUNTERS: RefCell<Vec<(SquareSet, Counter)>> = const { RefCell::new(Vec::new()) };
}

/// Counts all solutions without pausing, so use it only for a small board.
#[wasm_bindgen]
pub fn total(open: &[u32]) -> f64 {
    count::total(&open_rows(open)) as f64
}

#[wasm_bindgen(js_name = isCountable)]
pub fn is_countable(open: &[u32]) -> bool {
    count::is_within_reach(&open_rows(open))
}

/// See `count::Counter`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CountPlan {
    parts: u32,
    prefixes: usize,
    is_brief: bool,
    walking_distance: f64,
}

#[wasm_bindgen(js_name = countPlan)]
pub fn count_plan(open: &[u32]) -> Converted<Ts<CountPlan>> {
    let counter = Counter::new(&open_rows(open));
    to_js(CountPlan {
        parts: counter.whole().to,
        prefixes: counter.prefixes().count(),
        is_brief: counter.is_brief(),
        walking_distance: (counter.walking_distance()).map_or(f64::INFINITY, |steps| steps as f64),
    })
}

/// See `count::Report`.
#[derive(Serialize, Tsify)]
pub struct Report {
    found: f64,
    /// Alternating group indices and solution counts, for the groups that have solutions.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    tally: Float64Array,
    rest: Span,
    begun: f64,
}

#[wasm_bindgen(js_name = countSpan)]
pub fn count_span(
    millis: f64,
    open: &[u32],
    group_by: Ts<GroupBy>,
    span: Ts<Span>,
) -> Converted<Ts<Report>> {
    let mut has_time = time_limit(millis);
    let (open, group_by, span) = (open_rows(open), group_by.to_rust()?, span.to_rust()?);
    let report = COUNTERS.with_borrow_mut(|counters| {
        let entry = match counters.iter().position(|(kept, _)| *kept == open) {
            Some(at) => counters.remove(at),
            None => (open.clone(), Counter::new(&open)),
        };
        counters.truncate(MAX_KEPT - 1);
        counters.insert(0, entry);
        counters[0].1.count(group_by, span, &mut has_time)
    });
    let mut entries = Vec::new();
    for (group, &found) in report.tally.iter().enumerate() {
        if found > 0 {
            entries.extend([group as f64, found as f64]);
        }
    }
    to_js(Report {
        found: report.found as f64,
        tally: entries[..].into(),
        rest: report.rest,
        begun: report.begun,
    })
}

#[wasm_bindgen(js_name = prefixOf)]
pub fn prefix_of(open: &[u32], solution: &[u8]) -> usize {
    Prefixes::new(&open_rows(open)).key_of(solution)
}

/// Returns the open squares of the solutions with this prefix.
#[wasm_bindgen]
pub fn narrowed(open: &[u32], prefix: usize) -> Vec<u32> {
    let open = open_rows(open);
    let narrowed = Prefixes::new(&open).narrowed(prefix);
    (narrowed.unwrap_or(SquareSet::empty(open.size())).rows()).to_vec()
}
