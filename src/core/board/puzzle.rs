use super::{Size, Square, SquareSet};
use serde::Serialize;
use tsify::Tsify;

/// A board on which some queens may be pinned in place and some squares blocked.
///
/// A blocked square cannot hold a queen, but attacks pass through it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pinned: SquareSet,
    blocked: SquareSet,
}

/// An obvious reason why a puzzle has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Obstacle {
    PinsAttack {
        pin: Square,
        other: Square,
    },
    PinIsBlocked {
        pin: Square,
    },
    /// Every square of this row is blocked or attacked by a pinned queen.
    RowIsClosed {
        row: u8,
    },
    ColumnIsClosed {
        col: u8,
    },
}

impl Puzzle {
    pub fn new(size: Size, pinned: &[Square], blocked: &[Square]) -> Self {
        Self {
            pinned: SquareSet::of(size, pinned),
            blocked: SquareSet::of(size, blocked),
        }
    }

    pub fn size(&self) -> Size {
        self.pinned.size()
    }

    pub fn pinned(&self) -> &SquareSet {
        &self.pinned
    }

    pub fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    /// Returns the squares that a search has to try, which is all it needs to know about the
    /// puzzle. A pinned queen appears as a row with one open square.
    pub fn open_squares(&self) -> SquareSet {
        self.unattacked().pruned()
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        for pin in self.pinned.iter() {
            if self.blocked.contains(pin) {
                return Some(Obstacle::PinIsBlocked { pin });
            }
            if let Some(other) = self.pinned.iter().find(|&other| pin.attacks(other)) {
                return Some(Obstacle::PinsAttack { pin, other });
            }
        }
        let open = self.unattacked();
        if let Some(row) = open.rows().iter().position(|&mask| mask == 0) {
            return Some(Obstacle::RowIsClosed { row: row as u8 });
        }
        let closed = self.size().all_columns() & !open.columns();
        (closed != 0).then(|| Obstacle::ColumnIsClosed {
            col: closed.trailing_zeros() as u8,
        })
    }

    /// Like [`Self::open_squares`], before pruning.
    pub fn unattacked(&self) -> SquareSet {
        let unblocked = SquareSet::from_fn(self.size(), |row| !self.blocked.rows()[row]);
        self.pinned
            .iter()
            .fold(unblocked, |open, pin| open.with_queen(pin))
    }
}
