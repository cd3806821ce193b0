//! Boards and squares as text.

mod boards;
mod squares;

pub use boards::{ListFormat, Notation, leetcode_row, write, write_lines};
pub use squares::{SquareError, chess_file, chess_rank, file_number, read_squares};
