//! Judges a student's guess at the next move: the next queen to be placed, or taken back.

use super::{Event, Exclusion, Walker};
use crate::board::{Square, columns_in};
use serde::Serialize;
use tsify::Tsify;

/// Why a guess is not the next move. No variant reveals the correct move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Mistake {
    /// The square's row has a queen.
    RowIsFilled {
        queen: Square,
    },
    Excluded {
        exclusion: Exclusion,
    },
    /// Look-ahead has left this row with no squares, so the search goes no deeper.
    RowIsEmpty {
        row: u8,
    },
    /// Another row is to be filled first.
    OtherRow,
    /// A queen was already placed on the square and removed.
    Tried,
    EarlierIsFree,
    /// The guess is to backtrack, but this row still has a safe square to try.
    RowIsUnfinished {
        row: u8,
    },
}

impl Walker {
    /// Advances to the next placement or removal, and on to the solution if the placement completes
    /// one. Returns `false` if there is no next move.
    pub fn next_move(&mut self) -> bool {
        while self.forward() {
            match self.event() {
                Event::Place(_) if self.row().is_none() => return self.forward(),
                Event::Place(_) | Event::Remove(_) => return true,
                _ => {}
            }
        }
        false
    }

    /// Returns the mistake in a guess, if any. `guess` is the next queen's square, or `None` for
    /// backtracking.
    pub fn judge(&self, guess: Option<Square>) -> Option<Mistake> {
        let row = self.next_row().row;
        let next = columns_in(self.untried()).find(|&col| self.is_safe(col));
        let Some(square) = guess else {
            return next.map(|_| Mistake::RowIsUnfinished { row });
        };
        if next.is_some_and(|col| square == Square::new(row, col)) {
            return None;
        }
        let empty_row = self.narrowing(None).and_then(|now| now.empty_row());
        let mut queens = self.all_queens().into_iter();
        Some(
            if let Some(queen) = queens.find(|queen| queen.row == square.row) {
                Mistake::RowIsFilled { queen }
            } else if let Some(exclusion) = self.exclusion_of(square) {
                Mistake::Excluded { exclusion }
            } else if empty_row == Some(row) {
                Mistake::RowIsEmpty { row }
            } else if square.row != row {
                Mistake::OtherRow
            } else if self.untried() >> square.col & 1 == 0 {
                Mistake::Tried
            } else {
                Mistake::EarlierIsFree
            },
        )
    }
}
