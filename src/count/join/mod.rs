//! The half-board join. For each set of columns, list the ways to fill the top half on those
//! columns and the bottom half on the others, then count the pairs that share no diagonal.

mod codes;
mod halves;
mod pairs;

use super::{Prefixes, Report, shuffled};
use crate::board::SquareSet;
use codes::Codes;
use halves::Half;
use pairs::Pairs;

/// Halves listed between two looks at the clock: about a tenth of a millisecond.
const STRIDE: usize = 10_000;
/// An empty part takes as long as listing this many halves.
const SET_UP: usize = 100;

/// Works on the free rows and columns alone: a pinned queen has closed all that she attacks.
pub struct Join {
    /// How many rows are free, and so how many columns.
    side: u32,
    top: Half,
    bottom: Half,
    pairs: Pairs,
    key_shift: u32,
    mirrors: bool,
    flips: bool,
}

impl Join {
    /// `None` if the puzzle has more diagonals than a code has bits.
    pub fn new(open: &SquareSet, prefixes: &Prefixes) -> Option<Self> {
        let codes = Codes::new(open, prefixes)?;
        let side = open.free_rows().len() as u32;
        let [top, bottom] = codes.halves;
        Some(Self {
            side,
            top: Half::new(top, side),
            bottom: Half::new(bottom, side),
            pairs: Pairs::new(codes.crossing)?,
            key_shift: codes.key_shift,
            mirrors: *open == open.mirrored(),
            flips: side.is_multiple_of(2) && *open == open.flipped(),
        })
    }

    pub fn parts(&self) -> u32 {
        1 << self.side
    }

    pub fn count(&mut self, report: &mut Report, has_time: &mut dyn FnMut() -> bool) {
        let mut effort = 0;
        while report.rest.from < report.rest.to && (effort < STRIDE || has_time()) {
            effort %= STRIDE;
            let columns = shuffled(report.rest.from, self.parts());
            report.rest.from += 1;
            if let Some(copies) = self.copies(columns) {
                effort += SET_UP + self.count_part(columns, copies, report);
            }
        }
        self.share_among_images(&mut report.tally);
    }

    /// How many sets of top columns this one stands for: itself and its images under the
    /// puzzle's symmetries. `None` if it is the wrong size, or another stands for it.
    fn copies(&self, columns: u32) -> Option<u64> {
        if columns.count_ones() != self.side / 2 {
            return None;
        }
        let mirrored = match self.mirrors {
            true => columns.reverse_bits().unbounded_shr(32 - self.side),
            false => columns,
        };
        let flip = if self.flips { self.parts() - 1 } else { 0 };
        let images = [columns, mirrored, columns ^ flip, mirrored ^ flip];
        let unmoved = images.iter().filter(|&&image| image == columns).count();
        (images.iter().all(|&image| columns <= image)).then_some(4 / unmoved as u64)
    }

    /// Returns how many halves it listed.
    fn count_part(&mut self, columns: u32, copies: u64, report: &mut Report) -> usize {
        let others = columns ^ (self.parts() - 1);
        let tops = self.top.list(columns);
        if tops.is_empty() {
            return 0;
        }
        let bottoms = self.bottom.list(others);
        let matches = if report.tally.is_empty() {
            self.pairs.count(tops, bottoms)
        } else {
            let key = |code: u64| code.unbounded_shr(self.key_shift) as usize;
            // Flipped, the bottom half is a top half.
            let flipped_copies = if self.flips { copies } else { 0 };
            self.pairs.visit(tops, bottoms, &mut |matches| {
                for &(top, bottom) in matches {
                    report.tally[key(top)] += copies;
                    report.tally[key(bottom)] += flipped_copies;
                }
            })
        };
        report.found += copies * matches;
        tops.len() + bottoms.len()
    }

    /// Each match was entered with all its copies; they belong to its images in equal shares.
    fn share_among_images(&self, tally: &mut [u64]) {
        let halvings = u32::from(self.flips) + 1;
        for key in 0..tally.len().div_ceil(2) {
            let twin = tally.len() - 1 - key;
            let (own, other) = (tally[key], tally[twin]);
            let (own_share, other_share) = match self.mirrors {
                true => (own + other, own + other),
                false => (2 * own, 2 * other),
            };
            (tally[key], tally[twin]) = (own_share >> halvings, other_share >> halvings);
        }
    }
}
