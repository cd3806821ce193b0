//! Solutions in order: listing them, and walking from one to another. And any one
//! solution: to finish a position, or to make a challenge of.

mod advice;
mod batch;
mod challenge;
mod completion;
mod list;
mod packed;
mod walk;

pub use advice::{Advice, Inquiry};
pub use batch::{Batch, Kind, batch, next_batch};
pub use challenge::{Clues, Level, challenge};
pub use list::all_solutions;
pub use packed::MOST_LISTED;
pub use walk::{Walk, walk};
