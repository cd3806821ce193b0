//! Stage 1: turns the input into plain bytes, and blanks out whatever is not output.

pub mod board_like;
pub mod clean;
pub mod marks;
pub mod number;
pub mod plain;
