//! The settings that the caller gives the reader.

use crate::description::Choice;
use crate::error::Cause;
use nqueens_core::board::Size;

/// What is known of a text beforehand.
#[derive(Clone, Debug)]
pub struct Options {
    pub choices: Vec<Choice>,
    /// The requested size, which resolves ambiguous readings.
    pub size: Option<u32>,
    pub max_size: u32,
    /// Whether the answer is a number, in which case boards are not the answer.
    pub wants_count: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            size: None,
            max_size: Size::MAX as u32,
            wants_count: false,
        }
    }
}

impl Options {
    /// Returns why a board of this size is not allowed, if it is not.
    pub(crate) fn refusal_of(&self, size: u32) -> Option<Cause> {
        match size {
            0 => Some(Cause::OffBoard { n: 0 }),
            _ if size <= self.max_size => None,
            _ if self.max_size as usize == Size::MAX => Some(Cause::TooWide),
            _ => Some(Cause::TooLarge),
        }
    }

    pub(crate) fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }
}
