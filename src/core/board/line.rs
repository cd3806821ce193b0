use super::{Size, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A row, a column or a diagonal, identified by an index that all its squares share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub enum Line {
    Row(u8),
    Column(u8),
    /// At 45°: `row + col`.
    Rising(u8),
    /// At 135°: `n - 1 - row + col`.
    Falling(u8),
}

impl Line {
    pub fn rising(square: Square) -> Self {
        Self::Rising(square.row + square.col)
    }

    pub fn falling(size: Size, square: Square) -> Self {
        Self::Falling(size.mirror(square.row) + square.col)
    }

    /// Returns the lines on which a queen in another row can attack a square.
    pub fn crossing(size: Size, square: Square) -> [Self; 3] {
        [
            Self::Column(square.col),
            Self::rising(square),
            Self::falling(size, square),
        ]
    }

    pub fn index(self) -> usize {
        let (Self::Row(index) | Self::Column(index) | Self::Rising(index) | Self::Falling(index)) =
            self;
        index.into()
    }

    pub fn contains(self, size: Size, square: Square) -> bool {
        self == Self::Row(square.row) || Self::crossing(size, square).contains(&self)
    }
}
