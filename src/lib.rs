//! The N-Queens problem: its rules, searches, notations and board drawing.
//!
//! Rows and columns count from 0, with row 0 on top. A solution is the queen's column in each
//! row, and solutions come in lexicographic order of those columns.

pub mod backtrack;
pub mod board;
pub mod count;
pub mod notation;
pub mod scene;
pub mod solve;
pub mod trace;

#[cfg(target_arch = "wasm32")]
mod wasm;
