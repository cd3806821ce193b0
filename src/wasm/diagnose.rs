//! The exports of the add-on's own wasm, which is built with the `diagnose` feature.

use crate::diagnose::{
    self, Branch, Chunk, Ending, Job, Limit, LogError, Moves, Still, Submission, Verdict,
};
use crate::trace::Viewport;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Converted<T> = Result<T, JsError>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js<T: Serialize + Tsify>(value: Option<T>) -> Converted<Option<Ts<T>>> {
    Ok(value.as_ref().map(Ts::from_rust).transpose()?)
}

/// What a tracer must keep to.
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
    Ok(Ts::from_rust(&TracerLimits {
        recorded_steps: diagnose::MAX_RECORDED_STEPS,
        recorded_bytes: diagnose::MAX_RECORDED_BYTES,
        depth: diagnose::MAX_DEPTH,
        output: diagnose::MAX_OUTPUT,
    })?)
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
        to_js(self.0.replay_log().err())
    }

    pub fn plan(&mut self, outline: &str) -> bool {
        self.0.plan(outline)
    }

    pub fn begin(&mut self) -> Converted<Option<Ts<Job>>> {
        to_js(self.0.begin())
    }

    pub fn add(
        &mut self,
        events: &[i32],
        texts: Vec<String>,
        steps: u32,
    ) -> Converted<Option<Ts<Limit>>> {
        to_js(self.0.add(Chunk { events, texts }, steps))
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
        to_js(self.0.verdict())
    }

    pub fn moves(&self, n: usize) -> Converted<Option<Ts<Moves>>> {
        to_js(self.0.moves(n))
    }

    pub fn still(
        &self,
        n: usize,
        step: usize,
        leaked: Option<String>,
    ) -> Converted<Option<Ts<Still>>> {
        to_js(self.0.still(n, step, leaked.as_deref()))
    }

    pub fn tree(
        &self,
        n: usize,
        step: usize,
        viewport: Ts<Viewport>,
    ) -> Converted<Option<Ts<Branch>>> {
        to_js(self.0.tree(n, step, viewport.to_rust()?))
    }
}
