//! The diagnose crate's exports to JavaScript.

use nqueens_core::trace::Viewport;
use nqueens_diagnose::{
    self as diagnose, Branch, Chunk, Ending, Job, Limit, LogError, Moves, StepSnapshot, Submission,
    Verdict,
};
use nqueens_wasm_shared::{Converted, optional_to_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The limits that a tracer must observe.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TracerLimits {
    recorded_steps: usize,
    recorded_bytes: usize,
    depth: usize,
    output: usize,
}

#[wasm_bindgen]
pub fn limits() -> Converted<Ts<TracerLimits>> {
    to_js(TracerLimits {
        recorded_steps: diagnose::MAX_RECORDED_STEPS,
        recorded_bytes: diagnose::MAX_RECORDED_BYTES,
        depth: diagnose::MAX_DEPTH,
        output: diagnose::MAX_OUTPUT,
    })
}

#[wasm_bindgen]
pub struct Examination(diagnose::Examination);

#[wasm_bindgen]
impl Examination {
    #[wasm_bindgen(constructor)]
    pub fn new(submission: Ts<Submission>) -> Converted<Self> {
        Ok(Self(diagnose::Examination::new(submission.to_rust()?)))
    }

    pub fn program(&self) -> String {
        self.0.program().into()
    }

    #[wasm_bindgen(js_name = replayLog)]
    pub fn replay_log(&mut self) -> Converted<Option<Ts<LogError>>> {
        optional_to_js(self.0.replay_log().err())
    }

    pub fn plan(&mut self, outline: &str) -> bool {
        self.0.plan(outline)
    }

    pub fn begin(&mut self) -> Converted<Option<Ts<Job>>> {
        optional_to_js(self.0.begin())
    }

    pub fn add(
        &mut self,
        events: &[i32],
        texts: Vec<String>,
        steps: u32,
    ) -> Converted<Option<Ts<Limit>>> {
        optional_to_js(self.0.add(Chunk { events, texts }, steps))
    }

    pub fn end(&mut self, ending: Ts<Ending>) -> Converted<()> {
        self.0.end(ending.to_rust()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = chooseBoard)]
    pub fn choose_board(&mut self, name: Option<String>) {
        self.0.choose_board(name);
    }

    pub fn verdict(&self) -> Converted<Option<Ts<Verdict>>> {
        optional_to_js(self.0.verdict())
    }

    pub fn moves(&self, n: usize) -> Converted<Option<Ts<Moves>>> {
        optional_to_js(self.0.moves(n))
    }

    pub fn snapshot(
        &self,
        n: usize,
        step: usize,
        leaked: Option<String>,
    ) -> Converted<Option<Ts<StepSnapshot>>> {
        optional_to_js(self.0.snapshot(n, step, leaked.as_deref()))
    }

    pub fn tree(
        &self,
        n: usize,
        step: usize,
        viewport: Ts<Viewport>,
    ) -> Converted<Option<Ts<Branch>>> {
        optional_to_js(self.0.tree(n, step, viewport.to_rust()?))
    }
}
