//! Reads boards from text as programs and people write them, and judges them against a task.
//!
//! The stages are `text`, `recognize`, `choose` and `judge`. Each imports only from earlier ones.
//! docs/architecture.md explains the design.

mod choose;
mod description;
mod error;
mod judge;
mod keywords;
mod options;
mod pipeline;
pub mod problems;
mod recognize;
mod source;
mod task;
mod text;

pub use choose::reading::Reading;
pub use description::{Choice, Description, Form, Marks, SlotZero};
pub use error::{Cause, MAX_BOARDS, MAX_BYTES, MAX_LISTED, MAX_NESTING, ReadError, Unit};
pub use judge::bugs::Bug;
pub use judge::check::{Check, Fault};
pub use judge::comparison::{Comparison, Mismatch, shortened};
pub use judge::policy::{Facts, MAX_COUNTED_UNASKED, Outcome, Plan, VerdictReason};
pub use judge::submission::{Context, SettledSubmission, TextSubmission};
pub use options::Options;
pub use pipeline::{Reader, error_line, read};
pub use problems::{PROBLEMS, Problem, TESTED_SIZES};
pub use source::kind::{Language, SourceKind, source_kind};
pub use source::log::{LogLine, log_lines};
pub use task::{Task, Want};
pub use text::plain::Passage;
