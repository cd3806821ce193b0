//! One step of a search as plain data.

use super::{Call, Event, Exclusion, Key, Moment, Statement, Striker, Value, Walker};
use crate::board::{Square, columns_in};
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
    Return,
}

/// The value that `trace(…).at(step)` returns. docs/api.md describes the fields.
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
        Self {
            event: match walker.event() {
                Event::Start => EventKind::Start,
                Event::Reject(_) => EventKind::Reject,
                Event::Place(_) => EventKind::Place,
                Event::Remove(_) => EventKind::Remove,
                Event::Solution => EventKind::Solution,
                Event::Return(_) => EventKind::Return,
            },
            square: walker.event().square(),
            attacker: walker.rejection().and_then(Exclusion::attacker),
            queens: walker.all_queens(),
            placed: stats.placed,
            rejected: stats.rejected,
            removed: stats.removed,
            solutions: stats.solutions,
            variables: walker.variables(),
        }
    }
}

/// The data needed to explain why a step was taken and where the program is.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reasons {
    /// False if the pins break the rules.
    can_start: bool,
    /// The statement of each of the step's moments.
    statements: Vec<Statement>,
    calls: Vec<Call>,
    rejection: Option<Exclusion>,
    /// The number of squares that the new queen ruled out. `struck_by_rows` counts those that other
    /// rows ruled out.
    struck_by_queen: usize,
    struck_by_rows: usize,
    /// The latest strike, if a row made it.
    revision: Option<Revised>,
    empty_row: Option<u8>,
    /// The row that was to be filled before the step, unless the board was full.
    row_before: Option<u8>,
    /// How many safe squares `row_before` had.
    safe_before: usize,
    /// Whether pins or blocks ruled out a square in that row that no placed queen attacks.
    was_ruled_out: bool,
    /// The step that takes the latest queen back.
    end_of_subtree: Option<Key>,
}

#[derive(Serialize, Tsify)]
struct Revised {
    squares: Vec<Square>,
    other: u8,
}

impl Reasons {
    /// If `moment` is `None`, the reasons describe the whole step.
    pub fn at(mut walker: Walker, moment: Option<&Moment>) -> Self {
        let moments = walker.moments();
        let narrowing = walker.narrowing(moment);
        let strikes = narrowing.as_ref().map_or(&[][..], |now| &now.strikes);
        let (mut struck_by_queen, mut struck_by_rows, mut revision) = (0, 0, None);
        for strike in strikes {
            let squares: Vec<Square> = strike.squares.iter().collect();
            match strike.by {
                Striker::Queen(_) => struck_by_queen += squares.len(),
                Striker::Row(other) => {
                    struck_by_rows += squares.len();
                    revision = Some(Revised { squares, other });
                }
            }
        }
        let calls = walker.calls(moment.unwrap_or(&moments[0]));
        let (rejection, end_of_subtree) = (walker.rejection(), walker.end_of_subtree());
        walker.backward();
        let is_only_ruled_out = |square: Square| {
            walker.search().ruling_out(square).is_some()
                && !walker.queens().iter().any(|queen| queen.attacks(square))
        };
        let was_ruled_out = walker.row().is_some_and(|row| {
            columns_in(walker.size().all_columns())
                .any(|col| is_only_ruled_out(Square::new(row, col)))
        });
        Self {
            can_start: walker.search().can_start(),
            statements: moments.iter().map(|each| each.statement).collect(),
            calls,
            rejection,
            struck_by_queen,
            struck_by_rows,
            revision,
            empty_row: narrowing.and_then(|now| now.empty_row()),
            row_before: walker.row(),
            safe_before: walker.safe_squares(),
            was_ruled_out,
            end_of_subtree,
        }
    }
}
