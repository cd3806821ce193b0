//! The engine's tests, as one binary so that they share the oracle and link once.

mod count;
mod explore;
mod notation;
mod oracle;
mod play;
mod published;
mod puzzles;
mod scene;
mod search;
mod trace;
mod tree;
