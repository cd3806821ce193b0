//! Boards and squares as text, and the verdict on an answer.

mod bugs;
mod check;
mod comparison;
mod log;
pub mod problems;
mod read;
mod ruling;
mod source;
mod squares;
mod submission;
mod task;
mod write;

pub use bugs::Bug;
pub use check::{Check, Fault};
pub use comparison::{Comparison, Mismatch, shortened};
pub use log::{LogLine, log_lines};
pub use problems::{PROBLEMS, Problem};
pub use read::{
    Cause, Choice, Description, Form, MAX_BOARDS, MAX_BYTES, MAX_LISTED, MAX_NESTING, Marks,
    Options, Passage, ReadError, Reader, Reading, SlotZero, Unit, error_line, read,
};
pub use ruling::{Facts, MAX_COUNTED_UNASKED, Outcome, Plan, Ruling};
pub use source::{Language, SourceKind, source_kind};
pub use squares::{SquareError, chess_file, chess_rank, read_squares};
pub use submission::{Context, TextSubmission};
pub use task::{Task, Want};
pub use write::{ListFormat, Notation, leetcode_row, write, write_lines};
