//! Exports that read a text and judge its boards.

use super::{Converted, to_js};
use crate::board::{Size, Square};
use crate::notation::{Bug, Check, Choice, Description, Fault, ReadError, Reader};
use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct Choices(Vec<Choice>);

/// See `notation::Reading` and `notation::Check`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    n: Size,
    boards: usize,
    blocked: Vec<Square>,
    description: Description,
    offers: Vec<Choice>,
    left_out: Vec<u32>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    right: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    wrong: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    repeated: Uint32Array,
}

/// A text on its way to a verdict: `add` all of it, `scan`, `finish` and `judge`, then ask.
/// It is the one export that must be freed, which www/engine/answer.ts does.
#[wasm_bindgen]
#[derive(Default)]
pub struct Checker {
    reader: Reader,
    check: Option<Check>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, text: &str) -> Converted<Option<Ts<ReadError>>> {
        self.reader.add(text).err().map(to_js).transpose()
    }

    pub fn scan(&mut self, bytes: usize) -> f64 {
        self.reader.scan(bytes)
    }

    pub fn finish(&mut self, choices: Ts<Choices>) -> Converted<Option<Ts<ReadError>>> {
        let read = std::mem::take(&mut self.reader).finish(&choices.to_rust()?.0);
        let kept = read.map(|reading| self.check = Some(Check::new(reading)));
        kept.err().map(to_js).transpose()
    }

    pub fn judge(&mut self, boards: usize) -> bool {
        self.check.as_mut().is_some_and(|check| check.judge(boards))
    }

    pub fn summary(&self) -> Converted<Ts<Summary>> {
        let check = self.check();
        let reading = &check.reading;
        to_js(Summary {
            n: reading.size,
            boards: reading.len(),
            blocked: reading.blocked.iter().collect(),
            description: reading.description.clone(),
            offers: reading.offers.clone(),
            left_out: reading.left_out.clone(),
            right: check.right[..].into(),
            wrong: check.wrong[..].into(),
            repeated: check.repeated[..].into(),
        })
    }

    /// A board's rows and columns by turns. `parse` asks for up to a million boards.
    pub fn queens(&self, index: usize) -> Vec<u8> {
        let board = self.check().reading.board(index).iter();
        board.flat_map(|queen| [queen.row, queen.col]).collect()
    }

    pub fn line(&self, index: usize) -> u32 {
        self.check().reading.line(index)
    }

    pub fn fault(&self, index: usize, max_attacks: usize) -> Converted<Ts<Fault>> {
        to_js(self.check().fault(index, max_attacks))
    }

    pub fn find(&self, solution: &[u8]) -> Option<usize> {
        self.check().find(solution)
    }

    #[wasm_bindgen(js_name = rightUpTo)]
    pub fn right_up_to(&self, solution: &[u8]) -> usize {
        self.check().right_up_to(solution)
    }

    pub fn bug(&self, missing: Option<f64>) -> Converted<Option<Ts<Bug>>> {
        let bug = self.check().bug(missing.map(|missing| missing as u64));
        bug.map(to_js).transpose()
    }

    fn check(&self) -> &Check {
        self.check.as_ref().expect("a finished text")
    }
}
