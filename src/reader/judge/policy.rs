//! The grading policy: whether an answer solves its task, and why. Every verdict comes from here.
//!
//! An answer is correct if it is complete and nothing in the text contradicts it. It is incorrect
//! if every reasonable reading is wrong. Everything else is unjudged.

use super::check::Check;
use super::comparison::Mismatch;
use crate::Form;
use crate::task::Want;
use nqueens_core::count::Counter;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// Solutions are always counted if at most this many rows have no pinned queen.
pub const MAX_COUNTED_UNASKED: usize = 16;
/// The limit on unpinned rows when the verdict depends on the count, which then takes a few
/// seconds.
const MAX_COUNTED: usize = 18;
/// How long to look for a solution where the verdict depends on whether there is one.
const MAX_SOLVING_MILLIS: u32 = 5000;
/// Up to this many solutions, given with the correct total, may be meant as examples.
const MAX_SAMPLE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Correct,
    Incorrect,
    Unjudged,
}

/// Facts about the task's puzzle. They can be slow to compute, so the caller provides them.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    pub total: Option<f64>,
    pub is_solvable: Option<bool>,
}

/// Which facts the caller should compute.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub counts: bool,
    /// How long to look for a solution.
    pub solving_millis: Option<u32>,
}

/// The reason for an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum VerdictReason {
    AllSolutions,
    OneSolution,
    RightCount,
    RightlyNone,
    /// The text matches the output that a named problem expects.
    Accepted,

    OtherSize,
    WrongBoards,
    WronglyNone,
    Missing,
    Repeated,
    WrongCount,
    /// The text has an error message and no answer.
    Crashed,
    /// The right boards, but not as LeetCode's row strings.
    WrongFormat,
    WrongOutput,
    WrongSpacing,

    /// The text is source code.
    Program,
    OnlyPuzzle,
    /// The text shows a correct search, but no result.
    OnlySteps,
    /// Something in the text looks like a board, and could not be read.
    Unexplained,
    /// What was read is wrong, but may not be the answer.
    Doubtful,
    /// The answer is correct, but there are other boards, which may be debug output.
    OtherBoards,
    /// The answer is wrong for this task, but is clearly meant for a named problem.
    OtherProblem,
    /// The text has only a few solutions, along with the correct total.
    Sample,
    /// The answer is right, but the text gives another total.
    Contradiction,
    /// The answer is right for its own size, but the text names another, and the task names none.
    UnclearSize,
    /// The answer is right, but the text also has an error.
    RightButCrashed,
    /// The expected output is there, among lines that may not be the program's.
    ExtraOutput,
    NeedsInput,
    /// The outcome depends on [`Facts::total`].
    NeedsTotal,
    /// The outcome depends on [`Facts::is_solvable`].
    NeedsSolvability,
}

impl VerdictReason {
    pub fn outcome(self) -> Outcome {
        use VerdictReason::*;
        match self {
            AllSolutions | OneSolution | RightCount | RightlyNone | Accepted => Outcome::Correct,
            OtherSize | WrongBoards | WronglyNone | Missing | Repeated | WrongCount | Crashed
            | WrongFormat | WrongOutput | WrongSpacing => Outcome::Incorrect,
            Program | OnlyPuzzle | OnlySteps | Unexplained | Doubtful | OtherBoards
            | OtherProblem | Sample | Contradiction | UnclearSize | RightButCrashed
            | ExtraOutput | NeedsInput | NeedsTotal | NeedsSolvability => Outcome::Unjudged,
        }
    }
}

impl Check {
    pub fn plan(&self) -> Plan {
        let Some(open) = self.task.open_squares(self.reading.size) else {
            return Plan::default();
        };
        let mut pinned_rows: Vec<u32> = self.task.pinned.iter().map(|pin| pin[0]).collect();
        pinned_rows.dedup();
        let rows = self.reading.size as usize - pinned_rows.len();
        let needed = self.ruling(Facts::default());
        let is_quick = || rows <= MAX_COUNTED || Counter::new(&open).is_brief();
        let counts = match needed {
            VerdictReason::NeedsTotal => is_quick(),
            _ => rows <= MAX_COUNTED_UNASKED && self.want() != Want::One,
        };
        let solves = !counts && needed == VerdictReason::NeedsSolvability;
        Plan {
            counts,
            solving_millis: solves.then_some(MAX_SOLVING_MILLIS),
        }
    }

    pub fn ruling(&self, facts: Facts) -> VerdictReason {
        let (reading, context) = (&self.reading, &self.context);
        if context.is_program {
            return VerdictReason::Program;
        }
        if context.problem.is_some_and(|it| it.function.is_none()) {
            return self.ruling_of_output();
        }
        let ruling = self.ruling_of_answer(facts);
        // Unreadable text may hold part of the answer, and a wrong board may have been misread.
        // Only wrong boards alongside right ones are conclusive.
        let is_certain = ruling == VerdictReason::WrongBoards && !self.right.is_empty();
        match ruling.outcome() {
            _ if reading.unexplained_line.is_some() && !is_certain => VerdictReason::Unexplained,
            _ if reading.is_only_start => VerdictReason::OnlyPuzzle,
            Outcome::Incorrect if context.suggestion.is_some() => VerdictReason::OtherProblem,
            Outcome::Incorrect if self.may_be_misread() => VerdictReason::Doubtful,
            Outcome::Correct if reading.crash_line.is_some() => VerdictReason::RightButCrashed,
            Outcome::Correct if reading.names_other_size && self.task.n.is_none() => {
                VerdictReason::UnclearSize
            }
            Outcome::Correct => self.confirmed(ruling, facts),
            _ => ruling,
        }
    }

    fn may_be_misread(&self) -> bool {
        let (reading, n) = (&self.reading, self.reading.size as usize);
        // A matrix may mark its queens with 0, and the empty squares with 1.
        let is_inverted = n > 2 && !reading.is_empty() && reading.board(0).len() == n * (n - 1);
        self.right.is_empty() && (reading.is_doubtful || is_inverted)
    }

    fn ruling_of_output(&self) -> VerdictReason {
        let comparison = self.context.comparison.as_ref();
        match comparison.and_then(|it| Some(it.difference.as_ref()?.mismatch)) {
            _ if self.context.input.is_none() => VerdictReason::NeedsInput,
            None => VerdictReason::Accepted,
            Some(Mismatch::Spacing) => VerdictReason::WrongSpacing,
            Some(Mismatch::ExtraLines) => VerdictReason::ExtraOutput,
            Some(Mismatch::Content) => VerdictReason::WrongOutput,
        }
    }

    /// Judges the answer on the assumption that it was read correctly.
    fn ruling_of_answer(&self, facts: Facts) -> VerdictReason {
        let reading = &self.reading;
        if self.task.n.is_some_and(|n| n != reading.size) {
            let is_misread = !reading.is_empty() && self.right.is_empty();
            return if is_misread {
                VerdictReason::Doubtful
            } else {
                VerdictReason::OtherSize
            };
        }
        match (reading.description.count, facts.total) {
            (Some(count), Some(total)) if count == total => VerdictReason::RightCount,
            (Some(_), Some(_)) => VerdictReason::WrongCount,
            (Some(_), None) => VerdictReason::NeedsTotal,
            (None, _) if reading.is_empty() => self.ruling_of_none(facts),
            (None, total) => self.ruling_of_boards(total),
        }
    }

    fn ruling_of_boards(&self, total: Option<f64>) -> VerdictReason {
        let (right, wants_all) = (self.right.len(), self.want() != Want::One);
        let is_listable =
            !self.is_empty_board() || self.reading.size as usize <= MAX_COUNTED_UNASKED;
        let of_right_boards = match total {
            _ if !wants_all => VerdictReason::OneSolution,
            Some(total) if total <= right as f64 => VerdictReason::AllSolutions,
            Some(total) if right <= MAX_SAMPLE && self.states(total) => VerdictReason::Sample,
            None if is_listable => VerdictReason::NeedsTotal,
            _ => VerdictReason::Missing,
        };
        let repeated = if wants_all { &self.repeated[..] } else { &[] };
        let is_whole = right > 0 && of_right_boards.outcome() != Outcome::Incorrect;
        match (&self.wrong[..], repeated) {
            ([], []) => of_right_boards,
            ([], _) if !is_whole => of_right_boards,
            _ if is_whole && self.stand_apart(&[&self.wrong, repeated].concat()) => {
                match of_right_boards {
                    VerdictReason::NeedsTotal => VerdictReason::NeedsTotal,
                    _ => VerdictReason::OtherBoards,
                }
            }
            ([], _) => VerdictReason::Repeated,
            _ => VerdictReason::WrongBoards,
        }
    }

    /// Returns whether these boards are presented differently from the right ones, and so may not
    /// be part of the answer.
    fn stand_apart(&self, others: &[u32]) -> bool {
        let label = |&index: &u32| self.reading.label(index as usize);
        let mut labels: Vec<u32> = self.right.iter().map(label).collect();
        labels.sort_unstable();
        // A starting board comes first, and a local search ends with its result.
        let is_start =
            others == [0] || self.want() == Want::One && others.last() < self.right.first();
        let is_step =
            |&index: &u32| self.reading.board(index as usize).len() < self.reading.size as usize;
        let are_steps = !self.wrong.is_empty() && self.wrong.iter().all(is_step);
        let has_own_label = |other: &u32| labels.binary_search(&label(other)).is_err();
        (is_start || are_steps) && !self.reading.is_one_list || others.iter().all(has_own_label)
    }

    fn ruling_of_none(&self, Facts { total, is_solvable }: Facts) -> VerdictReason {
        let reading = &self.reading;
        // Every empty board but 2×2 and 3×3 has a solution (Pauls, 1874).
        let is_known = (self.is_empty_board() && reading.size > 3).then_some(true);
        match (
            reading.description.form,
            is_solvable.or(total.map(|total| total > 0.0)).or(is_known),
        ) {
            (Form::Nothing, _) if reading.crash_line.is_some() => VerdictReason::Crashed,
            (Form::Nothing, _) => VerdictReason::NeedsInput,
            (Form::EmptyList | Form::NoSolution, is_solvable) => match is_solvable {
                Some(true) if total.is_some_and(|total| self.states(total)) => {
                    VerdictReason::Sample
                }
                Some(true) => VerdictReason::WronglyNone,
                Some(false) => VerdictReason::RightlyNone,
                None => VerdictReason::NeedsSolvability,
            },
            _ => VerdictReason::OnlyPuzzle,
        }
    }

    /// Checks whether anything else in the text prevents a right answer from being judged correct.
    fn confirmed(&self, ruling: VerdictReason, facts: Facts) -> VerdictReason {
        let description = &self.reading.description;
        let is_row_strings = matches!(
            description.form,
            Form::Grid | Form::EmptyList | Form::LoneQueen
        ) && description.marks.is_none()
            && !description.has_character_lists
            && self.context.has_leetcode_marks;
        let stated = self
            .reading
            .stated_total
            .filter(|&stated| stated != self.reading.len() as u64);
        match ruling {
            VerdictReason::RightCount => ruling,
            _ if self.context.problem.is_some() && !is_row_strings => VerdictReason::WrongFormat,
            VerdictReason::AllSolutions if description.steps.is_some() => VerdictReason::OnlySteps,
            _ if stated.is_none() || facts.total.is_some_and(|total| self.states(total)) => ruling,
            VerdictReason::OneSolution if facts.total.is_none() && stated > Some(1) => {
                VerdictReason::NeedsTotal
            }
            _ => VerdictReason::Contradiction,
        }
    }

    fn states(&self, total: f64) -> bool {
        self.reading.stated_total == Some(total as u64)
    }

    pub(crate) fn is_empty_board(&self) -> bool {
        self.task.pinned.is_empty() && self.task.blocked.is_empty()
    }
}
