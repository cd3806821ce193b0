use crate::backtrack::{Direction, Halt, STRIDE, Search};
use crate::board::SquareSet;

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
