//! Detects a function that is correct when called once, but wrong when called again.

use super::{Case, FaultKind, ProgramFault};
use crate::recording::Variable;

impl Case<'_> {
    /// Applies only to a run with an earlier call. The same size has already passed without one.
    pub(super) fn not_reset(&self) -> Option<ProgramFault> {
        let recording = &self.run.recording;
        let (earlier, &[first, second]) = (self.run.test.earlier?, &recording.entries[..]) else {
            return None;
        };
        let is_left_over = |variable: &&Variable| {
            let [fresh, used] = [first, second].map(|step| recording.value_at(variable, step));
            let mut values = recording.values_of(variable).0.into_iter();
            let is_reset = values.any(|(step, value)| step > second && Some(value) == fresh);
            let is_rebound = fresh.is_some_and(|it| recording.number(it).is_none())
                && variable.history.0.iter().any(|&(step, _)| step > second);
            fresh.is_some() && fresh != used && !is_reset && !is_rebound
        };
        let global = recording.frames[0].variables.iter().find(is_left_over);
        // A default argument is created once, so a call starts with whatever the previous call left
        // in it.
        let calls = |from: usize| recording.frames.iter().filter(move |it| it.start > from);
        let default = || {
            calls(second).take(4).find_map(|call| {
                let before = calls(first).find(|other| other.sites == call.sites)?;
                call.variables.iter().find(|variable| {
                    let length = |frame: &crate::recording::Frame| {
                        let value = recording.value_in(frame, variable.name, frame.start)?;
                        Some(recording.value(value).as_container()?.length)
                    };
                    length(before) == Some(0) && length(call) > Some(0)
                })
            })
        };
        let variable = global.or_else(default);
        let defined = variable.and_then(|variable| recording.steps.get(variable.history.0[0].0));
        let finding = FaultKind::NotReset {
            earlier: earlier.get(),
        };
        Some(ProgramFault {
            line: defined.map(|step| step.line()).filter(|&line| line > 0),
            variable: variable.map(|variable| recording.text(variable.name).into()),
            ..self.at(second + 1, finding)
        })
    }
}
