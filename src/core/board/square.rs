use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify,
)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
#[tsify(type = "[row: number, col: number]")]
pub struct Square {
    pub row: u8,
    pub col: u8,
}

impl Square {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Converts a list with one column per row into the queens' squares.
    pub fn of_columns(columns: &[u8]) -> Vec<Self> {
        (0..)
            .zip(columns)
            .map(|(row, &col)| Self { row, col })
            .collect()
    }

    /// Returns whether two different squares share a row, a column or a diagonal.
    pub fn attacks(self, other: Self) -> bool {
        let rows_apart = self.row.abs_diff(other.row);
        let cols_apart = self.col.abs_diff(other.col);
        self != other && (rows_apart == 0 || cols_apart == 0 || rows_apart == cols_apart)
    }
}

impl From<(u8, u8)> for Square {
    fn from((row, col): (u8, u8)) -> Self {
        Self { row, col }
    }
}

impl From<Square> for (u8, u8) {
    fn from(square: Square) -> Self {
        (square.row, square.col)
    }
}

/// Returns each pair of queens that attack each other.
pub fn clashes(queens: &[Square]) -> impl Iterator<Item = [Square; 2]> {
    queens.iter().enumerate().flat_map(|(index, &queen)| {
        let others = queens[index..].iter();
        others.filter_map(move |&other| queen.attacks(other).then_some([queen, other]))
    })
}
