//! Judges a student's solver and finds its first fault. docs/your-code.md gives the rules.
//!
//! A tracer's outline of the program suggests approaches to running it. Each approach is tried in a
//! few runs, and each run's events are stored as a recording. A run's answer is judged first. Then
//! the board is located, its moves are collected in a track, and a wrong answer is traced to its
//! cause.

mod answer;
mod approach;
mod attempt;
mod board;
mod examination;
mod faults;
mod judging;
mod log;
mod outline;
mod output;
mod recording;
mod run;
mod size;
mod speed;
mod step_snapshot;
mod tidy;
mod tree;
mod verdict;

pub use approach::Job;
pub use attempt::Doubt;
pub use examination::{Examination, Submission};
pub use faults::{FaultKind, ProgramFault, Skip};
pub use log::LogError;
pub use outline::{COLUMN_BITS, Outline};
pub use recording::{Chunk, MAX_DEPTH, MAX_OUTPUT, MAX_RECORDED_BYTES, MAX_RECORDED_STEPS};
pub use run::{Ending, Limit};
pub use step_snapshot::StepSnapshot;
pub use tree::Branch;
pub use verdict::{Moves, Verdict};
