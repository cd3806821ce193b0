//! Counting solutions.

use crate::backtrack::{Direction, Halt, Search};
use crate::board::SquareSet;

pub fn total(open: &SquareSet) -> u64 {
    let mut search = Search::new(open, Direction::Forward, &[]);
    let mut total = 0;
    while search.advance(u64::MAX) == Halt::Found {
        total += 1;
    }
    total
}
