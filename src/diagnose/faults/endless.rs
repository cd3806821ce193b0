//! A run that was ended at a limit.

use super::{Case, Finding, ProgramFault};
use crate::diagnose::recording::{Recording, Step, StepKind};
use crate::diagnose::run::Limit;

/// A shorter recording is no evidence of a loop.
const MIN_STEPS: usize = 10_000;
const MAX_PERIOD: usize = 5_000;

/// Whether the second half of a recording does the same over and over.
///
/// With `ignores_values` that is only the same lines, as a slow search may also do for a while.
pub fn is_stuck(recording: &Recording, ignores_values: bool) -> bool {
    let tail = &recording.steps[recording.last() / 2..recording.last()];
    let is_same = |(one, other): (&Step, &Step)| {
        one.line == other.line && (ignores_values || one.effects == other.effects)
    };
    let repeats = |period: usize| tail.iter().zip(&tail[period..]).all(is_same);
    tail.len() >= MIN_STEPS && (1..=MAX_PERIOD).any(repeats)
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
        let line_at = |&step: &usize| recording.steps[step].line;
        let innermost = &recording.frames[recording.steps[last].frame()];
        let step = match limit {
            Limit::Depth => innermost.start,
            _ => in_loop.clone().min_by_key(line_at).unwrap_or(last),
        };
        let finding = Finding::Endless {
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
