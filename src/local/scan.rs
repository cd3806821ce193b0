//! The two scans of a large board that a move needs, by SIMD.

use super::Board;
use super::board::{ROWS_AT_ONCE, stretches};
use std::ops::Range;
use wide::{u8x16, u32x4};

/// The conflicts of a stretch of a row. Spare places at its end hold 255.
type Stretch = [[u8; 16]; ROWS_AT_ONCE / 16];

/// A row's least attacked squares.
pub struct Fewest {
    row: usize,
    /// A row's squares have three conflicts on average, so this fits a byte.
    pub conflicts: u8,
    /// For each stretch, its own fewest conflicts and how many squares have them.
    stretches: Vec<(u8, usize)>,
}

impl Fewest {
    pub fn in_row(board: &Board, row: usize) -> Self {
        let mut stretch = [[0; 16]; ROWS_AT_ONCE / 16];
        let least = |cols| least_of(conflicts_along(board, row, cols, &mut stretch));
        let stretches: Vec<_> = stretches(board.n()).map(least).collect();
        Self {
            row,
            conflicts: stretches.iter().map(|each| each.0).min().unwrap_or(0),
            stretches,
        }
    }

    fn ties_by_stretch(&self) -> impl Iterator<Item = usize> {
        let ties = |&(least, ties): &(u8, usize)| ties * usize::from(least == self.conflicts);
        self.stretches.iter().map(ties)
    }

    pub fn ties(&self) -> usize {
        self.ties_by_stretch().sum()
    }

    /// The column of one of them, counted from the left.
    pub fn column(&self, board: &Board, mut index: usize) -> u32 {
        let mut all = stretches(board.n()).zip(self.ties_by_stretch());
        let holds_it =
            |(_, ties): &(_, usize)| index.checked_sub(*ties).map(|rest| index = rest).is_none();
        let (cols, _) = all.find(holds_it).expect("an index below the ties");
        let is_tie = |&col: &u32| board.conflicts(self.row, col) == u32::from(self.conflicts);
        let mut ties = (cols.start as u32..).filter(is_tie);
        ties.nth(index).expect("a counted tie")
    }
}

/// For each square, up to 255.
pub fn conflicts_in_row(board: &Board, row: usize) -> Vec<u8> {
    let (mut all, mut stretch) = (Vec::new(), [[0; 16]; ROWS_AT_ONCE / 16]);
    for cols in stretches(board.n()) {
        all.extend(conflicts_along(board, row, cols, &mut stretch).as_flattened());
    }
    all.truncate(board.n());
    all
}

#[inline(never)]
fn conflicts_along<'a>(
    board: &Board,
    row: usize,
    cols: Range<usize>,
    stretch: &'a mut Stretch,
) -> &'a [[u8; 16]] {
    let stretch = &mut stretch[..cols.len().div_ceil(16)];
    let counts = board.counts_along(row, cols.clone());
    let [columns, rising, falling] = counts.map(|counts| counts.as_chunks::<16>().0);
    for at in 0..columns.len() {
        let diagonals = u8x16::new(rising[at]).saturating_add(u8x16::new(falling[at]));
        stretch[at] = diagonals.saturating_add(u8x16::new(columns[at])).to_array();
    }
    let squares = stretch.as_flattened_mut();
    squares[cols.len()..].fill(u8::MAX);
    // The queen's own square has counted her three times.
    let own = Some(board.queens()[row] as usize).filter(|col| cols.contains(col));
    for col in (cols.start + 16 * columns.len()..cols.end).chain(own) {
        squares[col - cols.start] = board.conflicts(row, col as u32).min(255) as u8;
    }
    stretch
}

/// The least number, and how often it comes.
#[inline(never)]
fn least_of(stretch: &[[u8; 16]]) -> (u8, usize) {
    let mut lanes = u8x16::splat(u8::MAX);
    for &each in stretch {
        lanes = lanes.min(u8x16::new(each));
    }
    let least = lanes.to_array().into_iter().min().unwrap_or(0);
    let mut ties = 0;
    for &each in stretch {
        ties += u8x16::new(each)
            .cmp_eq(u8x16::splat(least))
            .move_mask()
            .count_ones();
    }
    (least, ties as usize)
}

/// The other rows whose queens attack this row's, in order.
pub fn attackers(board: &Board, row: usize) -> Vec<usize> {
    let (queens, col) = (board.queens(), board.queens()[row]);
    let attacks = |&other: &usize| {
        other != row && [0, other.abs_diff(row)].contains(&(queens[other].abs_diff(col) as usize))
    };
    stretches(board.n())
        .filter(|rows| {
            may_attack(
                &queens[rows.clone()],
                rows.start.wrapping_sub(row) as u32,
                col,
            )
        })
        .flatten()
        .filter(attacks)
        .take(board.conflicts(row, col) as usize)
        .collect()
}

/// False if none of these queens attacks a square in this column, so many rows above the first.
#[inline(never)]
fn may_attack(queens: &[u32], rows_down: u32, col: u32) -> bool {
    let (fours, rest) = queens.as_chunks::<4>();
    let (column, down) = (
        u32x4::splat(col),
        u32x4::new([0, 1, 2, 3]) + u32x4::splat(rows_down),
    );
    let (mut left, mut right, mut hits) = (column - down, column + down, u32x4::splat(0));
    for &four in fours {
        let four = u32x4::new(four);
        hits |= four.cmp_eq(column) | four.cmp_eq(left) | four.cmp_eq(right);
        (left, right) = (left - u32x4::splat(4), right + u32x4::splat(4));
    }
    hits.any() || !rest.is_empty()
}
