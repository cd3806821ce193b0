//! The engine's tests, as one binary so that they share the oracle and link once.

mod check;
mod count;
mod diagnose;
mod explore;
mod local;
mod look_ahead;
mod notation;
mod oracle;
mod play;
mod published;
mod puzzles;
mod reading;
mod refusals;
mod scene;
mod search;
mod spellings;
mod trace;
mod tree;
mod writing;
