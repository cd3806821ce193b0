//! Whether a text does its task, and the first reason why not.

use super::check::{Check, Want};
use super::read::Form;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A larger board is not counted unasked, and has far more solutions than a text can hold.
const MAX_LISTABLE: u32 = 16;

/// What has been worked out about the task's puzzle. That may be slow, so it is the caller's job.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    pub total: Option<f64>,
    pub is_solvable: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ruling {
    AllSolutions,
    OneSolution,
    RightCount,
    RightlyNone,

    OtherSize,
    /// Something in the text looks like a board, and could not be read.
    Unexplained,
    OnlyPuzzle,
    WrongBoards,
    WronglyNone,
    Missing,
    Repeated,
    WrongCount,

    /// It takes [`Facts::total`] to tell.
    NeedsTotal,
    /// It takes [`Facts::is_solvable`] to tell.
    NeedsSolvability,
}

impl Check {
    pub fn ruling(&self, Facts { total, is_solvable }: Facts) -> Ruling {
        let (reading, task) = (&self.reading, &self.task);
        if task.n.is_some_and(|n| n != reading.size) {
            return Ruling::OtherSize;
        }
        if let Some(count) = reading.description.count {
            return match total {
                Some(total) if total == count => Ruling::RightCount,
                Some(_) => Ruling::WrongCount,
                None => Ruling::NeedsTotal,
            };
        }
        if !self.wrong.is_empty() {
            return Ruling::WrongBoards;
        }
        if reading.unexplained_line.is_some() {
            return Ruling::Unexplained;
        }
        if reading.is_empty() {
            return self.ruling_of_none(is_solvable.or(total.map(|total| total > 0.0)));
        }
        match total {
            _ if task.want == Want::One => Ruling::OneSolution,
            Some(total) if total > self.right.len() as f64 => Ruling::Missing,
            None if self.is_empty_board() && reading.size > MAX_LISTABLE => Ruling::Missing,
            _ if !self.repeated.is_empty() => Ruling::Repeated,
            Some(_) => Ruling::AllSolutions,
            None => Ruling::NeedsTotal,
        }
    }

    pub(super) fn is_empty_board(&self) -> bool {
        self.task.pinned.is_empty() && self.task.blocked.is_empty()
    }

    fn ruling_of_none(&self, is_solvable: Option<bool>) -> Ruling {
        if !matches!(
            self.reading.description.form,
            Form::EmptyList | Form::NoSolution
        ) {
            return Ruling::OnlyPuzzle;
        }
        // Every empty board but 2×2 and 3×3 has a solution (Pauls, 1874).
        match is_solvable.or((self.is_empty_board() && self.reading.size > 3).then_some(true)) {
            Some(true) => Ruling::WronglyNone,
            Some(false) => Ruling::RightlyNone,
            None => Ruling::NeedsSolvability,
        }
    }
}
