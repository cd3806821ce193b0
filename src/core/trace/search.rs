use super::Algorithm;
use crate::board::{Obstacle, Puzzle, Size, Square};
use serde::Serialize;
use tsify::Tsify;

/// Everything that determines the steps of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchConfig {
    /// Pinned queens are on the board from the start, and the search skips their rows.
    pub puzzle: Puzzle,
    pub algorithm: Algorithm,
    /// After the first solution, each open call returns and no queen is taken back.
    pub stops_at_first: bool,
}

/// Why no queen can go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Exclusion {
    Blocked,
    Pin {
        queen: Square,
    },
    /// Attacked by a queen that the search has placed.
    Queen {
        queen: Square,
    },
    /// A queen there would attack all the squares that this row had left.
    Row {
        row: u8,
    },
}

impl Exclusion {
    pub fn attacker(self) -> Option<Square> {
        match self {
            Self::Pin { queen } | Self::Queen { queen } => Some(queen),
            Self::Blocked | Self::Row { .. } => None,
        }
    }
}

impl SearchConfig {
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// Returns a mask with a bit for each row that the search has to fill.
    pub fn unpinned_rows(&self) -> u32 {
        let pins = self.puzzle.pinned().iter();
        pins.fold(self.size().all_columns(), |rows, pin| {
            rows & !(1 << pin.row)
        })
    }

    /// Returns whether the pins obey the rules. The search tests only its own queens, so it must
    /// not start otherwise.
    pub fn can_start(&self) -> bool {
        !matches!(
            self.puzzle.obstacle(),
            Some(Obstacle::PinsAttack { .. } | Obstacle::PinIsBlocked { .. })
        )
    }

    /// Returns the block or pin that rules out a square before the search begins.
    pub fn ruling_out(&self, square: Square) -> Option<Exclusion> {
        if self.puzzle.blocked().contains(square) {
            return Some(Exclusion::Blocked);
        }
        let queen = self
            .puzzle
            .pinned()
            .iter()
            .find(|pin| pin.attacks(square))?;
        Some(Exclusion::Pin { queen })
    }
}
