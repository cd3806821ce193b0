//! Exports for local search.

use super::wide::WideBoard;
use js_sys::Uint32Array;
use nqueens_core::local::{
    self, LocalBoard, LocalCursor, LocalFrame, LocalSearch, Settings, StopReason, Trial,
    TrialSummary,
};
use nqueens_wasm_shared::{Converted, time_limit, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The saved state of a run between two time slices.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Pause {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    queens: Uint32Array,
    cursor: LocalCursor,
}

impl Pause {
    fn of(search: &LocalSearch) -> Self {
        Self {
            queens: search.board().queens().into(),
            cursor: search.cursor(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct LocalReport {
    pause: Pause,
    attacks: u64,
    steps: u32,
    stop: Option<StopReason>,
    /// The log entries written in this time slice.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    log: Uint32Array,
}

/// Returns the time limit for a slice. Each slice rebuilds its board, so a large board gets more
/// time to offset that cost.
fn slice_for(search: &LocalSearch, millis: f64) -> impl FnMut() -> bool + use<> {
    time_limit(millis * (1.0 + search.board().n() as f64 / 100_000.0))
}

fn search_from(
    settings: Settings,
    start: Option<Vec<u32>>,
    pause: Option<Pause>,
    keeps_log: bool,
) -> LocalSearch {
    match pause {
        Some(Pause { queens, cursor }) => {
            LocalSearch::resume(settings, queens.to_vec(), &cursor, keeps_log)
        }
        None => LocalSearch::start(settings, start, keeps_log),
    }
}

#[wasm_bindgen(js_name = searchLocally)]
pub fn search_locally(
    millis: f64,
    settings: Ts<Settings>,
    start: Option<Vec<u32>>,
    pause: Option<Ts<Pause>>,
    keeps_log: bool,
) -> Converted<Ts<LocalReport>> {
    let pause = pause.map(|pause| pause.to_rust()).transpose()?;
    let mut search = search_from(settings.to_rust()?, start, pause, keeps_log);
    let stop = search.run(&mut slice_for(&search, millis));
    to_js(LocalReport {
        pause: Pause::of(&search),
        attacks: search.board().attacks(),
        steps: search.steps(),
        stop,
        log: search.log.as_deref().unwrap_or_default().into(),
    })
}

#[derive(Serialize, Tsify)]
pub struct TrialReport {
    finished: Vec<Trial>,
    /// The saved state of the trial after the finished ones, if it was interrupted.
    pause: Option<Pause>,
}

/// Runs trials with consecutive seeds, starting at the seed in `settings`. `pause` resumes the
/// first trial.
#[wasm_bindgen(js_name = runTrials)]
pub fn run_trials(
    millis: f64,
    settings: Ts<Settings>,
    start: Option<Vec<u32>>,
    pause: Option<Ts<Pause>>,
    runs: usize,
) -> Converted<Ts<TrialReport>> {
    let (mut settings, mut has_time) = (settings.to_rust()?, time_limit(millis));
    let mut pause = pause.map(|pause| pause.to_rust()).transpose()?;
    let mut finished = Vec::new();
    while finished.is_empty() || finished.len() < runs && has_time() {
        let mut search = search_from(settings.clone(), start.clone(), pause.take(), false);
        let Some(stop) = search.run(&mut slice_for(&search, millis / 2.0)) else {
            pause = Some(Pause::of(&search));
            break;
        };
        finished.push(Trial {
            seed: settings.seed,
            solved: stop == StopReason::Solved,
            attacks: search.board().attacks(),
            steps: search.steps(),
        });
        settings.seed = settings.seed.wrapping_add(1);
    }
    to_js(TrialReport { finished, pause })
}

/// Takes three numbers for each trial, as `local::summarise` does.
#[wasm_bindgen(js_name = summariseTrials)]
pub fn summarise_trials(trials: &[u32]) -> Converted<Ts<TrialSummary>> {
    to_js(local::summarise(trials.as_chunks().0))
}

#[wasm_bindgen(js_name = countAttacks)]
pub fn count_attacks(columns: Vec<u32>) -> f64 {
    LocalBoard::new(columns).attacks() as f64
}

/// See `local::Replay`. JavaScript must free it, which www/engine/recording.ts does.
#[wasm_bindgen]
pub struct Replay(local::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Settings>, queens: Vec<u32>, log: Vec<u32>) -> Converted<Self> {
        Ok(Self(local::Replay::new(settings.to_rust()?, queens, log)))
    }

    pub fn prepare(&mut self) -> bool {
        self.0.prepare()
    }

    pub fn last(&self) -> usize {
        self.0.last()
    }

    pub fn frame(&mut self, step: usize) -> Converted<Ts<LocalFrame>> {
        self.0.seek(step);
        to_js(self.0.frame())
    }

    /// Returns alternating step numbers and attack counts.
    pub fn curve(&self, parts: usize) -> Vec<u32> {
        self.0.curve(parts).into_flattened()
    }

    pub fn show(&mut self, step: usize, wide: &mut WideBoard) {
        self.0.seek(step);
        self.0.show(&mut wide.0);
    }
}
