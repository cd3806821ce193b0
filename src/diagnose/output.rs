//! Which part of what a run has printed is its answer.

use super::outline::Site;
use super::recording::{Channel, Recording};
use super::recursion::Recursion;
use crate::board::Size;
use std::collections::HashSet;

/// The output of the pieces that `keeps` accepts, by their step and their channel.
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

/// What an online judge would compare.
pub fn standard_output(recording: &Recording) -> String {
    filtered(recording, false, |_, channel| channel != Channel::Error)
}

/// Parts of the output, which keep their line breaks so that each board keeps its line number.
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

    /// Without what is printed before the search, or by statements that also print while the board
    /// is far from full. `None` if there is no such output.
    pub fn without_debug_output(&self, size: Size) -> Option<String> {
        let (recording, recursion) = (self.recording, self.recursion);
        let start = recursion.span(recording)?.start;
        // A helper that prints may serve both purposes, so the statements that call it count too.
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
