use super::Square;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The number of rows and of columns, from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(try_from = "u8")]
#[tsify(type = "number")]
pub struct Size(u8);

impl Size {
    /// Each row is stored as a `u32` with one bit per column.
    pub const MAX: usize = 32;

    pub fn new(n: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&n).then_some(Self(n as u8))
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// Returns a mask with a bit set for every column. Column 0 is the lowest bit.
    pub fn all_columns(self) -> u32 {
        u32::MAX >> (Self::MAX - self.get())
    }

    /// Returns the column that `col` becomes in a left-right mirror.
    pub fn mirror(self, col: u8) -> u8 {
        self.0 - 1 - col
    }

    /// Mirrors a mask of columns from left to right.
    #[inline(never)] // Wasm has no bit reversal; unrolled over 32 rows it takes 6 KB.
    pub fn mirror_mask(self, columns: u32) -> u32 {
        columns.reverse_bits() >> (Self::MAX - self.get())
    }

    /// Returns the square at `row` and `col`, if the board has one there.
    pub fn square(self, row: usize, col: usize) -> Option<Square> {
        (row < self.get() && col < self.get()).then(|| Square::new(row as u8, col as u8))
    }

    /// Returns every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |col| Square::new(row, col)))
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(n: u8) -> Result<Self, Self::Error> {
        Self::new(n.into()).ok_or("not a board size")
    }
}
