//! Exports that read a text and judge its boards.

use js_sys::Uint32Array;
use nqueens_core::board::Place;
use nqueens_reader::SourceKind;
use nqueens_reader::{Bug, Check, Choice, Comparison, Description, Facts, Fault, Outcome};
use nqueens_reader::{
    Passage, Plan, ReadError, SettledSubmission, Task, TextSubmission, VerdictReason, Want,
};
use nqueens_wasm_shared::{Converted, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// See `Reading` and `Check`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    n: u32,
    boards: usize,
    /// The blocked squares given in the text itself.
    blocked: Vec<Place>,
    description: Description,
    offers: Vec<Choice>,
    /// The first [`MAX_LEFT_OUT`] passages that were left out.
    left_out: Vec<Passage>,
    left_out_count: usize,
    unexplained_line: Option<u32>,
    crash_line: Option<u32>,
    stated_total: Option<f64>,
    /// The task, with a named problem's input applied and the text's own blocked squares added.
    task: Task,
    want: Want,
    plan: Plan,
    comparison: Option<Comparison>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    right: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    wrong: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    repeated: Uint32Array,
}

const MAX_LEFT_OUT: usize = 1000;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadRequest {
    task: Task,
    choices: Vec<Choice>,
    max_size: u32,
}

#[derive(Serialize, Tsify)]
pub struct Decision {
    outcome: Outcome,
    ruling: VerdictReason,
}

#[derive(Serialize, Tsify)]
pub struct ScanProgress {
    share: f64,
    error: Option<ReadError>,
}

/// A text to be judged. Call `add` with all of it, then `scan`, `settle` and `finish`, then `take`
/// for each size's boards. JavaScript must free the reader and each checker.
#[wasm_bindgen]
#[derive(Default)]
pub struct TextReader {
    reader: TextSubmission,
    settled: Option<SettledSubmission>,
    checks: Vec<Check>,
}

#[wasm_bindgen]
impl TextReader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, text: &str) -> Converted<Option<Ts<ReadError>>> {
        self.reader.add(text).err().map(to_js).transpose()
    }

    pub fn scan(&mut self, bytes: usize) -> Converted<Ts<ScanProgress>> {
        let scanned = self.reader.scan(bytes);
        to_js(ScanProgress {
            share: scanned.unwrap_or(1.0),
            error: scanned.err(),
        })
    }

    pub fn settle(&mut self, request: Ts<ReadRequest>) -> Converted<Option<Ts<ReadError>>> {
        let ReadRequest {
            task,
            choices,
            max_size,
        } = request.to_rust()?;
        let settled = std::mem::take(&mut self.reader).settle(task, choices, max_size);
        let kept = settled.map(|settled| self.settled = Some(settled));
        kept.err().map(to_js).transpose()
    }

    pub fn finish(&mut self) -> Converted<Option<Ts<ReadError>>> {
        let settled = self.settled.take();
        let checks = settled.map_or(Ok(Vec::new()), SettledSubmission::finish);
        let kept = checks.map(|checks| self.checks = checks.into_iter().rev().collect());
        kept.err().map(to_js).transpose()
    }

    pub fn take(&mut self) -> Option<Checker> {
        self.checks.pop().map(Checker)
    }
}

/// The boards of one size. Call `judge` until all are judged before using the other methods.
#[wasm_bindgen]
pub struct Checker(Check);

#[wasm_bindgen]
impl Checker {
    pub fn judge(&mut self, queens: usize) -> bool {
        self.0.judge(queens)
    }

    pub fn summary(&self) -> Converted<Ts<Summary>> {
        let Self(check @ Check { reading, .. }) = self;
        to_js(Summary {
            n: reading.size,
            boards: reading.len(),
            blocked: reading.blocked.clone(),
            description: reading.description.clone(),
            offers: reading.offers.clone(),
            left_out: reading
                .left_out
                .iter()
                .copied()
                .take(MAX_LEFT_OUT)
                .collect(),
            left_out_count: reading.left_out.len(),
            unexplained_line: reading.unexplained_line,
            crash_line: reading.crash_line,
            stated_total: reading.stated_total.map(|total| total as f64),
            task: check.task.clone(),
            want: check.want(),
            plan: check.plan(),
            comparison: check.context.comparison.clone(),
            right: check.right[..].into(),
            wrong: check.wrong[..].into(),
            repeated: check.repeated[..].into(),
        })
    }

    /// Returns a board's queens as alternating rows and columns. This is a typed array because
    /// `parse` asks for up to a million boards.
    pub fn queens(&self, index: usize) -> Vec<u32> {
        self.0.reading.board(index).as_flattened().to_vec()
    }

    pub fn passage(&self, index: usize) -> Converted<Ts<Passage>> {
        to_js(self.0.reading.passage(index))
    }

    pub fn fault(&self, index: usize, max_attacks: usize) -> Converted<Ts<Fault>> {
        to_js(self.0.fault(index, max_attacks))
    }

    pub fn find(&self, solution: &[u8]) -> Option<usize> {
        self.0.find(solution)
    }

    #[wasm_bindgen(js_name = rightUpTo)]
    pub fn right_up_to(&self, solution: &[u8]) -> usize {
        self.0.right_up_to(solution)
    }

    pub fn bug(&self, missing: Option<f64>) -> Converted<Option<Ts<Bug>>> {
        let bug = self.0.bug(missing.map(|missing| missing as u64));
        bug.map(to_js).transpose()
    }

    pub fn decide(&self, facts: Ts<Facts>) -> Converted<Ts<Decision>> {
        let ruling = self.0.ruling(facts.to_rust()?);
        let outcome = ruling.outcome();
        to_js(Decision { outcome, ruling })
    }
}

#[wasm_bindgen(js_name = sourceKind)]
pub fn source_kind(text: &str) -> Converted<Option<Ts<SourceKind>>> {
    nqueens_reader::source_kind(text).map(to_js).transpose()
}

/// Returns the id of the problem that a program or an output is obviously for.
#[wasm_bindgen(js_name = suggestedProblem)]
pub fn suggested_problem(text: &str) -> Option<String> {
    nqueens_reader::Problem::suggested_by(text).map(|problem| problem.id.into())
}
