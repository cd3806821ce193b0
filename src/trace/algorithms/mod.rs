//! The registry of algorithms. www/modes/search/listings has each as a program to read and run.

mod bitmask;
mod fewest;
mod flags;
mod merged;
mod scan;

use super::strategy::Strategy;
use crate::board::Size;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// In the order of the page's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    Scan,
    Flags,
    Merged,
    Bitmask,
    Fewest,
}

impl Algorithm {
    /// All the algorithms that try every square take the same steps, and share step numbers.
    pub fn tries_every_square(self) -> bool {
        matches!(self, Self::Scan | Self::Flags | Self::Merged)
    }

    pub(super) fn start(self, size: Size) -> Box<dyn Strategy> {
        match self {
            Self::Scan => Box::new(scan::Scan::new(size)),
            Self::Flags => Box::new(flags::Flags::new(size)),
            Self::Merged => Box::new(merged::Merged::new(size)),
            Self::Bitmask => Box::new(bitmask::Bitmask::new(size)),
            Self::Fewest => Box::new(fewest::Fewest::new(size)),
        }
    }
}
