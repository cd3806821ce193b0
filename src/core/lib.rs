//! The N-Queens problem: its rules, its searches, and how a board is drawn and written.
//!
//! Rows and columns count from 0, with row 0 on top. A solution is the queen's column in each
//! row, and solutions come in lexicographic order of those columns.

pub mod backtrack;
pub mod board;
pub mod count;
pub mod local;
pub mod scene;
pub mod solve;
pub mod trace;
pub mod writing;
