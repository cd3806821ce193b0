//! Lists every solution of an empty board.
//!
//! Backtracking one board at a time spends most of its time on mispredicted branches. This search
//! backtracks over batches of boards, and extends a batch by a row in a loop without any.

use super::packed::{self, MAX_LISTED};
use crate::board::{Attacks, Size};

/// Small enough that a batch for each row stays in the cache.
const BATCH: usize = 48;

/// Queens on the first few rows.
#[derive(Clone, Copy, Default)]
struct Partial {
    attacks: Attacks,
    /// The safe columns of the next row.
    safe: u32,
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
            columns: packed::with_row(self.columns, choices.trailing_zeros()),
        }
    }
}

/// What a queen in one row must leave behind.
#[derive(Clone, Copy)]
struct Rule {
    /// The columns that the next row may use.
    open: u32,
    /// The columns that must have a queen by now.
    taken: u32,
}

/// Every solution of the empty board, in order, `size` columns each.
///
/// Each side of the board has one queen, and a turn or a flip brings the one nearest a corner to
/// the top left. Only such solutions are searched for: the rest are their images.
///
/// # Panics
/// If `size` is above [`MAX_LISTED`].
pub fn all_solutions(size: Size) -> Vec<u8> {
    let n = size.get();
    assert!(n <= MAX_LISTED);
    if n == 1 {
        return vec![0];
    }
    let mut found = Vec::new();
    let mut room = vec![Partial::default(); n * n * BATCH];
    for margin in 0..n / 2 {
        let empty = Partial {
            safe: 1 << margin,
            ..Partial::default()
        };
        search(&[empty], &rules(size, margin), &mut room, &mut found);
    }
    packed::with_images(size, &found)
}

/// For each row but the last, the rule that keeps the sides' queens `margin` from the corners.
fn rules(size: Size, margin: usize) -> Vec<Rule> {
    let (last, all) = (size.get() - 1, size.all_columns());
    let sides = 1 | 1 << last;
    let rule = |next: usize| Rule {
        open: match next {
            _ if next == last => all >> margin & all << margin,
            _ if next < margin => all & !sides,
            _ => all,
        },
        taken: if next > last - margin { sides } else { 0 },
    };
    (1..=last).map(rule).collect()
}

/// Completes each of `boards`, all of which have a safe square in their next row.
fn search(boards: &[Partial], rules: &[Rule], room: &mut [Partial], found: &mut Vec<u64>) {
    let Some((&rule, later)) = rules.split_first() else {
        let last_queens = boards.iter().map(|board| board.extended(board.safe, 0));
        return found.extend(last_queens.map(|solution| solution.columns));
    };
    // A board has at most one safe square for each row that is left.
    let (longer, room) = room.split_at_mut((rules.len() + 1) * BATCH);
    for batch in boards.chunks(BATCH) {
        let length = extend(batch, rule, longer);
        search(&longer[..length], later, room, found);
    }
}

/// Writes each way to add a queen, and keeps those that can go on by moving on.
// Not inlined: an engine swaps in optimised wasm only between calls.
#[inline(never)]
fn extend(boards: &[Partial], rule: Rule, longer: &mut [Partial]) -> usize {
    let (mut read, mut length, mut choices) = (0, 0, boards[0].safe);
    while let Some(board) = boards.get(read) {
        // Loaded before it is known to be needed, so that the next turn does not wait for it.
        let upcoming = boards[(read + 1).min(boards.len() - 1)].safe;
        let extended = board.extended(choices, rule.open);
        longer[length] = extended;
        length += usize::from((extended.safe != 0) & (rule.taken & !extended.attacks.columns == 0));
        choices &= choices - 1;
        let is_done = u32::from(choices == 0);
        read += is_done as usize;
        choices |= upcoming & is_done.wrapping_neg();
    }
    length
}
