//! Detects a call that does not restore a variable before it returns.

use super::{Alteration, Case, Evidence, FaultKind, ProgramFault};
use crate::board::shape::Shape;
use crate::outline::{Site, includes};
use crate::recording::results::{collects_boards, is_counter};
use crate::recording::value::{Difference, Value};
use crate::recording::{Binding, Frame, History, StepKind, TextId, Variable};
use nqueens_core::board::Square;
use std::collections::BTreeSet;

/// How many of a variable's changes are sampled to find out how it is used.
const SAMPLED_CHANGES: usize = 300;
const MAX_SUSPECTS: usize = 60;

struct Leak<'a> {
    variable: &'a Variable,
    /// The step at which the call ends. `changed` is the step of the change that was not undone.
    end: usize,
    changed: usize,
    difference: Difference,
}

impl Case<'_> {
    pub(super) fn not_undone(&self) -> Option<ProgramFault> {
        let recording = &self.run.recording;
        let leaks = self
            .shared_variables()
            .take(MAX_SUSPECTS)
            .filter_map(|variable| self.leak(variable));
        let Leak {
            variable,
            end,
            changed,
            difference,
        } = leaks.min_by_key(|leak| (leak.end, leak.changed))?;
        let name = recording.text(variable.name);
        let show = |value: &Value| value.show(self.language);
        let change = match &difference {
            Difference::Added(item) => Alteration::Added { item: show(item) },
            Difference::Removed(item) => Alteration::Removed { item: show(item) },
            Difference::Set(path, item) => Alteration::Set {
                place: path
                    .iter()
                    .fold(name.into(), |place, key| format!("{place}[{}]", show(key))),
                item: show(item),
            },
        };
        let queen = self.queen_of_change(changed, end);
        let is_on_board = |queen: &Square| self.track.queens(self.track.at(end)).contains(queen);
        Some(ProgramFault {
            line: self.line_at(changed),
            variable: Some(name.into()),
            evidence: Evidence {
                blamed: queen.into_iter().collect(),
                ghosts: queen
                    .into_iter()
                    .filter(|queen| !is_on_board(queen))
                    .collect(),
                ..Evidence::default()
            },
            effect: self
                .skipped()
                .filter(|skip| skip.step > changed)
                .map(Box::new),
            ..self.at(
                end,
                FaultKind::NotUndone {
                    change: Some(change),
                    queen,
                },
            )
        })
    }

    /// Returns the variables that outlive the search's calls, and the containers passed to its
    /// first call.
    fn shared_variables(&self) -> impl Iterator<Item = &Variable> {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let first = recursion.calls(recording).next();
        let callers = first.into_iter().flat_map(|first| recording.callers(first));
        let mut frames: Vec<usize> = callers.collect();
        frames.reverse();
        frames.into_iter().flat_map(move |index| {
            let frame = &recording.frames[index];
            let is_given = move |variable: &&Variable| matches!(variable.history.0[..], [(since, Binding::Object(_))] if since == frame.start);
            frame.variables.iter().filter(move |variable| Some(index) != first || is_given(variable))
        })
    }

    /// Finds the first call that leaves this variable changed, if the variable must be restored.
    fn leak<'a>(&self, variable: &'a Variable) -> Option<Leak<'a>> {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let values = recording.values_of(variable);
        let is_board = self
            .source
            .is_some_and(|source| source.name() == recording.text(variable.name));
        let is_result = values
            .0
            .last()
            .is_some_and(|&(_, last)| recording.value(last) == self.run.result);
        if values.0.len() < 2
            || is_counter(recording, &values)
            || is_result
            || !is_board && collects_boards(recording, &values)
        {
            return None;
        }
        let differences = |from: usize, to: usize| match (values.at(from), values.at(to)) {
            (Some(then), Some(now)) if then != now => {
                recording.value(now).differences(&recording.value(then))
            }
            _ => Vec::new(),
        };
        let left_by = |frame: &Frame| {
            frame
                .end
                .map_or(Vec::new(), |end| differences(frame.start, end))
        };
        let mut calls: Vec<&Frame> = recursion
            .calls(recording)
            .map(|frame| &recording.frames[frame])
            .collect();
        // If each callee undoes its caller's change, every inner call changes the variable but
        // nothing leaks overall.
        let outermost = calls.first()?;
        if left_by(outermost).is_empty()
            && !self.keeps_its_queens(outermost)
            && outermost.end.is_some()
        {
            return None;
        }
        if self.is_overwritten(&values) || !is_board && !self.is_read(variable) {
            return None;
        }
        calls.retain(|call| call.end.is_some() && !self.keeps_its_queens(call));
        calls.sort_by_key(|call| call.end);
        let call = calls.into_iter().find(|call| !left_by(call).is_empty())?;
        let end = call.end?;
        if self.ignores_success(call) {
            return None;
        }
        let changes = values
            .0
            .iter()
            .map(|&(step, _)| step)
            .filter(|step| (call.start + 1..=end).contains(step));
        let leaks = left_by(call).into_iter().filter_map(|difference| {
            let holds = |&step: &usize| differences(call.start, step).contains(&difference);
            let changed = changes.clone().rev().take_while(holds).last()?;
            Some(Leak {
                variable,
                end,
                changed,
                difference,
            })
        });
        leaks.min_by_key(|leak| leak.changed)
    }

    /// Returns whether the call belongs to a search that stops at its first solution. Such a search
    /// reports success and correctly undoes nothing.
    fn keeps_its_queens(&self, call: &Frame) -> bool {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let later = recording
            .frames
            .partition_point(|it| Some(it.start) <= call.end);
        let continues =
            || (later..recording.frames.len()).any(|it| recursion.is_search(recording, it));
        self.run.reports_success(call) && !continues() && self.track.gets_full()
    }

    /// Returns whether a call fails although its last callee succeeded. The fault is then in its
    /// return value.
    fn ignores_success(&self, call: &Frame) -> bool {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let frames = recursion.calls(recording).map(|it| &recording.frames[it]);
        let callees = frames.filter(|it| call.start < it.start && it.end < call.end);
        let last = callees.max_by_key(|it| it.end);
        !self.run.reports_success(call) && last.is_some_and(|it| self.run.reports_success(it))
    }

    /// Returns whether each call only overwrites its own row's entry, which is stale after the call
    /// returns.
    fn is_overwritten(&self, values: &History<TextId>) -> bool {
        let (recording, size) = (&self.run.recording, self.run.size);
        let mut offsets = BTreeSet::new();
        let (mut has_grid, mut has_cleared) = (false, false);
        for pair in values.0.windows(2).take(SAMPLED_CHANGES) {
            let [(_, before), (step, after)] = [pair[0], pair[1]];
            let level = recording
                .steps
                .get(step)
                .map_or(0, |step| self.run.recursion.level(step.frame()));
            let [before, after] = [before, after].map(|value| recording.value(value));
            for difference in after.differences(&before).iter().filter(|_| level > 0) {
                let row = match difference {
                    Difference::Set(path, _) => path.first().and_then(Value::as_number),
                    // JavaScript lets an array be written just past its end.
                    Difference::Added(_) => before
                        .as_sequence()
                        .map(|items| items.len() as i64)
                        .filter(|_| self.is_assignment(step)),
                    Difference::Removed(_) => None,
                };
                let Some(row) = row else { return false };
                offsets.insert(row.saturating_sub(level as i64));
            }
            let queens = |value| {
                Shape::all()
                    .filter(|shape| shape.is_grid())
                    .filter_map(|shape| shape.queens(value, size))
                    .max_by_key(Vec::len)
            };
            if let (Some(before), Some(after)) = (queens(&before), queens(&after)) {
                has_grid |= !after.is_empty();
                has_cleared |= before.iter().any(|queen| !after.contains(queen));
                if after.windows(2).any(|pair| pair[0].row == pair[1].row) {
                    return false;
                }
            }
        }
        offsets.len() <= 1 && (has_cleared || !has_grid)
    }

    fn is_assignment(&self, step: usize) -> bool {
        self.statement_at(step).is_some_and(|it| !it.appends)
    }

    /// Returns whether the search reads the variable, under any of its names. A variable that only
    /// logs what was tried is harmless.
    fn is_read(&self, variable: &Variable) -> bool {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let mut names = BTreeSet::from([recording.text(variable.name)]);
        if let Binding::Object(object) = variable.history.0[0].1 {
            names.extend(recording.names_of(object));
        }
        let in_search = recording
            .steps
            .iter()
            .filter(|step| step.kind == StepKind::Line && recursion.level(step.frame()) > 0);
        let sites: BTreeSet<Site> = in_search.map(|step| step.site).collect();
        let mut statements = sites
            .into_iter()
            .filter_map(|it| self.outline.statement(it))
            .filter(|statement| !statement.prints);
        statements.any(|statement| names.iter().any(|name| includes(&statement.reads, name)))
    }

    /// Returns the queen that a change was made for: the one placed by the change itself, or just
    /// before the next call.
    fn queen_of_change(&self, changed: usize, end: usize) -> Option<Square> {
        let (recording, track) = (&self.run.recording, self.track);
        let frame = recording.steps.get(changed)?.frame();
        let own = track.placements().find(|&(step, _)| step == changed);
        let next = || {
            let call = self
                .run
                .recursion
                .calls(recording)
                .find(|&call| recording.frames[call].start > changed)?;
            let start = recording.frames[call].start;
            let is_its_call = start < end
                && self.run.recursion.level(call) == self.run.recursion.level(frame) + 1;
            let is_in_step = track.nodes[track.at(start)].depth == self.run.recursion.level(frame);
            (is_its_call && is_in_step).then(|| track.at(start))
        };
        track.nodes[own.map(|(_, node)| node).or_else(next)?].square
    }
}
