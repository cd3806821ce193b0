//! The size of the board in a script that sets its own.

use crate::recording::recursion::Recursion;
use crate::recording::{Binding, Recording};
use nqueens_core::board::Size;
use nqueens_reader::Options;
use std::collections::BTreeSet;

/// On a smaller board, any list or number could be mistaken for a board or its size.
const MIN_SIZE: usize = 4;

/// Returns the size of the largest boards in a program's output.
pub fn printed_size(output: &str) -> Option<Size> {
    let readings = nqueens_reader::read(output, &Options::default()).ok()?;
    let sizes = readings
        .iter()
        .filter(|reading| !reading.is_empty() && !reading.description.is_size_guessed)
        .map(|reading| reading.size);
    Size::new(sizes.max()? as usize).filter(|size| size.get() >= MIN_SIZE)
}

/// Returns the board sizes that the recording suggests. There is only one if the evidence is clear.
pub fn likely_sizes(recording: &Recording, recursion: &Recursion) -> Vec<Size> {
    // The size is known before the search starts, and never changes.
    let first = recursion.calls(recording).next();
    let frames = recording.frames.iter().take(first.unwrap_or(0) + 1);
    let variables = frames.flat_map(|frame| &frame.variables);
    let constants = variables.filter_map(|variable| match variable.history.0[..] {
        [(_, Binding::Value(value))] => usize::try_from(recording.number(value)?).ok(),
        _ => None,
    });
    let mut sizes: BTreeSet<usize> = constants.filter(|&n| n >= MIN_SIZE).collect();
    // A search goes one call deep for each row, and may make one more for the full board.
    let depth = recursion.depth();
    let by_depth = BTreeSet::from([depth.saturating_sub(1), depth]);
    if !sizes.is_disjoint(&by_depth) {
        sizes = &sizes & &by_depth;
    } else {
        // A constant may only be the capacity of an array.
        sizes.extend(by_depth);
    }
    let sizes = sizes.into_iter().filter(|&n| n >= MIN_SIZE);
    sizes.filter_map(Size::new).collect()
}
