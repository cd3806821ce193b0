//! One step of a trace, as the package gives it out.

use super::args::Checked;
use super::trace::Place;
use super::{Pair, pair};
use crate::board::Size;
use crate::trace::{Event, Value, Walker};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// The `Snapshot` of www/engine/types.ts.
#[derive(Serialize)]
struct Snapshot {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacker: Option<Pair>,
    queens: Vec<Pair>,
    placed: f64,
    rejected: f64,
    removed: f64,
    solutions: f64,
    #[serde(serialize_with = "as_object")]
    variables: Vec<(&'static str, Value)>,
}

fn as_object<S: Serializer>(
    variables: &[(&'static str, Value)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_struct("", variables.len())?;
    for (name, value) in variables {
        match value {
            Value::Mask(mask) => object.serialize_field(name, mask),
            Value::Flags(flags) => object.serialize_field(name, flags),
            Value::List(list) => object.serialize_field(name, list),
            Value::Lists(lists) => object.serialize_field(name, lists),
        }?;
    }
    object.end()
}

impl Snapshot {
    fn of(walker: &Walker) -> Self {
        let tally = walker.tally();
        let in_row = |row| {
            walker
                .queens()
                .iter()
                .copied()
                .find(|queen| queen.row == row)
        };
        Self {
            event: match walker.event() {
                Event::Start => "start",
                Event::Reject(_) => "reject",
                Event::Place(_) => "place",
                Event::Remove(_) => "remove",
                Event::Solution => "solution",
            },
            square: walker.event().square().map(pair),
            attacker: walker.attacker().map(pair),
            // Not `sort`, which would add kilobytes to the binary.
            queens: (0..Size::MAX as u8).filter_map(in_row).map(pair).collect(),
            placed: tally.placed as f64,
            rejected: tally.rejected as f64,
            removed: tally.removed as f64,
            solutions: tally.solutions as f64,
            variables: walker.variables(),
        }
    }
}

#[wasm_bindgen]
pub fn snapshot(place: &Place) -> Checked<JsValue> {
    let walker = place.search()?.walker(&place.cursor());
    Ok(serde_wasm_bindgen::to_value(&Snapshot::of(&walker))?)
}
