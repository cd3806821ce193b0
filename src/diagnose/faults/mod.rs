//! The kinds of fault, from cause to effect. The first that fits is named.
//!
//! A wrong diagnosis is worse than none, so each kind asks for its evidence in the run, and for
//! its symptom in the result.

mod aliasing;
mod calls;
mod endless;
mod log;
mod reset;
mod result;
mod search;
mod undoing;

pub use endless::{is_stuck, repeats_call};

use super::board::Source;
use super::outline::{Outline, Statement, line_of};
use super::run::{Ending, Limit, Run};
use super::track::Track;
use crate::board::Square;
use crate::notation::{Language, Ruling, Want, shortened};
use serde::Serialize;
use tsify::Tsify;

const MAX_ERROR_TEXT: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Finding {
    Error {
        text: String,
    },
    Endless {
        limit: Limit,
        /// Of the loop that repeats. The fault's own line is the first.
        last_line: u32,
        /// That was running.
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
    /// What an earlier call has left behind makes this one wrong.
    NotReset {
        /// The size of that call.
        earlier: usize,
    },
    NeverCalled,
    /// The search's calls all use one loop variable.
    SharedVariable,
    /// The search calls itself with the same row.
    SameRow,
    OffBoard {
        /// Of the loop variable.
        value: i64,
        /// The queen's number, from 1.
        queens: usize,
    },
    NotUndone {
        /// `None` in a log.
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
        /// The start of the first board, or the whole of another result.
        example: String,
    },
    Other {
        problem: Symptom,
        /// What the program gave, as far as it fits a line.
        text: String,
    },
}

impl Finding {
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

/// What two queens share.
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
    /// The loop comes to the square, and a test turns it down.
    Refused,
    /// The loop ends before it.
    NotReached,
    /// The queen is placed there, and nothing follows.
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
    /// The search is right, and a judge expects another output.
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
    /// A solution is on the board, and not in the result.
    Lost,
    Missing,
    WrongCount,
}

/// What to draw at the fault's step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Evidence {
    /// In place of the step's own.
    pub queens: Option<Vec<Square>>,
    pub blamed: Vec<Square>,
    pub safe: Option<Square>,
    /// The rest of a solution, or of a board as it was.
    pub ghosts: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ProgramFault {
    pub finding: Finding,
    pub step: usize,
    pub line: Option<u32>,
    pub variable: Option<String>,
    pub evidence: Evidence,
    /// A later step that shows what comes of it.
    pub effect: Option<Box<ProgramFault>>,
}

/// A wrong run, and all that is known of it.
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
                Finding::Error {
                    text: shortened(text, MAX_ERROR_TEXT),
                },
            )
        };
        if let Some(fault) = self.not_reset() {
            return fault;
        }
        match &self.run.ending {
            Ending::Error { text, line }
            | Ending::Unsupported {
                feature: text,
                line,
            } => error(text, line),
            Ending::OutOfInput { line } => error("EOFError", line),
            // A test that lets too much through floods the output with wrong boards.
            Ending::Limit { limit } => first_of(&[Self::attacked, Self::shared_variable])
                .unwrap_or_else(|| self.endless(*limit)),
            Ending::Stopped => self.endless(Limit::Steps),
            Ending::Finished { .. } if self.run.judged.ruling == Some(Ruling::WrongFormat) => {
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

    /// A fault on a step's own line, with nothing more to show.
    pub fn at(&self, step: usize, finding: Finding) -> ProgramFault {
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

    /// For a call, the line that makes it.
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
