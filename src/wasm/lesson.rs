//! What the Search view shows of a step: its reasons, the variables, the tree and the board.

use super::args::Checked;
use super::trace::{Place, Search};
use super::{Pair, pair, to_js};
use crate::board::{Square, SquareSet};
use crate::scene::{Attempt, Move};
use crate::trace::{self, Event, Mark, Method, Outcome, Phase, Pointer, Room};
use serde::Serialize;
use std::ptr;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `[0, row, col]` is a square, and `[1, strip, index]` a cell.
fn read_pointer(numbers: &[u8]) -> Option<Pointer> {
    match *numbers {
        [0, row, col] => Some(Pointer::Square(Square::new(row, col))),
        [_, strip, index] => Some(Pointer::Cell {
            strip: strip.into(),
            index: index.into(),
        }),
        _ => None,
    }
}

fn name_of(mark: Mark) -> &'static str {
    match mark {
        Mark::Plain => "plain",
        Mark::Used => "used",
        Mark::Failed => "failed",
    }
}

/// Why a step was taken.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reasons {
    /// The row to fill next, and how many safe squares it has.
    row: Option<u8>,
    safe: u32,
    /// The same for the other side of a placement or a removal.
    other_row: Option<u8>,
    other_safe: u32,
    end_of_subtree: Option<Vec<u8>>,
}

#[wasm_bindgen]
pub fn reasons(place: &Place) -> Checked<Ts<Reasons>> {
    let mut walker = place.search()?.walker(&place.cursor());
    let (row, safe) = (walker.row(), walker.safe_squares() as u32);
    let end_of_subtree = walker.end_of_subtree().map(|key| key.0);
    walker.backward();
    to_js(Reasons {
        row,
        safe,
        other_row: walker.row(),
        other_safe: walker.safe_squares() as u32,
        end_of_subtree,
    })
}

/// See `trace::Exhibit`.
#[derive(Serialize, Tsify)]
pub struct Exhibit {
    strips: Vec<Strip>,
    /// Text and mark.
    workings: Vec<(String, &'static str)>,
}

#[derive(Serialize, Tsify)]
pub struct Strip {
    name: String,
    mark: &'static str,
    cells: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    number: Option<u8>,
    is_set: bool,
    is_lit: bool,
    mark: &'static str,
}

#[wasm_bindgen]
pub fn exhibit(place: &Place, pointer: &[u8]) -> Checked<Ts<Exhibit>> {
    let (search, pointer) = (place.search()?, read_pointer(pointer));
    let exhibit = search.walker(&place.cursor()).exhibit(pointer);
    let lit = pointer.map_or(Vec::new(), |pointer| exhibit.lit(search.size, pointer));
    let mut shown = Exhibit {
        strips: Vec::new(),
        workings: Vec::new(),
    };
    for strip in &exhibit.strips {
        let cells = strip.cells.iter().map(|cell| Cell {
            number: cell.number,
            is_set: cell.is_set,
            is_lit: lit.iter().any(|&lit| ptr::eq(lit, cell)),
            mark: name_of(cell.mark),
        });
        shown.strips.push(Strip {
            name: strip.name.clone(),
            mark: name_of(strip.mark),
            cells: cells.collect(),
        });
    }
    for working in exhibit.workings {
        shown.workings.push((working.text, name_of(working.mark)));
    }
    to_js(shown)
}

/// See `trace::Node`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    key: Vec<u8>,
    square: Option<Pair>,
    #[tsify(type = "'open' | 'folded' | 'more' | 'rejected' | 'deadEnd' | 'solution'")]
    outcome: &'static str,
    #[tsify(type = "'done' | 'onPath' | 'ahead'")]
    phase: &'static str,
    is_current: bool,
    /// Below a folded node, if that is known.
    solutions: Option<u32>,
    children: Vec<TreeNode>,
}

fn tree_node(node: trace::Node, search: Search, current: &[u8]) -> TreeNode {
    let solutions = search.with_timeline(|timeline| timeline.solutions_under(&node.key.0));
    let mut children = Vec::new();
    for child in node.children {
        children.push(tree_node(child, search, current));
    }
    TreeNode {
        square: node.square.map(pair),
        outcome: match node.outcome {
            Outcome::Open => "open",
            Outcome::Folded => "folded",
            Outcome::More => "more",
            Outcome::Rejected => "rejected",
            Outcome::DeadEnd => "deadEnd",
            Outcome::Solution => "solution",
        },
        phase: match node.phase {
            Phase::Done => "done",
            Phase::OnPath => "onPath",
            Phase::Ahead => "ahead",
        },
        is_current: node.key.0 == current,
        solutions: solutions.flatten().map(|count| count as u32),
        children,
        key: node.key.0,
    }
}

#[wasm_bindgen]
pub fn tree(place: &Place, leaves: usize, levels: usize) -> Checked<Ts<TreeNode>> {
    let (search, cursor) = (place.search()?, place.cursor());
    let room = Room {
        leaves,
        levels: levels.max(2),
    };
    let root = trace::window(search.size, search.method, &cursor, room);
    to_js(tree_node(root, search, cursor.key.node()))
}

pub fn attempt(place: &Place, pointer: &[u8]) -> Checked<Attempt> {
    let (search, pointer) = (place.search()?, read_pointer(pointer));
    let Search { size, method } = search;
    let walker = search.walker(&place.cursor());
    let mut attempt = Attempt {
        queens: walker.queens().to_vec(),
        latest: match (walker.event(), walker.attacker()) {
            (Event::Reject(square), Some(attacker)) => Move::Rejected { square, attacker },
            (Event::Place(square), _) => Move::Placed(square),
            (Event::Remove(square), _) => Move::Removed(square),
            _ => Move::None,
        },
        row: walker.row(),
        shows_masks: method == Method::Bitmask,
        lit: SquareSet::empty(size),
        summed: None,
    };
    if let Some(pointer) = pointer {
        let exhibit = walker.exhibit(None);
        for cell in exhibit.lit(size, pointer) {
            for square in size.squares().filter(|&square| cell.covers(size, square)) {
                attempt.lit.insert(square);
            }
            if matches!(pointer, Pointer::Cell { .. }) && method.tries_every_square() {
                attempt.summed = cell.lines.first().copied();
            }
        }
    }
    Ok(attempt)
}
