//! The N-Queens problem: its rules, searches, notations and board drawing.
//!
//! Rows and columns count from 0, with row 0 on top. A solution is the queen's column in each
//! row, and solutions come in lexicographic order of those columns.

pub mod backtrack;
pub mod board;
pub mod count;
#[cfg(any(feature = "diagnose", not(target_arch = "wasm32")))]
pub mod diagnose;
#[cfg(not(feature = "diagnose"))]
pub mod local;
pub mod notation;
pub mod scene;
pub mod solve;
pub mod trace;

#[cfg(all(target_arch = "wasm32", not(feature = "diagnose")))]
mod wasm;
#[cfg(all(target_arch = "wasm32", feature = "diagnose"))]
#[path = "wasm/diagnose.rs"]
mod wasm;
