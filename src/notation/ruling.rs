//! The grading policy: whether an answer does its task, and why. Every verdict comes from here.
//!
//! Correct needs the whole answer, with nothing that contradicts it. Incorrect needs every
//! reasonable reading to be wrong. Everything else is unjudged.

use super::check::Check;
use super::comparison::Mismatch;
use super::read::Form;
use super::task::Want;
use crate::count::Counter;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// Solutions are always counted up to this many rows without a pinned queen.
pub const MAX_COUNTED_UNASKED: usize = 16;
/// They are counted up to this many where the verdict depends on it, which takes a few seconds.
const MAX_COUNTED: usize = 18;
/// How long to look for a solution where the verdict depends on whether there is one.
const MAX_SOLVING_MILLIS: u32 = 5000;
/// Up to this many solutions beside the right total may be meant as examples.
const MAX_SAMPLE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Correct,
    Incorrect,
    Unjudged,
}

/// What has been worked out about the task's puzzle. That may be slow, so it is the caller's job.
#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    pub total: Option<f64>,
    pub is_solvable: Option<bool>,
}

/// Which facts the caller should work out.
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
pub enum Ruling {
    AllSolutions,
    OneSolution,
    RightCount,
    RightlyNone,
    /// It matches the output that a named problem expects.
    Accepted,

    OtherSize,
    WrongBoards,
    WronglyNone,
    Missing,
    Repeated,
    WrongCount,
    /// An error, and no answer.
    Crashed,
    /// The right boards, but not as LeetCode's row strings.
    WrongFormat,
    WrongOutput,
    WrongSpacing,

    /// The text is source code.
    Program,
    OnlyPuzzle,
    /// It shows a right search, but no result.
    OnlySteps,
    /// Something in the text looks like a board, and could not be read.
    Unexplained,
    /// What was read is wrong, but may not be the answer.
    Doubtful,
    /// The answer is right, beside other boards that may be debug output.
    OtherBoards,
    /// It is wrong for this task, but is obviously meant for a named problem.
    OtherProblem,
    /// A few solutions and the right total.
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
    /// It takes [`Facts::total`] to tell.
    NeedsTotal,
    /// It takes [`Facts::is_solvable`] to tell.
    NeedsSolvability,
}

impl Ruling {
    pub fn outcome(self) -> Outcome {
        use Ruling::*;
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
            Ruling::NeedsTotal => is_quick(),
            _ => rows <= MAX_COUNTED_UNASKED && self.want() != Want::One,
        };
        let solves = !counts && needed == Ruling::NeedsSolvability;
        Plan {
            counts,
            solving_millis: solves.then_some(MAX_SOLVING_MILLIS),
        }
    }

    pub fn ruling(&self, facts: Facts) -> Ruling {
        let (reading, context) = (&self.reading, &self.context);
        if context.is_program {
            return Ruling::Program;
        }
        if context.problem.is_some_and(|it| it.function.is_none()) {
            return self.ruling_of_output();
        }
        let ruling = self.ruling_of_answer(facts);
        // Part of the answer may be in what could not be read, and a wrong board misread.
        let is_certain = ruling == Ruling::WrongBoards && !self.right.is_empty();
        match ruling.outcome() {
            _ if reading.unexplained_line.is_some() && !is_certain => Ruling::Unexplained,
            _ if reading.is_only_start => Ruling::OnlyPuzzle,
            Outcome::Incorrect if context.suggestion.is_some() => Ruling::OtherProblem,
            Outcome::Incorrect if self.may_be_misread() => Ruling::Doubtful,
            Outcome::Correct if reading.crash_line.is_some() => Ruling::RightButCrashed,
            Outcome::Correct if reading.names_other_size && self.task.n.is_none() => {
                Ruling::UnclearSize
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

    fn ruling_of_output(&self) -> Ruling {
        let comparison = self.context.comparison.as_ref();
        match comparison.and_then(|it| Some(it.difference.as_ref()?.mismatch)) {
            _ if self.context.input.is_none() => Ruling::NeedsInput,
            None => Ruling::Accepted,
            Some(Mismatch::Spacing) => Ruling::WrongSpacing,
            Some(Mismatch::ExtraLines) => Ruling::ExtraOutput,
            Some(Mismatch::Content) => Ruling::WrongOutput,
        }
    }

    /// Takes the reading at its word.
    fn ruling_of_answer(&self, facts: Facts) -> Ruling {
        let reading = &self.reading;
        if self.task.n.is_some_and(|n| n != reading.size) {
            let is_misread = !reading.is_empty() && self.right.is_empty();
            return if is_misread {
                Ruling::Doubtful
            } else {
                Ruling::OtherSize
            };
        }
        match (reading.description.count, facts.total) {
            (Some(count), Some(total)) if count == total => Ruling::RightCount,
            (Some(_), Some(_)) => Ruling::WrongCount,
            (Some(_), None) => Ruling::NeedsTotal,
            (None, _) if reading.is_empty() => self.ruling_of_none(facts),
            (None, total) => self.ruling_of_boards(total),
        }
    }

    fn ruling_of_boards(&self, total: Option<f64>) -> Ruling {
        let (right, wants_all) = (self.right.len(), self.want() != Want::One);
        let is_listable =
            !self.is_empty_board() || self.reading.size as usize <= MAX_COUNTED_UNASKED;
        let of_right_boards = match total {
            _ if !wants_all => Ruling::OneSolution,
            Some(total) if total <= right as f64 => Ruling::AllSolutions,
            Some(total) if right <= MAX_SAMPLE && self.states(total) => Ruling::Sample,
            None if is_listable => Ruling::NeedsTotal,
            _ => Ruling::Missing,
        };
        let repeated = if wants_all { &self.repeated[..] } else { &[] };
        let is_whole = right > 0 && of_right_boards.outcome() != Outcome::Incorrect;
        match (&self.wrong[..], repeated) {
            ([], []) => of_right_boards,
            ([], _) if !is_whole => of_right_boards,
            _ if is_whole && self.stand_apart(&[&self.wrong, repeated].concat()) => {
                match of_right_boards {
                    Ruling::NeedsTotal => Ruling::NeedsTotal,
                    _ => Ruling::OtherBoards,
                }
            }
            ([], _) => Ruling::Repeated,
            _ => Ruling::WrongBoards,
        }
    }

    /// Whether these boards are printed as something other than the right ones.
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

    fn ruling_of_none(&self, Facts { total, is_solvable }: Facts) -> Ruling {
        let reading = &self.reading;
        // Every empty board but 2×2 and 3×3 has a solution (Pauls, 1874).
        let is_known = (self.is_empty_board() && reading.size > 3).then_some(true);
        match (
            reading.description.form,
            is_solvable.or(total.map(|total| total > 0.0)).or(is_known),
        ) {
            (Form::Nothing, _) if reading.crash_line.is_some() => Ruling::Crashed,
            (Form::Nothing, _) => Ruling::NeedsInput,
            (Form::EmptyList | Form::NoSolution, is_solvable) => match is_solvable {
                Some(true) if total.is_some_and(|total| self.states(total)) => Ruling::Sample,
                Some(true) => Ruling::WronglyNone,
                Some(false) => Ruling::RightlyNone,
                None => Ruling::NeedsSolvability,
            },
            _ => Ruling::OnlyPuzzle,
        }
    }

    /// Looks for anything in the text that keeps a right answer from being correct.
    fn confirmed(&self, ruling: Ruling, facts: Facts) -> Ruling {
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
            Ruling::RightCount => ruling,
            _ if self.context.problem.is_some() && !is_row_strings => Ruling::WrongFormat,
            Ruling::AllSolutions if description.steps.is_some() => Ruling::OnlySteps,
            _ if stated.is_none() || facts.total.is_some_and(|total| self.states(total)) => ruling,
            Ruling::OneSolution if facts.total.is_none() && stated > Some(1) => Ruling::NeedsTotal,
            _ => Ruling::Contradiction,
        }
    }

    fn states(&self, total: f64) -> bool {
        self.reading.stated_total == Some(total as u64)
    }

    pub(super) fn is_empty_board(&self) -> bool {
        self.task.pinned.is_empty() && self.task.blocked.is_empty()
    }
}
