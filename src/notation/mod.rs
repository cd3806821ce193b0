//! Boards and squares as text.

mod leetcode;
mod squares;

pub use leetcode::{leetcode_row, leetcode_text};
pub use squares::{SquareError, chess_file, chess_rank, read_squares};

/// The user's text for a message, cut off if it is long.
pub fn shortened(mut chars: std::str::Chars, most: usize) -> String {
    let mut text: String = chars.by_ref().take(most).collect();
    text.extend(chars.next().map(|_| '…'));
    text
}
