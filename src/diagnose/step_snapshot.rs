//! One step of a run, as plain data to show.

use crate::board::track::Track;
use crate::examination::Examination;
use crate::recording::value::{Container, Kind, Value};
use crate::recording::{Frame, Recording, StepKind, Variable};
use nqueens_core::board::Square;
use nqueens_reader::{Language, shortened};
use serde::Serialize;
use tsify::Tsify;

const MAX_CALLS: usize = 40;
const MAX_ITEMS: usize = 32;
const MAX_NESTED_ITEMS: usize = 12;
/// How many lines at the end of the output are shown.
const MAX_OUTPUT_LINES: usize = 200;
const MAX_OUTPUT_WIDTH: usize = 500;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepSnapshot {
    pub kind: StepKind,
    /// The current line, or 0 at the start and at the end.
    pub line: u32,
    pub queens: Vec<Square>,
    pub movement: Option<Movement>,
    /// The innermost few dozen calls, with the running call last.
    pub calls: Vec<OpenCall>,
    pub depth: usize,
    pub variables: Vec<ShownVariable>,
    /// The returned value, if this step is a return.
    pub result: Option<String>,
    pub output: String,
    pub has_printed: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Movement {
    Placed {
        square: Square,
        attacker: Option<Square>,
        is_solution: bool,
    },
    Removed {
        square: Square,
    },
    /// Several queens have moved at once.
    Changed {
        is_solution: bool,
    },
}

#[derive(Debug, Serialize, Tsify)]
pub struct OpenCall {
    /// The call and its arguments, such as `fill(r=1)`.
    pub text: String,
    /// The call's first numeric local variable, which is usually its loop variable, such as
    /// `c = 3`.
    pub number: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownVariable {
    pub name: String,
    /// The value, formatted on one line.
    pub text: String,
    /// Whether this step changed the value.
    pub is_changed: bool,
    pub parts: Option<Parts>,
}

/// A container, item by item.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Parts {
    pub brackets: [char; 2],
    /// Each item's text, and whether the item is new.
    pub items: Vec<(String, bool)>,
    /// The number of items omitted.
    pub more: usize,
    /// Whether each item should be shown on its own line.
    pub is_nested: bool,
}

impl Examination {
    /// `leaked` names a variable whose changes are marked relative to the start of the running
    /// call, instead of the previous step.
    pub fn snapshot(&self, n: usize, step: usize, leaked: Option<&str>) -> Option<StepSnapshot> {
        let (run, track) = self.run_of(n)?;
        let (recording, language) = (&run.recording, self.submission.language);
        let at = recording.steps.get(step)?;
        let running = &recording.frames[at.frame()];
        let open = recording.stack(step).filter(|frame| frame.parent.is_some());
        let mut calls: Vec<OpenCall> = open
            .take(MAX_CALLS)
            .map(|frame| call(recording, frame, step, language))
            .collect();
        calls.reverse();
        let shown = |variable: &Variable| {
            let name = recording.text(variable.name);
            let since = if leaked == Some(name) {
                running.start
            } else {
                step.saturating_sub(1)
            };
            let [now, then] = [step, since].map(|step| recording.value_at(variable, step));
            let (value, before) = (
                recording.value(now?),
                then.map(|then| recording.value(then)),
            );
            Some(ShownVariable {
                name: shortened(name, 40),
                text: value.show(language),
                is_changed: now != then,
                parts: value
                    .as_container()
                    .map(|now| parts(now, before.as_ref(), language)),
            })
        };
        let mut variables: Vec<_> = visible(recording, step)
            .into_iter()
            .filter_map(shown)
            .collect();
        // Put multiline values last, because they would push the others out of view.
        variables.sort_by_key(|each| each.parts.as_ref().is_some_and(|parts| parts.is_nested));
        let printed = |step: usize| recording.printed.at(step).unwrap_or(0);
        Some(StepSnapshot {
            kind: at.kind,
            line: at.line(),
            queens: track.queens(track.at(step)),
            movement: movement(track, step),
            calls,
            depth: running.depth,
            variables,
            result: match at.kind {
                StepKind::Return => running.result.map(|result| recording.value(result)),
                StepKind::End => Some(run.result.clone()),
                _ => None,
            }
            .filter(|result| *result != Value::Nothing)
            .map(|result| result.show(language)),
            // What a run printed after its recording ended is shown at the last step.
            output: tail(
                &recording.output[..printed(if step == recording.last() {
                    usize::MAX
                } else {
                    step
                })],
            ),
            has_printed: printed(step) > printed(step.saturating_sub(1)),
        })
    }
}

fn movement(track: &Track, step: usize) -> Option<Movement> {
    let (before, now) = (track.at(step.checked_sub(1)?), track.at(step));
    let [then, queens] = [before, now].map(|node| track.queens(node));
    let added: Vec<Square> = queens
        .iter()
        .copied()
        .filter(|queen| !then.contains(queen))
        .collect();
    let gone: Vec<Square> = then
        .iter()
        .copied()
        .filter(|queen| !queens.contains(queen))
        .collect();
    let is_solution = track.is_solution(now);
    Some(match (&added[..], &gone[..]) {
        ([], []) => return None,
        (&[square], _) => Movement::Placed {
            square,
            attacker: track.attacker(now, square),
            is_solution,
        },
        ([], &[square]) => Movement::Removed { square },
        _ => Movement::Changed { is_solution },
    })
}

/// Returns the running call's variables, then those of the functions around it, then the globals.
fn visible(recording: &Recording, step: usize) -> Vec<&Variable> {
    let (first, last) = recording.frames[recording.steps[step].frame()].sites;
    let mut functions = Vec::new();
    let mut variables: Vec<&Variable> = Vec::new();
    for frame in recording.stack(step) {
        if frame.sites.0 > first || frame.sites.1 < last || functions.contains(&frame.sites) {
            continue;
        }
        functions.push(frame.sites);
        for variable in frame
            .variables
            .iter()
            .filter(|variable| variable.history.at(step).is_some())
        {
            if variables.iter().all(|inner| inner.name != variable.name) {
                variables.push(variable);
            }
        }
    }
    variables
}

fn call(recording: &Recording, frame: &Frame, step: usize, language: Language) -> OpenCall {
    let (parameters, locals): (Vec<&Variable>, Vec<&Variable>) = frame
        .variables
        .iter()
        .partition(|variable| variable.history.0[0].0 == frame.start);
    let argument = |variable: &&Variable| {
        let name = recording.text(variable.name);
        match recording
            .value_at(variable, frame.start)
            .map(|value| recording.value(value))
        {
            None | Some(Value::Container(_) | Value::Other(_)) => name.into(),
            Some(value) => format!("{name}={}", value.show(language)),
        }
    };
    let number = |variable: &&Variable| {
        let number = recording.number(recording.value_at(variable, step)?)?;
        Some(format!("{} = {number}", recording.text(variable.name)))
    };
    let arguments: Vec<String> = parameters.iter().map(argument).collect();
    OpenCall {
        text: format!(
            "{}({})",
            shortened(recording.text(frame.function), 40),
            shortened(&arguments.join(", "), 48)
        ),
        number: locals
            .iter()
            .find_map(number)
            .map(|text| shortened(&text, 40)),
    }
}

fn parts(now: &Container, before: Option<&Value>, language: Language) -> Parts {
    let then = before.and_then(Value::as_container);
    let is_new = |index: usize| {
        then.is_some_and(|then| match now.kind {
            Kind::Set | Kind::Map => !then.items.contains(&now.items[index]),
            _ => then.items.get(index) != Some(&now.items[index]),
        })
    };
    let is_row = |item: &Value| {
        item.as_container().is_some_and(|row| row.length > 2)
            || matches!(item, Value::Text(row) if row.len() > 2)
    };
    let is_nested = now.kind != Kind::Map && now.items.iter().any(is_row);
    let texts = now.show_items(language).into_iter().enumerate();
    let items: Vec<(String, bool)> = texts
        .take(if is_nested {
            MAX_NESTED_ITEMS
        } else {
            MAX_ITEMS
        })
        .map(|(index, text)| {
            (
                row_of_marks(&now.items[index]).unwrap_or(text),
                is_new(index),
            )
        })
        .collect();
    Parts {
        brackets: now.kind.brackets(language),
        more: now.length - items.len(),
        items,
        is_nested,
    }
}

/// Formats a row of single characters without quotes and commas, which is easier to read.
fn row_of_marks(row: &Value) -> Option<String> {
    let marks = row.as_sequence()?.iter().map(|cell| match cell {
        Value::Text(mark) if mark.chars().count() == 1 => Some(mark.as_str()),
        _ => None,
    });
    let marks: Vec<&str> = marks.collect::<Option<_>>()?;
    (marks.len() > 1).then(|| format!("[{}]", marks.join(" ")))
}

fn tail(output: &str) -> String {
    let mut lines: Vec<String> = output
        .rsplit('\n')
        .take(MAX_OUTPUT_LINES + 1)
        .map(|line| shortened(line, MAX_OUTPUT_WIDTH))
        .collect();
    if let Some(first) = lines.get_mut(MAX_OUTPUT_LINES) {
        *first = "…".into();
    }
    lines.reverse();
    lines.join("\n")
}
