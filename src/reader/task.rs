//! What a text or a program was asked to give.

use nqueens_core::board::{Place, Puzzle, Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Want {
    All,
    One,
    Count,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
pub struct Task {
    pub n: Option<u32>,
    /// If `None`, a single board must be a solution, and several boards must be all the solutions.
    pub want: Option<Want>,
    pub pinned: Vec<Place>,
    pub blocked: Vec<Place>,
    /// The id of a named problem. With its input, it replaces the fields above.
    #[tsify(optional)]
    pub problem: Option<String>,
    #[tsify(optional)]
    pub input: Option<String>,
}

impl Task {
    pub fn of(puzzle: &Puzzle, want: Option<Want>) -> Self {
        let place = |square: Square| [square.row.into(), square.col.into()];
        Self {
            n: Some(puzzle.size().get() as u32),
            want,
            pinned: puzzle.pinned().iter().map(place).collect(),
            blocked: puzzle.blocked().iter().map(place).collect(),
            ..Self::default()
        }
    }

    /// Returns `None` if the board is too large to search.
    pub fn open_squares(&self, n: u32) -> Option<SquareSet> {
        let size = Size::new(n as usize)?;
        let squares = |places: &[Place]| -> Vec<Square> {
            let square = |&[row, col]: &Place| size.square(row as usize, col as usize);
            places.iter().filter_map(square).collect()
        };
        Some(Puzzle::new(size, &squares(&self.pinned), &squares(&self.blocked)).open_squares())
    }
}
