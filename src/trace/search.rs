use super::Algorithm;
use crate::board::{Obstacle, Puzzle, Size, Square};
use serde::Serialize;
use tsify::Tsify;

/// All that decides which steps are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// Its pinned queens stand from the start, and their rows are passed over.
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
    /// One whom the search has placed.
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

impl Search {
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// A bit for each row that the search has to fill.
    pub fn unpinned_rows(&self) -> u32 {
        let pins = self.puzzle.pinned().iter();
        pins.fold(self.size().all_columns(), |rows, pin| {
            rows & !(1 << pin.row)
        })
    }

    /// The search only tests its own queens, so it must not start if the pins break the rules.
    pub fn can_start(&self) -> bool {
        !matches!(
            self.puzzle.obstacle(),
            Some(Obstacle::PinsAttack { .. } | Obstacle::PinIsBlocked { .. })
        )
    }

    /// The block or the pin that rules a square out before the search begins.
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
