//! The usual mistakes, each named only if it would give just this answer.

use super::check::Check;
use super::read::SlotZero;
use super::task::Want;
use crate::board::{Place, Size, SquareSet, Symmetry, first_attacks, images};
use crate::solve::next_batch;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// Finding the first solution of a larger board can take a noticeable time.
const MAX_SOLVED_AT_ONCE: usize = 20;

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

/// What occurs among the wrong boards.
#[derive(Default)]
pub struct Evidence {
    /// Attacks, by their line.
    column: bool,
    rising: bool,
    falling: bool,
    /// Attacks, by whether their rows are neighbours.
    near: bool,
    far: bool,
    /// How many boards lack just the last row's queen.
    unfinished: usize,
    /// Any fault but attacks between different rows.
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
        // The evidence is only as good as the reading.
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
            // One wrong board is a slip, not a pattern.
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
        // A test that lets too much through loses no solution.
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
            let first = (size.get() <= MAX_SOLVED_AT_ONCE)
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
            // Half of an odd row includes its middle, which gives both of a pair.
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
