//! One step of a search as plain data.

use super::{Algorithm, Cursor, Event, Key, Value, Walker};
use crate::board::{Size, Square, SquareSet};
use serde::{Serialize, Serializer};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum EventKind {
    Start,
    Reject,
    Place,
    Remove,
    Solution,
}

/// What `trace(…).at(step)` gives; docs/api.md describes the fields.
#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct Snapshot {
    event: EventKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacker: Option<Square>,
    queens: Vec<Square>,
    placed: u64,
    rejected: u64,
    removed: u64,
    solutions: u64,
    #[serde(serialize_with = "as_map")]
    #[tsify(type = "Record<string, Value>")]
    variables: Vec<(&'static str, Value)>,
}

fn as_map<S: Serializer>(entries: &[(&str, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(name, value)| (name, value)))
}

impl Snapshot {
    pub fn of(walker: &Walker) -> Self {
        let stats = walker.stats();
        let queens = SquareSet::of(walker.size(), walker.queens())
            .iter()
            .collect();
        Self {
            event: match walker.event() {
                Event::Start => EventKind::Start,
                Event::Reject(_) => EventKind::Reject,
                Event::Place(_) => EventKind::Place,
                Event::Remove(_) => EventKind::Remove,
                Event::Solution => EventKind::Solution,
            },
            square: walker.event().square(),
            attacker: walker.attacker(),
            queens,
            placed: stats.placed,
            rejected: stats.rejected,
            removed: stats.removed,
            solutions: stats.solutions,
            variables: walker.variables(),
        }
    }
}

/// What it takes to say why a step was taken.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reasons {
    /// The row that was to be filled before the step, unless the board was full.
    row_before: Option<u8>,
    /// How many safe squares that row had.
    safe_before: usize,
    /// The step that takes the latest queen back.
    end_of_subtree: Option<Key>,
}

impl Reasons {
    pub fn at(size: Size, algorithm: Algorithm, cursor: &Cursor) -> Self {
        let mut walker = Walker::new(size, algorithm, cursor);
        let end_of_subtree = walker.end_of_subtree();
        walker.backward();
        Self {
            row_before: walker.row(),
            safe_before: walker.safe_squares(),
            end_of_subtree,
        }
    }
}
