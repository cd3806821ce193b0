//! Lists every solution of an empty board.
//!
//! Backtracking one board at a time spends most of its time on mispredicted branches. This search
//! backtracks over batches of boards, and extends a batch by a row in a loop without any.

use crate::board::{Attacks, Size};

/// Small enough that a batch for each row stays in the cache.
const BATCH: usize = 48;
const COLUMN_BITS: usize = 4;

/// A board's columns fit one `u64`.
pub const MOST_LISTED: usize = 64 / COLUMN_BITS;

/// Queens on the first few rows.
#[derive(Clone, Copy, Default)]
struct Partial {
    attacks: Attacks,
    /// The safe columns of the next row.
    safe: u32,
    /// The latest in the highest bits.
    columns: u64,
}

impl Partial {
    /// With a queen on the lowest bit of `choices`, before a row whose columns are `open`.
    #[inline]
    fn extended(&self, choices: u32, open: u32) -> Self {
        let attacks = self.attacks.below(choices & choices.wrapping_neg());
        Self {
            attacks,
            safe: attacks.safe(open),
            columns: self.columns >> COLUMN_BITS
                | u64::from(choices.trailing_zeros()) << (64 - COLUMN_BITS),
        }
    }
}

/// Every solution of the empty board, in order, `size` columns each.
///
/// Only the first half is searched for: mirroring reverses the order, so the second half is the
/// first one mirrored and read backward.
///
/// # Panics
/// If `size` is above [`MOST_LISTED`].
pub fn all_solutions(size: Size) -> Vec<u8> {
    let n = size.get();
    assert!(n <= MOST_LISTED);
    if n == 1 {
        return vec![0];
    }
    let all = size.all_columns();
    let left_of_middle = (1 << (n / 2)) - 1;
    // A first queen in the middle is its own mirror image, so the second queen decides.
    let second_row = |col: usize| {
        if 2 * col + 1 == n {
            left_of_middle
        } else {
            all
        }
    };
    let first_queens =
        (0..n.div_ceil(2)).map(|col| Partial::default().extended(1 << col, second_row(col)));
    let starts: Vec<Partial> = first_queens.filter(|start| start.safe != 0).collect();

    let mut found = Vec::new();
    let mut room = vec![Partial::default(); n * n * BATCH];
    search(&starts, n - 1, size, &mut room, &mut found);

    // Each solution is written as a whole word, whose tail the next one overwrites.
    let length = 2 * n * found.len();
    let mut columns = vec![0; length + MOST_LISTED];
    let last_columns = u64::MAX / 15 * (n as u64 - 1);
    for index in 0..2 * found.len() {
        let packed = match found.get(index) {
            Some(&packed) => packed,
            None => last_columns - found[2 * found.len() - 1 - index],
        };
        let packed = packed >> (COLUMN_BITS * (MOST_LISTED - n));
        let word = &mut columns[index * n..][..MOST_LISTED];
        word[..8].copy_from_slice(&as_bytes(packed as u32));
        word[8..].copy_from_slice(&as_bytes((packed >> 32) as u32));
    }
    columns.truncate(length);
    columns
}

/// Eight packed columns, a byte to each.
#[inline(always)]
fn as_bytes(packed: u32) -> [u8; 8] {
    let spread = |bits: u64, shift: u32| (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1));
    spread(spread(spread(packed.into(), 16), 8), 4).to_le_bytes()
}

/// Completes each of `boards`, all of which have a safe square in their next row.
fn search(
    boards: &[Partial],
    rows_left: usize,
    size: Size,
    room: &mut [Partial],
    found: &mut Vec<u64>,
) {
    if rows_left == 1 {
        let last_queens = boards.iter().map(|board| board.extended(board.safe, 0));
        return found.extend(last_queens.map(|solution| solution.columns));
    }
    let (longer, room) = room.split_at_mut(size.get() * BATCH);
    for batch in boards.chunks(BATCH) {
        let length = extend(batch, size.all_columns(), longer);
        search(&longer[..length], rows_left - 1, size, room, found);
    }
}

/// Writes each way to add a queen, and keeps those with a safe square left by moving on.
// Not inlined: an engine swaps in optimised wasm only between calls.
#[inline(never)]
fn extend(boards: &[Partial], open: u32, longer: &mut [Partial]) -> usize {
    let (mut read, mut length, mut choices) = (0, 0, boards[0].safe);
    while let Some(board) = boards.get(read) {
        // Loaded before it is known to be needed, so that the next turn does not wait for it.
        let upcoming = boards[(read + 1).min(boards.len() - 1)].safe;
        let extended = board.extended(choices, open);
        longer[length] = extended;
        length += usize::from(extended.safe != 0);
        choices &= choices - 1;
        let is_done = u32::from(choices == 0);
        read += is_done as usize;
        choices |= upcoming & is_done.wrapping_neg();
    }
    length
}
