//! The exports for backtracking traces, local search, large boards, hints and challenges.

mod local;
mod play;
mod trace;
mod wide;
