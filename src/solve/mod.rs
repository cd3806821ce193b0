//! Solutions in order: listing them, and walking from one to another.

mod batch;
mod list;
mod walk;

pub use batch::next_batch;
pub use list::{MOST_LISTED, all_solutions};
pub use walk::{Walk, walk};
