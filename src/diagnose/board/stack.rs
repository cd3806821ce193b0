//! Reconstructs the board of a search that keeps only sets, flags or bitmasks.
//!
//! Each active call of the search represents one queen: the column that its caller chose.

use crate::board::track::Track;
use crate::recording::{StepKind, TextId};
use crate::run::Run;
use nqueens_core::board::Square;

const MAX_VARIABLES: usize = 12;

/// The variable in which a call holds the column that it has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub variable: String,
    pub encoding: Encoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    FromZero,
    FromOne,
    /// A mask with one bit.
    Bit,
    /// A mask parameter that differs by one bit in the next call.
    ChangedBit,
}

/// Returns every way in which a numeric variable of the search could encode a column.
pub fn choices(run: &Run) -> Vec<Choice> {
    let (recording, recursion) = (&run.recording, &run.recursion);
    let Some(second) = recursion.calls(recording).nth(1) else {
        return Vec::new();
    };
    let step = recording.frames[second].start;
    let variables =
        choosing_frames(run, second).flat_map(|frame| &recording.frames[frame].variables);
    let numbers = variables.filter(|variable| {
        let value = recording.value_at(variable, step);
        value.is_some_and(|value| recording.number(value).is_some())
    });
    use Encoding::*;
    let in_all_ways = |name: TextId| {
        [FromZero, FromOne, Bit, ChangedBit].map(|encoding| Choice {
            variable: recording.text(name).into(),
            encoding,
        })
    };
    let names = numbers.map(|variable| variable.name).take(MAX_VARIABLES);
    names.flat_map(in_all_ways).collect()
}

/// Returns the frames of the search call that makes `call`, and of any callback between the two.
pub fn choosing_frames(run: &Run, call: usize) -> impl Iterator<Item = usize> {
    let level = run.recursion.level(call);
    let callers = run.recording.callers(call).skip(1);
    callers.take_while(move |&frame| level > 1 && run.recursion.level(frame) == level - 1)
}

/// Returns the number that a variable of the caller holds when it makes this call.
pub fn number_at_call(run: &Run, call: usize, name: TextId) -> Option<i64> {
    let recording = &run.recording;
    let step = recording.frames[call].start;
    let value_in = |frame: usize| recording.value_in(&recording.frames[frame], name, step);
    recording.number(choosing_frames(run, call).find_map(value_in)?)
}

impl Choice {
    /// Returns the track, and the fraction of calls whose column could be read.
    pub fn follow(&self, run: &Run, until: usize) -> (Track, f64) {
        let (recording, recursion, size) = (&run.recording, &run.recursion, run.size);
        let mut track = Track::new(size);
        let Some(name) = recording.name_id(&self.variable) else {
            return (track, 0.0);
        };
        let own = |frame: usize, step: usize| {
            recording.number(recording.value_in(&recording.frames[frame], name, step)?)
        };
        let square = |row: usize, number: Option<i64>| size.square(row, self.column(number?)?);
        let mut queens: Vec<Square> = Vec::new();
        let (mut calls, mut read) = (0, 0);
        let steps = recording.steps.iter().enumerate().skip(recording.begin());
        for (step, at) in steps.take(until) {
            let (frame, before) = (at.frame(), queens.len());
            if !recursion.is_search(recording, frame) {
                continue;
            }
            let row = recursion.level(frame) - 1;
            queens.retain(|queen| usize::from(queen.row) < row);
            let added = match at.kind {
                StepKind::Call if row > 0 => {
                    queens.retain(|queen| usize::from(queen.row) < row - 1);
                    let chosen = number_at_call(run, frame, name);
                    let changed = || Some(chosen? ^ own(frame, step)?);
                    let is_change = self.encoding == Encoding::ChangedBit;
                    let queen = square(row - 1, if is_change { changed() } else { chosen });
                    (calls, read) = (calls + 1, read + usize::from(queen.is_some()));
                    queen
                }
                // A search may count a solution on the last row without making another call.
                StepKind::Line
                    if row + 1 == size.get() && run.stores.binary_search(&step).is_ok() =>
                {
                    square(row, own(frame, step))
                }
                _ => None,
            };
            queens.extend(added);
            if added.is_some() || queens.len() != before {
                track.show(step, &queens);
            }
        }
        (track, read as f64 / f64::from(calls).max(1.0))
    }

    fn column(&self, number: i64) -> Option<usize> {
        let number = usize::try_from(number).ok()?;
        match self.encoding {
            Encoding::FromZero => Some(number),
            Encoding::FromOne => number.checked_sub(1),
            Encoding::Bit | Encoding::ChangedBit => {
                number.is_power_of_two().then(|| number.ilog2() as usize)
            }
        }
    }
}
