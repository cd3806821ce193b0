//! The kinds of fault, ordered from cause to effect. The first one that matches is reported.
//!
//! A wrong diagnosis is worse than none, so each kind requires both evidence in the run and a
//! symptom in the result.

mod aliasing;
mod calls;
mod endless;
mod log;
mod reset;
mod result;
mod search;
mod undoing;

pub use endless::{is_stuck, repeats_call};

use crate::board::Source;
use crate::board::track::Track;
use crate::outline::{Outline, Statement, line_of};
use crate::run::{Ending, Limit, Run};
use nqueens_core::board::Square;
use nqueens_reader::{Language, VerdictReason, Want, shortened};
use serde::Serialize;
use tsify::Tsify;

const MAX_ERROR_TEXT: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum FaultKind {
    Error {
        text: String,
    },
    Endless {
        limit: Limit,
        /// The last line of the repeating loop. The fault's own line is the loop's first line.
        last_line: u32,
        /// The function that was running.
        function: String,
    },
    SharedRows {
        /// The line that made the rows.
        made_on: u32,
        queens: usize,
    },
    NotCopied {
        changed_on: u32,
    },
    /// State left over from an earlier call makes this call wrong.
    NotReset {
        /// The board size of the earlier call.
        earlier: usize,
    },
    NeverCalled,
    /// The search's calls all use one loop variable.
    SharedVariable,
    /// The search calls itself with the same row.
    SameRow,
    OffBoard {
        /// The value of the loop variable.
        value: i64,
        /// The queen's number, counting from 1.
        queens: usize,
    },
    NotUndone {
        /// The change that was not undone, or `None` for a log.
        change: Option<Alteration>,
        queen: Option<Square>,
    },
    Attacked {
        queen: Square,
        attacker: Square,
        way: Way,
    },
    Incomplete {
        queens: usize,
    },
    Skipped {
        square: Square,
        how: Skip,
    },
    Format {
        problem: FormatProblem,
        /// The start of the first board, or the whole result if it has no boards.
        example: String,
    },
    Other {
        problem: Symptom,
        /// The program's answer, shortened to fit on one line.
        text: String,
    },
}

impl FaultKind {
    fn attacked(queen: Square, attacker: Square) -> Self {
        let way = match (queen.row == attacker.row, queen.col == attacker.col) {
            (true, _) => Way::Row,
            (_, true) => Way::Column,
            _ => Way::Diagonal,
        };
        Self::Attacked {
            queen,
            attacker,
            way,
        }
    }
}

/// The kind of line that two attacking queens share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Row,
    Column,
    Diagonal,
}

/// What a line did to a variable, in the program's own language.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Alteration {
    Added { item: String },
    Removed { item: String },
    Set { place: String, item: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Skip {
    /// The loop reaches the square, but a test rejects it.
    Refused,
    /// The loop ends before it reaches the square.
    NotReached,
    /// The queen is placed, but the search does not continue from it.
    NotFollowed,
    NotTaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FormatProblem {
    /// The rows are not strings of `Q` and `.`.
    Rows,
    OnlyPrinted,
    BoardsWanted,
    CountWanted,
    /// The search is correct, but the judge expects different output.
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Symptom {
    NoResult,
    /// The boards are in a variable, and nothing is returned.
    NotReturned,
    Unreadable,
    WrongBoard,
    Repeated,
    /// A solution appears on the board but not in the result.
    Lost,
    Missing,
    WrongCount,
}

/// What to draw at the fault's step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Evidence {
    /// Queens to draw instead of the step's own queens.
    pub queens: Option<Vec<Square>>,
    pub blamed: Vec<Square>,
    pub safe: Option<Square>,
    /// Faint queens that show the rest of a solution, or of the board as it was earlier.
    pub ghosts: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ProgramFault {
    pub finding: FaultKind,
    pub step: usize,
    pub line: Option<u32>,
    pub variable: Option<String>,
    pub evidence: Evidence,
    /// A later step that shows the consequence of the fault.
    pub effect: Option<Box<ProgramFault>>,
}

/// A run with a wrong answer, and everything known about it.
pub struct Case<'a> {
    pub run: &'a Run,
    pub source: Option<&'a Source>,
    pub track: &'a Track,
    pub language: Language,
    pub outline: &'a Outline,
    pub want: Option<Want>,
}

impl Case<'_> {
    pub fn fault(&self) -> ProgramFault {
        let last = self.run.recording.last();
        let first_of = |causes: &[fn(&Self) -> Option<ProgramFault>]| {
            causes.iter().find_map(|cause| cause(self))
        };
        let error = |text: &str, line: &Option<u32>| ProgramFault {
            line: *line,
            ..self.at(
                last,
                FaultKind::Error {
                    text: shortened(text, MAX_ERROR_TEXT),
                },
            )
        };
        if let Some(fault) = self.not_reset() {
            return fault;
        }
        if let Some(warning) = (self.run.recording.warning.as_ref()).filter(|it| it.is_harmful) {
            return ProgramFault {
                step: warning.step.min(last),
                ..error(&warning.text, &Some(warning.line))
            };
        }
        match &self.run.ending {
            Ending::Error { text, line }
            | Ending::Unsupported {
                feature: text,
                line,
            } => error(text, line),
            Ending::OutOfInput { line } => error("EOFError", line),
            // A safety test that accepts too many squares floods the output with wrong boards.
            Ending::Limit { limit } => first_of(&[Self::attacked, Self::shared_variable])
                .unwrap_or_else(|| self.endless(*limit)),
            Ending::Stopped => self.endless(Limit::Steps),
            Ending::Finished { .. }
                if self.run.judged.ruling == Some(VerdictReason::WrongFormat) =>
            {
                self.not_copied().unwrap_or_else(|| self.format())
            }
            Ending::Finished { .. } => first_of(&[
                Self::wrong_output,
                Self::never_called,
                Self::shared_rows,
                Self::shared_variable,
                Self::off_board,
                Self::same_row,
                Self::not_copied,
                Self::not_undone,
                Self::attacked,
                Self::incomplete,
                Self::skipped,
            ])
            .unwrap_or_else(|| self.other()),
        }
    }

    /// Creates a fault at a step's own line, with no further evidence.
    pub fn at(&self, step: usize, finding: FaultKind) -> ProgramFault {
        let step = step.min(self.run.recording.last());
        ProgramFault {
            finding,
            step,
            line: self.line_at(step),
            variable: None,
            evidence: Evidence::default(),
            effect: None,
        }
    }

    /// Returns a step's line. For a call step, this is the line that makes the call.
    fn line_at(&self, step: usize) -> Option<u32> {
        let recording = &self.run.recording;
        let at = recording.steps.get(step)?;
        let frame = &recording.frames[at.frame()];
        let site = if frame.start == step {
            frame.call_site
        } else {
            at.site
        };
        Some(line_of(site)).filter(|&line| line > 0)
    }

    fn statement_at(&self, step: usize) -> Option<&Statement> {
        self.outline
            .statement(self.run.recording.steps.get(step)?.site)
    }
}
