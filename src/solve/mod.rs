//! Solutions in order: listing them, and walking from one to another.

mod list;
mod walk;

pub use list::{all_solutions, next_batch};
pub use walk::{Walk, walk};
