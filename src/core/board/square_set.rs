use super::{Size, Square};
use serde::{Deserialize, Serialize};
use std::iter;
use tsify::Tsify;

/// A set of squares, stored as one mask of columns per row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(from = "Vec<u32>", into = "Vec<u32>")]
#[tsify(type = "number[]")]
pub struct SquareSet {
    size: Size,
    rows: [u32; Size::MAX],
}

impl From<Vec<u32>> for SquareSet {
    fn from(rows: Vec<u32>) -> Self {
        Self::from_fn(Size::new(rows.len()).expect("a mask for each row"), |row| {
            rows[row]
        })
    }
}

impl From<SquareSet> for Vec<u32> {
    fn from(set: SquareSet) -> Self {
        set.rows().to_vec()
    }
}

impl SquareSet {
    pub fn empty(size: Size) -> Self {
        Self::from_fn(size, |_| 0)
    }

    pub fn full(size: Size) -> Self {
        Self::from_fn(size, |_| u32::MAX)
    }

    pub fn of(size: Size, squares: &[Square]) -> Self {
        let mut set = Self::empty(size);
        squares.iter().for_each(|&square| set.insert(square));
        set
    }

    /// Builds a set from each row's mask. Bits outside the board are dropped.
    pub fn from_fn(size: Size, mask_of: impl Fn(usize) -> u32) -> Self {
        let mut rows = [0; Size::MAX];
        for (row, mask) in rows[..size.get()].iter_mut().enumerate() {
            *mask = mask_of(row) & size.all_columns();
        }
        Self { size, rows }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.size.get()]
    }

    pub fn is_full(&self) -> bool {
        *self == Self::full(self.size)
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows[usize::from(square.row)] >> square.col & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.rows[usize::from(square.row)] |= 1 << square.col & self.size.all_columns();
    }

    pub fn remove(&mut self, square: Square) {
        self.rows[usize::from(square.row)] &= !(1 << square.col);
    }

    /// Returns the squares, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        (0..)
            .zip(self.rows())
            .flat_map(|(row, &mask)| columns_in(mask).map(move |col| Square::new(row, col)))
    }

    /// Returns the set mirrored from left to right.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size, |row| self.size.mirror_mask(self.rows[row]))
    }

    /// Returns the set flipped from top to bottom.
    pub fn flipped(&self) -> Self {
        Self::from_fn(self.size, |row| self.rows[self.size.get() - 1 - row])
    }

    /// Returns the set without the squares that a queen attacks.
    pub fn with_queen(&self, queen: Square) -> Self {
        let column = 1u32 << queen.col;
        Self::from_fn(self.size, |row| {
            let attacked = match row.abs_diff(queen.row.into()) {
                0 => !column,
                apart => column | column << apart | column >> apart,
            };
            self.rows[row] & !attacked
        })
    }

    /// Returns the set without the squares on which a queen would leave another row or column with
    /// no open square. Without pruning, a search from the top would find a contradiction in the
    /// last rows only after trying every way to fill the earlier ones.
    pub fn pruned(&self) -> Self {
        let mut open = self.clone();
        if open.is_full() {
            return open;
        }
        loop {
            let before = open.clone();
            for square in before.iter() {
                if !open.with_queen(square).spans_board() {
                    open.remove(square);
                }
            }
            if open == before {
                return open;
            }
        }
    }

    /// Returns whether `columns` puts a queen in every row, each in the set and none under attack.
    pub fn is_solved_by(&self, columns: &[u8]) -> bool {
        let place = |open: Self, (row, &col): (usize, &u8)| {
            let queen = self.size.square(row, col.into())?;
            open.contains(queen).then(|| open.with_queen(queen))
        };
        let mut queens = columns.iter().enumerate();
        columns.len() == self.size.get() && queens.try_fold(self.clone(), place).is_some()
    }

    /// Returns the rows that have more than one square in the set.
    pub fn free_rows(&self) -> Vec<usize> {
        let rows = 0..self.size.get();
        rows.filter(|&row| self.rows[row].count_ones() > 1)
            .collect()
    }

    /// Returns the columns that have at least one square in the set.
    pub fn columns(&self) -> u32 {
        self.rows().iter().fold(0, |all, mask| all | mask)
    }

    /// Returns whether every row and every column has a square in the set, as a solution must.
    pub fn spans_board(&self) -> bool {
        !self.rows().contains(&0) && self.columns() == self.size.all_columns()
    }
}

/// Returns the columns of a mask, from left to right.
pub fn columns_in(mut mask: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let col = (mask != 0).then(|| mask.trailing_zeros() as u8)?;
        mask &= mask - 1;
        Some(col)
    })
}
