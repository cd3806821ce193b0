//! The first fault in a recorded run of a student's solver. docs/your-code.md gives the rules.
//!
//! A tracer's events make a recording. The result is judged first. Then the variable that
//! holds the board is found, its moves make a track, and a wrong result is traced to its cause.

mod answer;
mod board;
mod candidates;
mod commentary;
mod examination;
mod faults;
mod log;
mod recording;
mod recursion;
mod run;
mod shape;
mod still;
mod tidy;
mod track;
mod tree;
mod value;
mod verdict;

pub use examination::{Examination, Submission};
pub use faults::{Finding, ProgramFault, Skip};
pub use log::LogError;
pub use recording::{Chunk, MAX_DEPTH, MAX_OUTPUT, MAX_RECORDED_BYTES, MAX_RECORDED_STEPS};
pub use run::{Ending, Entry, Limit};
pub use still::Still;
pub use tree::Branch;
pub use verdict::{Moves, Verdict};
