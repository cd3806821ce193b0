//! What a program prints to watch its own search, which is no part of its answer.

use super::recording::Recording;
use super::recursion::Recursion;
use crate::board::Size;
use std::collections::HashSet;

/// The output without that of the lines that print while the board is far from full, if any do.
///
/// Line breaks stay, so that each board keeps its line number.
pub fn without_commentary(
    recording: &Recording,
    recursion: &Recursion,
    size: Size,
) -> Option<String> {
    let frame_at = |step: usize| Some(recording.steps.get(step)?.frame());
    // A helper that prints may serve both purposes, so the line that calls it counts too.
    let site = |step: usize| {
        let frame = frame_at(step)?;
        let is_helper = !recursion.is_search(recording, frame);
        let caller = is_helper.then_some(recording.frames[frame].call_line);
        Some((recording.steps[step].line, caller))
    };
    let early_levels = 1..(size.get() - 1).max(2);
    let is_early = |&step: &usize| {
        frame_at(step).is_some_and(|frame| early_levels.contains(&recursion.level(frame)))
    };
    let prints = &recording.printed.0;
    let steps = prints.iter().map(|&(step, _)| step);
    let sites: HashSet<_> = steps.filter(is_early).filter_map(site).collect();
    if sites.is_empty() {
        return None;
    }
    let mut rest = String::new();
    for pair in prints.windows(2) {
        let [(_, start), (step, end)] = [pair[0], pair[1]];
        let is_kept = !site(step).is_some_and(|site| sites.contains(&site));
        let text = recording.output.get(start..end)?;
        rest.extend(text.chars().filter(|&letter| is_kept || letter == '\n'));
    }
    Some(rest)
}
