//! SIMD versions of the two scans of a large board that each move needs.

use super::LocalBoard;
use super::board::{CHUNK_ROWS, chunks};
use std::ops::Range;
use wide::{u8x16, u32x4};

/// The conflict counts for one chunk of a row, padded at the end with 255.
type Chunk = [[u8; 16]; CHUNK_ROWS / 16];

/// A row's least attacked squares.
pub struct Fewest {
    row: usize,
    /// A row's squares have three conflicts on average, so this fits a byte.
    pub conflicts: u8,
    /// For each chunk, the minimum number of conflicts and how many squares have that number.
    chunks: Vec<(u8, usize)>,
}

impl Fewest {
    pub fn in_row(board: &LocalBoard, row: usize) -> Self {
        let mut chunk = [[0; 16]; CHUNK_ROWS / 16];
        let least = |cols| least_of(conflicts_along(board, row, cols, &mut chunk));
        let chunks: Vec<_> = chunks(board.n()).map(least).collect();
        Self {
            row,
            conflicts: chunks.iter().map(|each| each.0).min().unwrap_or(0),
            chunks,
        }
    }

    fn ties_by_chunk(&self) -> impl Iterator<Item = usize> {
        let ties = |&(least, ties): &(u8, usize)| ties * usize::from(least == self.conflicts);
        self.chunks.iter().map(ties)
    }

    pub fn ties(&self) -> usize {
        self.ties_by_chunk().sum()
    }

    /// Returns the column of the tied square with this index, counting from the left.
    pub fn column(&self, board: &LocalBoard, mut index: usize) -> u32 {
        let mut all = chunks(board.n()).zip(self.ties_by_chunk());
        let holds_it =
            |(_, ties): &(_, usize)| index.checked_sub(*ties).map(|rest| index = rest).is_none();
        let (cols, _) = all.find(holds_it).expect("an index below the ties");
        let is_tie = |&col: &u32| board.conflicts(self.row, col) == u32::from(self.conflicts);
        let mut ties = (cols.start as u32..).filter(is_tie);
        ties.nth(index).expect("a counted tie")
    }
}

/// Returns the number of conflicts on each square of a row, capped at 255.
pub fn conflicts_in_row(board: &LocalBoard, row: usize) -> Vec<u8> {
    let (mut all, mut chunk) = (Vec::new(), [[0; 16]; CHUNK_ROWS / 16]);
    for cols in chunks(board.n()) {
        all.extend(conflicts_along(board, row, cols, &mut chunk).as_flattened());
    }
    all.truncate(board.n());
    all
}

#[inline(never)]
fn conflicts_along<'a>(
    board: &LocalBoard,
    row: usize,
    cols: Range<usize>,
    chunk: &'a mut Chunk,
) -> &'a [[u8; 16]] {
    let chunk = &mut chunk[..cols.len().div_ceil(16)];
    let counts = board.counts_along(row, cols.clone());
    let [columns, rising, falling] = counts.map(|counts| counts.as_chunks::<16>().0);
    for at in 0..columns.len() {
        let diagonals = u8x16::new(rising[at]).saturating_add(u8x16::new(falling[at]));
        chunk[at] = diagonals.saturating_add(u8x16::new(columns[at])).to_array();
    }
    let squares = chunk.as_flattened_mut();
    squares[cols.len()..].fill(u8::MAX);
    // The sum for the queen's own square includes that queen three times, so recompute it.
    let own = Some(board.queens()[row] as usize).filter(|col| cols.contains(col));
    for col in (cols.start + 16 * columns.len()..cols.end).chain(own) {
        squares[col - cols.start] = board.conflicts(row, col as u32).min(255) as u8;
    }
    chunk
}

/// Returns the minimum value and how many times it occurs.
#[inline(never)]
fn least_of(chunk: &[[u8; 16]]) -> (u8, usize) {
    let mut lanes = u8x16::splat(u8::MAX);
    for &each in chunk {
        lanes = lanes.min(u8x16::new(each));
    }
    let least = lanes.to_array().into_iter().min().unwrap_or(0);
    let mut ties = 0;
    for &each in chunk {
        ties += u8x16::new(each)
            .cmp_eq(u8x16::splat(least))
            .move_mask()
            .count_ones();
    }
    (least, ties as usize)
}

/// Returns the other rows whose queens attack this row's, in order.
pub fn attackers(board: &LocalBoard, row: usize) -> Vec<usize> {
    let (queens, col) = (board.queens(), board.queens()[row]);
    let attacks = |&other: &usize| {
        other != row && [0, other.abs_diff(row)].contains(&(queens[other].abs_diff(col) as usize))
    };
    chunks(board.n())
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

/// Returns `false` only if none of `queens` attacks the square in column `col` that is `rows_down`
/// rows above the first of them.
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
