//! The limits and lists that www/ needs too. The build writes them to www/engine/generated.

use nqueens_core::board::Size;
use nqueens_core::count::MAX_JOINED_ROWS;
use nqueens_core::local::{self, Method};
use nqueens_core::scene::{HEAT_COLOURS, Labels, MAX_SQUARES_ACROSS};
use nqueens_core::solve::{Clues, Level};
use nqueens_core::trace::{Algorithm, MAX_CHECKPOINTED, Saving, Traits};
use nqueens_core::writing::{ListFormat, Notation};
use nqueens_reader::{self as reader, Bug, Choice, Language, Outcome, Want};
use serde::Serialize;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Constants {
    max_size: usize,
    max_joined_rows: usize,
    max_checkpointed: usize,
    max_text_bytes: usize,
    max_text_nesting: usize,
    max_text_boards: usize,
    max_listed_size: usize,
    algorithms: &'static [Algorithm],
    /// In the same order.
    algorithm_traits: Vec<&'static Traits>,
    methods: &'static [Method],
    /// In the same order.
    method_traits: Vec<&'static local::Traits>,
    max_squares_across: f64,
    savings: &'static [Saving],
    bugs: &'static [Bug],
    choices: &'static [Choice],
    max_counted_unasked: usize,
    outcomes: &'static [Outcome],
    problems: Vec<ProblemInfo>,
    /// The test inputs of each problem, in the same order.
    problem_inputs: Vec<Vec<String>>,
    tested_sizes: &'static [usize],
    wants: &'static [Want],
    clues: &'static [Clues],
    levels: &'static [Level],
    labels: &'static [Labels],
    languages: &'static [Language],
    list_formats: &'static [ListFormat],
    text_notations: &'static [Notation],
    heat_colours: &'static [&'static str],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ProblemInfo {
    id: &'static str,
    title: &'static str,
    function: Option<&'static str>,
    sample: &'static str,
    takes_size: bool,
}

#[wasm_bindgen]
pub fn constants() -> Result<JsValue, serde_wasm_bindgen::Error> {
    let algorithms = Algorithm::VARIANTS.iter().copied();
    let info = |problem: &&reader::Problem| ProblemInfo {
        id: problem.id,
        title: problem.title,
        function: problem.function,
        sample: problem.sample,
        takes_size: problem.takes_size(),
    };
    serde_wasm_bindgen::to_value(&Constants {
        max_size: Size::MAX,
        max_joined_rows: MAX_JOINED_ROWS,
        max_checkpointed: MAX_CHECKPOINTED,
        max_text_bytes: reader::MAX_BYTES,
        max_text_nesting: reader::MAX_NESTING,
        max_text_boards: reader::MAX_BOARDS,
        max_listed_size: reader::MAX_LISTED,
        algorithms: Algorithm::VARIANTS,
        algorithm_traits: algorithms.map(Algorithm::traits).collect(),
        methods: Method::VARIANTS,
        method_traits: Method::VARIANTS
            .iter()
            .map(|method| method.traits())
            .collect(),
        max_squares_across: MAX_SQUARES_ACROSS,
        savings: Saving::VARIANTS,
        bugs: Bug::VARIANTS,
        choices: Choice::VARIANTS,
        max_counted_unasked: reader::MAX_COUNTED_UNASKED,
        outcomes: Outcome::VARIANTS,
        problems: reader::PROBLEMS.iter().map(info).collect(),
        problem_inputs: reader::PROBLEMS
            .iter()
            .map(|problem| (problem.inputs)())
            .collect(),
        tested_sizes: &reader::TESTED_SIZES,
        wants: Want::VARIANTS,
        clues: Clues::VARIANTS,
        levels: Level::VARIANTS,
        labels: Labels::VARIANTS,
        languages: Language::VARIANTS,
        list_formats: ListFormat::VARIANTS,
        text_notations: Notation::VARIANTS,
        heat_colours: &HEAT_COLOURS[1..],
    })
}
