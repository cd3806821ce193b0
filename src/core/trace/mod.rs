//! The algorithms that the site teaches, run one step at a time, forward or backward, without
//! recording a history.
//!
//! docs/algorithms.md defines the steps and what is counted.

mod algorithms;
mod cache;
mod checkpoints;
mod choices;
mod cursor;
mod inspection;
mod moments;
mod prediction;
mod search;
mod snapshot;
mod strategy;
mod tree;
mod walker;
mod watch;

pub use algorithms::{Algorithm, Saving, Traits};
pub use cache::Cache;
pub use checkpoints::{Checkpoints, MAX_CHECKPOINTED};
pub use choices::{Narrowing, Strike, Striker};
pub use cursor::{Cursor, Key, Stats, Target};
pub use moments::{Call, Moment, Statement};
pub use prediction::Mistake;
pub use search::{Exclusion, SearchConfig};
pub use snapshot::{Reasons, Snapshot};
pub use strategy::Value;
pub use tree::{Node, NodeOutcome, Phase, Viewport, window};
pub use walker::{Event, SeekEnd, Walker};
pub use watch::{ArrayView, Cell, Expression, Mark, Pointer, Watch};
