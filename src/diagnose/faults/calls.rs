//! Detects faults in how the search calls itself. They show in its numeric variables, so no board
//! is needed.

use super::{Case, FaultKind, ProgramFault};
use crate::board::stack::{choosing_frames, number_at_call};
use crate::outline::{Statement, includes, line_of};
use crate::recording::{Frame, SAMPLED_STEPS, TextId};

impl Case<'_> {
    /// Detects a recursive search that the program defines but never calls.
    pub(super) fn never_called(&self) -> Option<ProgramFault> {
        let recording = &self.run.recording;
        let searches = || self.outline.functions.iter().filter(|it| it.is_recursive);
        let is_called = |site| recording.frames.iter().any(|frame| frame.sites.0 == site);
        let search = searches().next()?;
        let has_no_work = self.run.answer().boards().is_empty() && self.track.nodes.len() == 1;
        (has_no_work && !searches().any(|it| is_called(it.site))).then(|| ProgramFault {
            line: Some(line_of(search.site)),
            variable: Some(search.name.clone()),
            ..self.at(usize::MAX, FaultKind::NeverCalled)
        })
    }

    /// Detects a call that changes the variable of a loop that its caller is still running.
    pub(super) fn shared_variable(&self) -> Option<ProgramFault> {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let calls = recording.frames.iter().take(SAMPLED_STEPS);
        calls.filter(|call| call.end.is_some()).find_map(|call| {
            let caller = call
                .parent
                .filter(|&it| recursion.is_search(recording, it))?;
            let (caller, end) = (&recording.frames[caller], call.end?);
            let outer = self
                .loops_in(caller)
                .filter(|it| it.site < call.call_site)
                .last()?;
            outer.writes.iter().find_map(|name| {
                let id = recording.name_id(name)?;
                // Start from the caller, so that the callee's local variables are ignored.
                let value = |step: usize| {
                    let mut frames = recording.callers(call.parent?);
                    frames.find_map(|frame| recording.value_in(&recording.frames[frame], id, step))
                };
                let is_shared = caller.variables.iter().all(|own| own.name != id);
                (is_shared && value(call.start)? != value(end)?).then(|| ProgramFault {
                    line: Some(line_of(outer.site)),
                    variable: Some(name.clone()),
                    ..self.at(end, FaultKind::SharedVariable)
                })
            })
        })
    }

    /// Detects a search in which every call passes on its own row unchanged. The row starts at 0 or
    /// 1.
    pub(super) fn same_row(&self) -> Option<ProgramFault> {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let numbers = |frame: &Frame| -> Vec<(TextId, i64)> {
            let number = |name| recording.number(recording.value_in(frame, name, frame.start)?);
            let names = frame.variables.iter().map(|variable| variable.name);
            names
                .filter_map(|name| Some((name, number(name)?)))
                .collect()
        };
        let calls = || {
            let calls = recursion.calls(recording).take(SAMPLED_STEPS);
            calls.map(|call| &recording.frames[call])
        };
        let (first, second) = (calls().next()?, calls().nth(1)?);
        let is_tested = |name: &str| {
            let mut own = self.statements_in(first);
            own.any(|statement| !statement.is_loop && includes(&statement.tests, name))
        };
        let given = numbers(first);
        let is_row = |&&(name, value): &&(TextId, i64)| {
            (0..=1).contains(&value)
                && is_tested(recording.text(name))
                && calls().all(|call| numbers(call).contains(&(name, value)))
        };
        let &(row, _) = given.iter().find(is_row)?;
        // Another parameter that increases by one per call may be the real row. A mask of occupied
        // squares does not count.
        let counts_up = |&(name, value): &(TextId, i64)| {
            calls().all(|call| {
                numbers(call).contains(&(
                    name,
                    value + (call.depth - first.depth.min(call.depth)) as i64,
                ))
            })
        };
        (!given.iter().any(counts_up)).then(|| ProgramFault {
            variable: Some(recording.text(row).into()),
            ..self.at(second.start, FaultKind::SameRow)
        })
    }

    /// Detects a loop that visits n + 1 columns, where the search recurses from the extra one.
    pub(super) fn off_board(&self) -> Option<ProgramFault> {
        let (run, n) = (self.run, self.run.size.get() as i64);
        let (recording, recursion) = (&run.recording, &run.recursion);
        let calls = || recursion.calls(recording).take(SAMPLED_STEPS);
        let first = &recording.frames[calls().next()?];
        self.loops_in(first).find_map(|statement| {
            let name = statement.writes.first()?;
            let id = recording.name_id(name)?;
            let chosen = || calls().filter_map(|call| Some((call, number_at_call(run, call, id)?)));
            let values = || chosen().map(|(_, value)| value);
            let (least, most) = (values().min()?, values().max()?);
            let outside = if least < 0 { least } else { most };
            let (call, _) = chosen().find(|&(_, value)| value == outside)?;
            let row = recursion.level(choosing_frames(run, call).next()?) - 1;
            let finding = FaultKind::OffBoard {
                value: outside,
                queens: row + 1,
            };
            (most - least == n && (-1..=1).contains(&least)).then(|| ProgramFault {
                line: Some(line_of(statement.site)),
                variable: Some(name.clone()),
                ..self.at(recording.frames[call].start, finding)
            })
        })
    }

    fn statements_in(&self, frame: &Frame) -> impl Iterator<Item = &Statement> {
        let sites = frame.sites.0..=frame.sites.1;
        let all = self.outline.statements.iter();
        all.filter(move |statement| sites.contains(&statement.site))
    }

    fn loops_in(&self, frame: &Frame) -> impl Iterator<Item = &Statement> {
        self.statements_in(frame).filter(|it| it.is_loop)
    }
}
