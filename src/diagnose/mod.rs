//! The verdict on a student's solver, and its first fault. docs/your-code.md gives the rules.
//!
//! A tracer's outline suggests approaches to running the program. Each is tried in a few runs, whose
//! events make recordings. A run's answer is judged first. Then the board is found, its moves make
//! a track, and a wrong answer is traced to its cause.

mod answer;
mod approach;
mod board;
mod candidates;
mod examination;
mod faults;
mod judging;
mod log;
mod outline;
mod output;
mod recording;
mod recursion;
mod results;
mod run;
mod shape;
mod size;
mod stack;
mod still;
mod tidy;
mod track;
mod tree;
mod trial;
mod value;
mod verdict;

pub use approach::Job;
pub use examination::{Examination, Submission};
pub use faults::{Finding, ProgramFault, Skip};
pub use log::LogError;
pub use outline::{COLUMN_BITS, Outline};
pub use recording::{Chunk, MAX_DEPTH, MAX_OUTPUT, MAX_RECORDED_BYTES, MAX_RECORDED_STEPS};
pub use run::{Ending, Limit};
pub use still::Still;
pub use tree::Branch;
pub use trial::Doubt;
pub use verdict::{Moves, Verdict};
