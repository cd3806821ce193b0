//! Local search: every row has a queen from the start, and moves reduce the number of attacks.
//!
//! docs/local-search.md defines the methods. A seed must give the same run in every release, so no
//! change may alter what is drawn from [`Random`], or in which order.

mod board;
mod log;
mod methods;
mod random;
mod replay;
mod scan;
mod search;
mod settings;
mod trials;

pub use board::LocalBoard;
pub use log::{Event, Shift};
pub use methods::{Detail, Method, Traits};
pub use random::Random;
pub use replay::{LocalFrame, Replay};
pub use search::{LocalCursor, LocalSearch, StopReason};
pub use settings::{Selection, Settings};
pub use trials::{Trial, TrialSummary, summarise};
