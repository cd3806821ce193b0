//! Every way in which one of a run's variables could be read as the board.

use crate::board::shape::{Form, Shape};
use crate::board::{BoardVariable, RowVariable};
use crate::recording::value::Value;
use crate::recording::{Binding, StepKind, TextId};
use crate::run::Run;
use nqueens_core::board::Size;

const MAX_CANDIDATES: usize = 24;
const MAX_ROW_VARIABLES: usize = 6;

pub fn candidates(run: &Run) -> Vec<BoardVariable> {
    let (recording, size) = (&run.recording, &run.size);
    let row_variables = row_variables(run);
    let mut found = Vec::new();
    for (name, values, is_fixed) in containers(run) {
        let name = recording.text(name);
        let fits = |shape: &Shape| {
            let has_queen = |value| {
                shape
                    .queens(value, *size)
                    .is_some_and(|queens| !queens.is_empty())
            };
            values.iter().any(has_queen)
        };
        for shape in Shape::all().filter(fits) {
            let may_be_stale = is_fixed
                && (shape.form == Form::Columns
                    || shape.is_grid() && has_one_queen_a_row(shape, &values, *size));
            let rows = row_variables
                .iter()
                .filter(|_| may_be_stale)
                .cloned()
                .map(Some);
            found.extend([None].into_iter().chain(rows).map(|row| BoardVariable {
                name: name.into(),
                shape,
                row,
            }));
        }
    }
    found
}

fn has_one_queen_a_row(shape: Shape, values: &[Value], size: Size) -> bool {
    let mut boards = values.iter().filter_map(|value| shape.queens(value, size));
    boards.all(|queens| queens.windows(2).all(|pair| pair[0].row != pair[1].row))
}

/// Returns the variables that hold containers. Each comes with a sample of its values, and whether
/// it is a fixed array that is overwritten in place.
fn containers(run: &Run) -> Vec<(TextId, Vec<Value>, bool)> {
    let recording = &run.recording;
    let start = run.recursion.span(recording).map_or(0, |span| span.start);
    let mut found: Vec<(TextId, Vec<Value>, bool)> = Vec::new();
    let calls = recording
        .frames
        .iter()
        .filter(|frame| frame.end.is_none_or(|end| end >= start));
    let early = calls.take(200);
    for variable in early.flat_map(|frame| &frame.variables) {
        let history = recording.values_of(variable);
        // A grid may be built cell by cell before the search starts, so skip those early values.
        let built = history.0.partition_point(|&(step, _)| step < start);
        let later = &history.0[built.saturating_sub(1)..];
        let values = (later
            .iter()
            .take(20)
            .chain(later.iter().skip(20).step_by(later.len() / 20 + 1)))
        .map(|&(_, value)| recording.value(value));
        let values: Vec<Value> = values
            .filter(|value| value.as_container().is_some())
            .collect();
        let lengths: Vec<usize> = values
            .iter()
            .filter_map(|value| Some(value.as_container()?.length))
            .collect();
        let is_changed = |&(_, binding): &(usize, Binding)| matches!(binding, Binding::Object(object) if recording.objects[object].0.len() > 1);
        let is_fixed = variable.history.0.iter().any(is_changed) && lengths.is_sorted();
        match found.iter().position(|(name, ..)| *name == variable.name) {
            Some(index) if found[index].1.len() < 80 => found[index].1.extend(values),
            None if !values.is_empty() && found.len() < MAX_CANDIDATES => {
                found.push((variable.name, values, is_fixed))
            }
            _ => {}
        }
    }
    found
}

/// Returns the numeric variables that may hold the current row: the recursive search's parameters,
/// or, without recursion, any variable that changes.
fn row_variables(
    Run {
        recording,
        recursion,
        ..
    }: &Run,
) -> Vec<RowVariable> {
    let is_number = |binding: Binding| matches!(binding, Binding::Value(value) if recording.number(value).is_some());
    let mut names: Vec<TextId> = Vec::new();
    let frames: Vec<usize> = match recursion.calls(recording).next() {
        Some(first) => vec![first],
        None => (0..recording.frames.len().min(4)).collect(),
    };
    for variable in frames
        .iter()
        .flat_map(|&frame| &recording.frames[frame].variables)
    {
        let (since, binding) = variable.history.0[0];
        let may_be_row = match recursion.function {
            Some(_) => recording
                .steps
                .get(since)
                .is_some_and(|step| step.kind == StepKind::Call),
            None => variable.history.0.len() > 1,
        };
        if may_be_row && is_number(binding) && !names.contains(&variable.name) {
            names.push(variable.name);
        }
    }
    let both = |&name: &TextId| {
        [false, true].map(|is_filled| RowVariable {
            name: recording.text(name).into(),
            is_filled,
        })
    };
    names
        .iter()
        .take(MAX_ROW_VARIABLES)
        .flat_map(both)
        .collect()
}
