//! Stage 4: compares the boards with the task, and decides the outcome.

pub mod bugs;
pub mod check;
pub mod comparison;
pub mod policy;
pub mod submission;
