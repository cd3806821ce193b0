//! Detects a program, or a log of its moves, that was pasted in place of an answer.

pub mod kind;
pub mod log;
