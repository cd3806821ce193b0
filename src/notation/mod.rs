//! Boards and squares as text.

mod check;
mod read;
mod squares;
mod write;

pub use check::{Bug, Check, Fault};
pub use read::{
    Cause, Choice, Description, Form, MAX_BOARDS, MAX_BYTES, MAX_NESTING, MAX_RUNS, Marks,
    ReadError, Reader, Reading, SlotZero, Unit, read,
};
pub use squares::{SquareError, chess_file, chess_rank, read_squares};
pub use write::{ListFormat, Notation, leetcode_row, write, write_lines};
