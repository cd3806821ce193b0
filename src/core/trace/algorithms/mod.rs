//! The registry of algorithms. www/modes/search/listings has each one as a program that users can
//! read and run.

mod arc;
mod bitmask;
mod fewest;
mod flags;
mod forward;
mod merged;
mod scan;

use super::SearchConfig;
use super::strategy::Strategy;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// The algorithms, in the order of the page's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    Scan,
    Flags,
    Merged,
    Bitmask,
    Forward,
    Fewest,
    Arc,
}

impl Algorithm {
    pub fn traits(self) -> &'static Traits {
        match self {
            Self::Scan => &scan::TRAITS,
            Self::Flags => &flags::TRAITS,
            Self::Merged => &merged::TRAITS,
            Self::Bitmask => &bitmask::TRAITS,
            Self::Forward => &forward::TRAITS,
            Self::Fewest => &fewest::TRAITS,
            Self::Arc => &arc::TRAITS,
        }
    }
}

/// Everything that the rest of the project needs to know about an algorithm.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    pub saving: Saving,
    /// All algorithms that try every square take the same steps, so they share step numbers.
    pub tries_every_square: bool,
    pub fills_rows_in_order: bool,
    /// The board draws each line of attack on the next row.
    pub shows_masks: bool,
    #[serde(skip)]
    pub(super) start: fn(&SearchConfig) -> Box<dyn Strategy>,
}

/// How an algorithm saves work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Saving {
    /// It places the same queens as plain backtracking, with cheaper steps.
    Cheaper,
    /// The algorithm looks ahead, and takes fewer steps.
    Fewer,
}
