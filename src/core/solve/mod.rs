//! Lists solutions in order and steps from one to another. Also finds a single solution, to
//! complete a position or to generate a challenge.

mod advice;
mod batch;
mod challenge;
mod completion;
mod dead_end;
mod list;
mod matching;
mod packed;
mod walk;

pub use advice::{Advice, AdviceSearch};
pub use batch::{Batch, Filter, batch, next_batch};
pub use challenge::{Clues, Level, challenge};
pub use dead_end::{DeadEnd, dead_end};
pub use list::all_solutions;
pub use packed::MAX_LISTED;
pub use walk::{Walk, walk};
