//! The taught algorithms, run one step at a time, forward or backward, with no recorded history.
//!
//! docs/algorithms.md defines the steps and what is counted.

mod algorithm;
mod algorithms;
mod cursor;
mod exhibit;
mod timeline;
mod tree;
mod walker;

pub use algorithm::{Method, Value};
pub use cursor::{Cursor, Goal, Key, Tally};
pub use exhibit::{Cell, Exhibit, Mark, Pointer, Strip, Working};
pub use timeline::{MOST_SURVEYED, Timeline};
pub use tree::{Node, Outcome, Phase, Room, window};
pub use walker::{Arrival, Event, Walker};
