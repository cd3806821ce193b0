//! Finds the part of a run's output that is its answer.

use crate::outline::Site;
use crate::recording::recursion::Recursion;
use crate::recording::{Channel, Recording};
use nqueens_core::board::Size;
use std::collections::HashSet;

/// Returns the pieces of output that `keeps` accepts, given their step and channel.
fn filtered(
    recording: &Recording,
    keeps_lines: bool,
    keeps: impl Fn(usize, Channel) -> bool,
) -> String {
    let (mut text, mut start) = (String::new(), 0);
    for &(step, end, channel) in &recording.pieces {
        let is_kept = keeps(step, channel);
        let letters = recording.output[start..end].chars();
        text.extend(letters.filter(|&letter| is_kept || keeps_lines && letter == '\n'));
        start = end;
    }
    text
}

/// Returns what an online judge would compare.
pub fn standard_output(recording: &Recording) -> String {
    filtered(recording, false, |_, channel| channel != Channel::Error)
}

/// Extracts parts of the output. Omitted text keeps its line breaks, so that each board keeps its
/// line number.
pub struct Output<'a> {
    recording: &'a Recording,
    recursion: &'a Recursion,
    /// A program that prints nothing else may log its answer to standard error.
    channel: Channel,
}

impl<'a> Output<'a> {
    pub fn of(recording: &'a Recording, recursion: &'a Recursion) -> Self {
        let mut channels = recording.pieces.iter().map(|&(.., channel)| channel);
        let channel = channels.find(|&channel| channel == Channel::Output);
        Self {
            recording,
            recursion,
            channel: channel.unwrap_or(Channel::Error),
        }
    }

    fn part(&self, keeps: impl Fn(usize) -> bool) -> String {
        filtered(self.recording, true, |step, channel| {
            channel == self.channel && keeps(step)
        })
    }

    pub fn whole(&self) -> String {
        self.part(|_| true)
    }

    /// Returns the output without anything printed before the search, or printed by statements that
    /// also print while the board is far from full. Returns `None` if there is nothing to remove.
    pub fn without_debug_output(&self, size: Size) -> Option<String> {
        let (recording, recursion) = (self.recording, self.recursion);
        let start = recursion.span(recording)?.start;
        // A helper may print both debug output and answers, so its call sites are part of the
        // origin.
        let origin = |step: usize| {
            let at = recording.steps.get(step)?;
            let callers = recording.callers(at.frame());
            let helpers = callers.take_while(|&frame| !recursion.is_search(recording, frame));
            let calls = helpers.map(|frame| recording.frames[frame].call_site);
            Some(calls.chain([at.site]).collect::<Vec<Site>>())
        };
        let early_levels = 1..(size.get() - 1).max(2);
        let is_early = |&step: &usize| {
            let level = recording
                .steps
                .get(step)
                .map(|at| recursion.level(at.frame()));
            level.is_some_and(|level| early_levels.contains(&level))
        };
        let steps = || recording.pieces.iter().map(|&(step, ..)| step);
        let debugging: HashSet<_> = steps().filter(is_early).filter_map(origin).collect();
        let is_debug =
            |step| step < start || origin(step).is_some_and(|it| debugging.contains(&it));
        steps()
            .any(is_debug)
            .then(|| self.part(|step| !is_debug(step)))
    }

    pub fn after_search(&self) -> Option<String> {
        let end = self.recursion.span(self.recording)?.end;
        Some(self.part(|step| step > end))
    }
}
