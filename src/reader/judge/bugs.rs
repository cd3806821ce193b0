//! Detects common bugs. A bug is reported only if it would produce exactly this answer.

use super::check::Check;
use crate::SlotZero;
use crate::task::Want;
use nqueens_core::board::{Place, Size, SquareSet, Symmetry, first_attacks, images};
use nqueens_core::solve::next_batch;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// Finding the first solution of a larger board can take a noticeable time.
const MAX_SOLVED_SYNC: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    AllTheSame,
    RisingUnchecked,
    FallingUnchecked,
    DiagonalsUnchecked,
    ColumnsUnchecked,
    StoppedAtFirst,
    MirrorsMissing,
    OnlyFundamental,
    PreviousRowUnchecked,
    OnlyPreviousRowChecked,
    LastRowEmpty,
}

/// The kinds of error that occur among the wrong boards.
#[derive(Default)]
pub struct Evidence {
    /// Whether there are attacks along a column, a rising diagonal or a falling diagonal.
    column: bool,
    rising: bool,
    falling: bool,
    /// Whether there are attacks between adjacent rows (`near`) or rows farther apart (`far`).
    near: bool,
    far: bool,
    /// How many boards lack just the last row's queen.
    unfinished: usize,
    /// Whether there is any fault other than an attack between different rows.
    other: bool,
}

impl Evidence {
    pub fn add(&mut self, n: u32, board: &[Place], keeps_to_task: bool) {
        let fills = |rows: u32| board.iter().map(|queen| queen[0]).eq(0..rows);
        self.other |= !keeps_to_task || !fills(n) || n as usize > Size::MAX;
        self.unfinished += usize::from(fills(n - 1));
        if n as usize > Size::MAX || board.len() > n as usize {
            return;
        }
        for [[row, col], [other_row, other_col]] in first_attacks(n, board, usize::MAX) {
            self.column |= other_col == col;
            self.rising |= other_col < col;
            self.falling |= other_col > col;
            self.near |= other_row == row + 1;
            self.far |= other_row != row + 1;
        }
    }
}

impl Check {
    /// `missing` is how many solutions the answer lacks, if that is known.
    pub fn bug(&self, missing: Option<u64>) -> Option<Bug> {
        let (reading, boards) = (&self.reading, self.reading.len());
        let wants_all = self.task.want.is_none_or(|want| want == Want::All);
        let is_same = |index| reading.board(index) == reading.board(0);
        // A diagnosis is only reliable if the text was read correctly.
        let is_doubtful = reading.unexplained_line.is_some()
            || reading.description.steps.is_some()
            || self.task.n.is_some_and(|n| n != reading.size);
        if is_doubtful || !wants_all && self.wrong.is_empty() {
            return None;
        }
        if boards > 1 && (1..boards).all(is_same) {
            return Some(Bug::AllTheSame);
        }
        match self.wrong.len() {
            _ if reading.description.slot_zero == Some(SlotZero::Kept) => None,
            0 if missing != Some(0) => self.what_is_missing(missing),
            // One wrong board is not enough to show a pattern.
            0 | 1 => None,
            _ => self.what_is_wrong(missing),
        }
    }

    fn what_is_wrong(&self, missing: Option<u64>) -> Option<Bug> {
        let Evidence {
            column,
            rising,
            falling,
            near,
            far,
            unfinished,
            other,
        } = self.evidence;
        // A safety test that accepts too many squares does not miss any solution.
        let is_lax = missing == Some(0);
        match (column, rising, falling) {
            (false, false, false) if unfinished == self.reading.len() => Some(Bug::LastRowEmpty),
            _ if other => None,
            (true, false, false) => Some(Bug::ColumnsUnchecked),
            (false, true, false) => Some(Bug::RisingUnchecked),
            (false, false, true) => Some(Bug::FallingUnchecked),
            _ if !far => is_lax.then_some(Bug::PreviousRowUnchecked),
            (false, ..) if !near => is_lax.then_some(Bug::OnlyPreviousRowChecked),
            (false, ..) if self.wrong.len() > 2 * self.right.len() + 2 => {
                Some(Bug::DiagonalsUnchecked)
            }
            _ => None,
        }
    }

    fn what_is_missing(&self, missing: Option<u64>) -> Option<Bug> {
        let size = Size::new(self.reading.size as usize)?;
        // Pins and blocks change which solution is first, and break the symmetries.
        if !self.is_empty_board() {
            return None;
        }
        let columns_of = |index: u32| -> Vec<u8> {
            let queens = self.reading.board(index as usize).iter();
            queens.map(|queen| queen[1] as u8).collect()
        };
        if let [only] = self.right[..] {
            let first = (size.get() <= MAX_SOLVED_SYNC)
                .then(|| next_batch(&SquareSet::full(size), &[], 1))?;
            // A search may fill columns instead of rows.
            let solution = columns_of(only);
            let is_first = first == solution || first == Symmetry::FallingFlip.image(&solution);
            return is_first.then_some(Bug::StoppedAtFirst);
        }
        let missing =
            missing.filter(|&missing| missing > 0 && missing <= 7 * self.right.len() as u64)?;
        let (mut unmirrored, mut unturned, mut is_half, mut is_fundamental) = (0, 0, true, true);
        for &index in &self.right {
            let solution = columns_of(index);
            let has_mirror = self.find(&Symmetry::Mirror.image(&solution)).is_some();
            unmirrored += u64::from(!has_mirror);
            // When n is odd, half of the first row includes the middle column, which yields both
            // solutions of a mirrored pair.
            is_half &= !has_mirror || solution[0] == size.mirror(solution[0]);
            if is_fundamental {
                let others = &images(&solution)[1..];
                is_fundamental = others.iter().all(|(_, image)| self.find(image).is_none());
                unturned += others.len() as u64;
            }
        }
        if is_half && unmirrored == missing {
            return Some(Bug::MirrorsMissing);
        }
        (is_fundamental && unturned == missing).then_some(Bug::OnlyFundamental)
    }
}
