use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use tsify::Tsify;

/// A step's place in the search tree: the columns of the queens in the order of their placing,
/// then the column in question, then a marker for a solution or a removal. After a solution's
/// marker, there is one more for each call that has passed the solution up.
///
/// Keys in lexicographic order are steps in the order of time, and a key is all that it takes to
/// rebuild an algorithm's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Key(pub Vec<u8>);

impl Key {
    pub(super) const RETURN: u8 = 253;
    pub(super) const SOLUTION: u8 = 254;
    pub(super) const REMOVAL: u8 = 255;

    /// The tree node that the step is about.
    pub fn node(&self) -> &[u8] {
        let columns = self.0.iter().take_while(|&&entry| entry < Self::RETURN);
        let returns = self.0.iter().filter(|&&entry| entry == Self::RETURN);
        // The first return is that of the last queen's call.
        &self.0[..columns.count() - returns.count().saturating_sub(1)]
    }
}

/// What the steps so far add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Stats {
    pub placed: u64,
    pub rejected: u64,
    pub removed: u64,
    pub solutions: u64,
    pub returned: u64,
    pub checks: u64,
}

impl Stats {
    pub fn steps(&self) -> u64 {
        self.placed + self.rejected + self.removed + self.solutions + self.returned
    }
}

/// Plain data from which a search goes on in either direction. The default is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Cursor {
    pub key: Key,
    pub stats: Stats,
}

/// Where a seek stops.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    Step(u64),
    Key(Key),
    NextBacktrack,
    NextSolution,
    End,
}

impl Target {
    /// Whether the target lies before, at or after a cursor.
    pub fn seen_from(&self, cursor: &Cursor) -> Ordering {
        match self {
            Self::Step(step) => step.cmp(&cursor.stats.steps()),
            Self::Key(key) => key.cmp(&cursor.key),
            Self::NextBacktrack | Self::NextSolution | Self::End => Ordering::Greater,
        }
    }
}
