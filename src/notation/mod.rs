//! Boards and squares as text.

mod bugs;
mod check;
mod log;
mod read;
mod ruling;
mod source;
mod squares;
mod write;

pub use bugs::Bug;
pub use check::{Check, Fault, Task, Want};
pub use log::{LogLine, log_lines};
pub use read::{
    Cause, Choice, Description, Form, MAX_BOARDS, MAX_BYTES, MAX_LISTED, MAX_NESTING, Marks,
    Options, Passage, ReadError, Reader, Reading, SlotZero, Unit, read,
};
pub use ruling::{Facts, Ruling};
pub use source::{Language, SourceKind, source_kind};
pub use squares::{SquareError, chess_file, chess_rank, read_squares};
pub use write::{ListFormat, Notation, leetcode_row, write, write_lines};
