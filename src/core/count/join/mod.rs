//! The half-board join. For each set of columns, list the ways to fill the top half on those
//! columns and the bottom half on the others, then count the pairs that share no diagonal.

mod block;
mod codes;
mod halves;
mod pairs;
mod sorted;

use super::{GroupBy, Prefixes, Report, shuffled};
use crate::board::SquareSet;
use codes::{Codes, Middle};
use halves::Half;
use pairs::Pairs;

/// The number of halves listed between clock checks: about a tenth of a millisecond.
const CLOCK_INTERVAL: usize = 10_000;
/// An empty part takes as long as listing this many halves.
const SET_UP: usize = 100;
/// The bits from here up, above the crossing diagonals, can hold a code's index in a list.
const PLACE_SHIFT: u32 = 40;

/// The join uses only the free rows and columns, because the squares that a pinned queen attacks
/// are already closed.
pub struct Join {
    open: SquareSet,
    /// The number of free rows, which is also the number of free columns.
    side: u32,
    top: Half,
    bottom: Half,
    middles: Vec<Middle>,
    pairs: Pairs,
    key_shift: u32,
    mirrors: bool,
    flips: bool,
}

impl Join {
    /// Returns `None` if the puzzle has more diagonals than a code has bits.
    pub fn new(open: &SquareSet, prefixes: &Prefixes, middle_apart: bool) -> Option<Self> {
        let side = open.free_rows().len() as u32;
        let flips = *open == open.flipped() && (side.is_multiple_of(2) || middle_apart);
        let codes = Codes::new(open, prefixes, flips)?;
        let [top, bottom] = codes.halves;
        Some(Self {
            open: open.clone(),
            side,
            top: Half::new(top, side),
            bottom: Half::new(bottom, side),
            middles: codes.middles,
            pairs: Pairs::new(codes.crossing)?,
            key_shift: codes.key_shift,
            mirrors: *open == open.mirrored(),
            flips,
        })
    }

    pub fn parts(&self) -> u32 {
        1 << self.side
    }

    pub fn count(
        &mut self,
        group_by: GroupBy,
        report: &mut Report,
        has_time: &mut dyn FnMut() -> bool,
    ) {
        let mut effort = 0;
        while report.rest.from < report.rest.to && (effort < CLOCK_INTERVAL || has_time()) {
            effort %= CLOCK_INTERVAL;
            let columns = shuffled(report.rest.from, self.parts());
            report.rest.from += 1;
            if columns.count_ones() == self.side / 2 {
                for index in 0..self.middles.len() {
                    effort +=
                        SET_UP + self.count_around(group_by, self.middles[index], columns, report);
                }
            }
        }
        match group_by {
            GroupBy::Nothing => {}
            GroupBy::Prefix => self.share_among_images(&mut report.tally),
            GroupBy::Square => self.finish_heat(report),
        }
    }

    /// Returns how many choices of top and bottom columns this choice represents: itself and its
    /// images under the puzzle's symmetries. Returns `None` if another choice represents it.
    fn copies(&self, choice: [u32; 2]) -> Option<u64> {
        let mirror = |columns: u32| match self.mirrors {
            true => columns.reverse_bits().unbounded_shr(32 - self.side),
            false => columns,
        };
        let flip = |[top, bottom]: [u32; 2]| {
            if self.flips {
                [bottom, top]
            } else {
                [top, bottom]
            }
        };
        let mirrored = choice.map(mirror);
        let images = [choice, mirrored, flip(choice), flip(mirrored)];
        let unmoved = images.iter().filter(|&&image| image == choice).count();
        (images.iter().all(|&image| choice <= image)).then_some(4 / unmoved as u64)
    }

    /// Counts the solutions with this middle queen and these top columns. Returns how many halves
    /// it listed.
    fn count_around(
        &mut self,
        group_by: GroupBy,
        middle: Middle,
        columns: u32,
        report: &mut Report,
    ) -> usize {
        let others = columns ^ middle.column ^ (self.parts() - 1);
        let is_free = columns & middle.column == 0;
        let Some(copies) = is_free.then(|| self.copies([columns, others])).flatten() else {
            return 0;
        };
        let tops = self.top.list(columns, middle.attacks[0]);
        if tops.is_empty() {
            return 0;
        }
        let bottoms = self.bottom.list(others, middle.attacks[1]);
        let listed = tops.len() + bottoms.len();
        let matches = match group_by {
            GroupBy::Nothing => self.pairs.count(tops, bottoms),
            GroupBy::Prefix => {
                // In the flipped solution, the bottom half becomes the top half.
                let copies = [copies, if self.flips { copies } else { 0 }];
                (self.pairs).tally([tops, bottoms], copies, self.key_shift, &mut report.tally)
            }
            GroupBy::Square => {
                // Give each half its own key, so that the tally yields each half's weight.
                let (mut keyed, split) = ([tops, bottoms].concat(), tops.len());
                for (place, code) in (0..).zip(&mut keyed) {
                    *code = place << PLACE_SHIFT | (*code % (1 << PLACE_SHIFT));
                }
                let mut weights = vec![0; listed];
                let matches = (self.pairs).tally(
                    keyed.split_at(split).into(),
                    [copies; 2],
                    PLACE_SHIFT,
                    &mut weights,
                );
                let heat = &mut report.tally;
                self.top
                    .spread(columns, middle.attacks[0], &weights[..split], heat);
                self.bottom
                    .spread(others, middle.attacks[1], &weights[split..], heat);
                if let Some(index) = middle.index {
                    heat[usize::from(index)] += copies * matches;
                }
                matches
            }
        };
        report.found += copies * matches;
        listed
    }

    /// Distributes the matches among their symmetric images, and fills in the rows that have only
    /// one open square.
    fn finish_heat(&self, report: &mut Report) {
        let n = self.open.size().get();
        let entered = report.tally.clone();
        for (index, heat) in report.tally.iter_mut().enumerate() {
            let (row, col) = (index / n, index % n);
            let twin = |line, is_symmetric| if is_symmetric { n - 1 - line } else { line };
            let in_row =
                |row: usize| entered[row * n + col] + entered[row * n + twin(col, self.mirrors)];
            *heat = match self.open.rows()[row] == 1 << col {
                true => report.found,
                false => (in_row(row) + in_row(twin(row, self.flips))) / 4,
            };
        }
    }

    /// Each match was tallied together with its symmetric copies. This divides those counts equally
    /// among the keys of the images.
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
