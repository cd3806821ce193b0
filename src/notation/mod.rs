//! Boards and squares as text.

mod leetcode;
mod squares;

pub use leetcode::{leetcode_row, leetcode_text};
pub use squares::{SquareError, chess_file, chess_rank, read_squares};
