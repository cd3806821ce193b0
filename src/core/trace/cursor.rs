use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use tsify::Tsify;

/// A step's position in the search tree: the columns of the queens in the order they were placed,
/// then the column being rejected or removed, then a marker for a solution or a removal. A
/// solution's marker is followed by one more marker for each call that has returned the solution.
///
/// The lexicographic order of keys is the chronological order of steps, and a key is enough to
/// rebuild an algorithm's state.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Key(pub Vec<u8>);

impl Key {
    pub(super) const RETURN: u8 = 253;
    pub(super) const SOLUTION: u8 = 254;
    pub(super) const REMOVAL: u8 = 255;

    /// Returns the tree node that the step is about.
    pub fn node(&self) -> &[u8] {
        let columns = self.0.iter().take_while(|&&entry| entry < Self::RETURN);
        let returns = self.0.iter().filter(|&&entry| entry == Self::RETURN);
        // The first return comes from the call that placed the last queen.
        &self.0[..columns.count() - returns.count().saturating_sub(1)]
    }
}

/// Running totals for the steps so far.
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

/// Plain data from which a search can resume in either direction. The default is the start.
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
    /// Returns whether the target lies before, at or after a cursor.
    pub fn seen_from(&self, cursor: &Cursor) -> Ordering {
        match self {
            Self::Step(step) => step.cmp(&cursor.stats.steps()),
            Self::Key(key) => key.cmp(&cursor.key),
            Self::NextBacktrack | Self::NextSolution | Self::End => Ordering::Greater,
        }
    }
}
