//! Diagnoses a run that was stopped at a limit.

use super::{Case, FaultKind, ProgramFault};
use crate::recording::{Frame, Recording, Step, StepKind};
use crate::run::Limit;

/// A shorter recording is no evidence of a loop.
const MIN_STEPS: usize = 10_000;
const MAX_PERIOD: usize = 5_000;

/// Returns whether the second half of a recording keeps repeating the same steps.
///
/// With `ignores_values`, only the lines must repeat, which can also happen for a while in a slow
/// search.
pub fn is_stuck(recording: &Recording, ignores_values: bool) -> bool {
    let tail = &recording.steps[recording.last() / 2..recording.last()];
    let is_same = |(one, other): (&Step, &Step)| {
        one.site == other.site && (ignores_values || one.effects == other.effects)
    };
    let repeats = |period: usize| tail.iter().zip(&tail[period..]).all(is_same);
    tail.len() >= MIN_STEPS && (1..=MAX_PERIOD).any(repeats)
}

/// Returns the active calls of the function that has the most of them, innermost first.
fn repeating_calls(recording: &Recording) -> impl Iterator<Item = &Frame> {
    let open = || recording.stack(recording.last());
    let count = |frame: &&Frame| open().filter(|other| other.sites == frame.sites).count();
    let sites = open().max_by_key(count).map(|frame| frame.sites);
    open().filter(move |frame| Some(frame.sites) == sites)
}

/// Returns whether the numeric arguments of a deep recursion stay the same or change by a constant
/// amount, which means that it cannot be a search.
pub fn repeats_call(recording: &Recording) -> bool {
    let numbers = |frame: &Frame| -> Vec<i64> {
        let values = frame.variables.iter();
        let values = values.filter_map(|variable| recording.value_at(variable, frame.start));
        values.filter_map(|value| recording.number(value)).collect()
    };
    let calls: Vec<Vec<i64>> = repeating_calls(recording).take(100).map(numbers).collect();
    let change = |pair: &[Vec<i64>]| -> Vec<i64> {
        let both = pair[0].iter().zip(&pair[1]);
        both.map(|(one, other)| one.wrapping_sub(*other)).collect()
    };
    let mut changes = calls.windows(2).map(change);
    changes
        .next()
        .is_some_and(|first| changes.all(|other| other == first))
}

impl Case<'_> {
    pub(super) fn endless(&self, limit: Limit) -> ProgramFault {
        let recording = &self.run.recording;
        let last = recording.last();
        let is_looping = limit != Limit::Depth && last >= MIN_STEPS / 10;
        // The loop that never ends is in the outermost call that is still taking steps.
        let tail = (last / 2..=last).filter(|&step| recording.steps[step].kind == StepKind::Line);
        let depth_at = |&step: &usize| recording.frames[recording.steps[step].frame()].depth;
        let outermost = tail.clone().map(|step| depth_at(&step)).min();
        let in_loop = tail.filter(|step| is_looping && Some(depth_at(step)) == outermost);
        let line_at = |&step: &usize| recording.steps[step].line();
        let running = recording.steps[last].frame();
        let innermost = match limit {
            Limit::Depth => repeating_calls(recording).next(),
            _ => None,
        };
        let innermost = innermost.unwrap_or(&recording.frames[running]);
        let step = match limit {
            Limit::Depth => innermost.start,
            _ => in_loop.clone().min_by_key(line_at).unwrap_or(last),
        };
        let finding = FaultKind::Endless {
            limit,
            last_line: in_loop
                .map(|step| line_at(&step))
                .max()
                .unwrap_or(line_at(&step)),
            function: innermost
                .parent
                .map_or("", |_| recording.text(innermost.function))
                .into(),
        };
        self.at(step, finding)
    }
}
