//! Why a position cannot be finished, as a player would see it.

use crate::board::{Puzzle, Square, SquareSet};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DeadEnd {
    /// The row has no safe square once the `forced` queens are placed. Each forced queen is on the
    /// only safe square left in its row.
    Row {
        row: u8,
        forced: Vec<Square>,
    },
    Column {
        col: u8,
        forced: Vec<Square>,
    },
    /// Forced moves do not lead to a contradiction. This is the row with the fewest safe squares,
    /// all of which fail.
    Choice {
        row: u8,
        squares: Vec<Square>,
    },
}

/// Explains a position that has no solution even though no two queens attack each other. The queens
/// are the pins of `position`. Returns `None` for a full board.
pub fn dead_end(position: &Puzzle) -> Option<DeadEnd> {
    let start = position.unattacked();
    let has_queen = |row: u8| position.pinned().rows()[usize::from(row)] != 0;
    let (mut safe, mut forced) = (start.clone(), Vec::<Square>::new());
    while safe.spans_board() {
        let is_forced = |queen: &Square| {
            choices(&safe, queen.row) == 1 && !has_queen(queen.row) && !forced.contains(queen)
        };
        // Prefer a queen that causes an immediate dead end, which gives the shortest explanation.
        let next = (safe.iter().filter(is_forced))
            .min_by_key(|&queen| safe.with_queen(queen).spans_board());
        let Some(queen) = next else {
            let rows = (0..start.size().get() as u8).filter(|&row| !has_queen(row));
            let row = rows.min_by_key(|&row| choices(&start, row))?;
            let squares = start.iter().filter(|square| square.row == row).collect();
            return Some(DeadEnd::Choice { row, squares });
        };
        safe = safe.with_queen(queen);
        forced.push(queen);
    }
    Some(match (0..).zip(safe.rows()).find(|&(_, &mask)| mask == 0) {
        Some((row, _)) => DeadEnd::Row { row, forced },
        None => DeadEnd::Column {
            col: safe.columns().trailing_ones() as u8,
            forced,
        },
    })
}

fn choices(safe: &SquareSet, row: u8) -> u32 {
    safe.rows()[usize::from(row)].count_ones()
}
