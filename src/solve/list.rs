use crate::backtrack::{Direction, Halt, STRIDE, Search};
use crate::board::{Size, SquareSet};

/// Every solution of the empty board, in order, `size` columns each.
///
/// Only the first half is searched for: mirroring reverses the order, so the second half is the
/// first one mirrored and read backward.
pub fn all_solutions(size: Size) -> Vec<u8> {
    let n = size.get();
    let left_of_middle = (1 << (n / 2)) - 1;
    let mut columns = Vec::new();
    collect(size, &[left_of_middle], &mut columns);
    if n % 2 == 1 {
        // A first queen in the middle is its own mirror image, so the second queen decides.
        collect(size, &[1 << (n / 2), left_of_middle], &mut columns);
    }
    // The single queen is the only solution that a mirror leaves as it is.
    if n > 1 {
        let second_half: Vec<u8> = columns.rchunks(n).flatten().copied().collect();
        columns.extend(second_half.into_iter().map(|col| size.mirror(col)));
    }
    columns
}

fn collect(size: Size, first_rows: &[u32], columns: &mut Vec<u8>) {
    let open = SquareSet::from_fn(size, |row| *first_rows.get(row).unwrap_or(&u32::MAX));
    let mut search = Search::new(&open, Direction::Forward, &[]);
    while search.advance(u64::MAX) == Halt::Found {
        columns.extend(search.columns());
    }
}

/// Up to `limit` solutions that follow `after` (empty for the start), and none only at the end.
///
/// Once it has one, it returns rather than search long for a second that nobody may ask for.
pub fn next_batch(open: &SquareSet, after: &[u8], limit: usize) -> Vec<u8> {
    let mut search = Search::new(open, Direction::Forward, after);
    let mut columns = Vec::new();
    while columns.len() < limit * open.size().get() {
        match search.advance(STRIDE) {
            Halt::Found => columns.extend(search.columns()),
            Halt::Paused if columns.is_empty() => {}
            Halt::Paused | Halt::Exhausted => break,
        }
    }
    columns
}
