//! A row-by-row backtracking search on bitmasks that can stop and resume anywhere.

use crate::board::{Attacks, Size, SquareSet};

/// The number of placements between clock checks: about a tenth of a millisecond.
pub const CLOCK_INTERVAL: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// Why [`Search::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The path is a solution.
    Found,
    /// The budget is spent.
    Paused,
    Exhausted,
}

#[derive(Clone, Copy, Default)]
struct Row {
    attacks: Attacks,
    untried: u32,
}

/// A depth-first search whose whole state follows from its [path](Search::path), the columns of
/// the queens on the board. So a cursor is at most 32 bytes of plain data, and any solution is a
/// cursor from which to search on in either direction.
///
/// ```
/// use nqueens_core::backtrack::{Direction, Halt, Search};
/// use nqueens_core::board::{Size, SquareSet};
///
/// let board = SquareSet::full(Size::new(4).unwrap());
/// let mut search = Search::new(&board, Direction::Backward, &[2, 0, 3, 1]);
/// assert_eq!(search.advance(u64::MAX), Halt::Found);
/// assert_eq!(search.path(), [1, 3, 0, 2]);
/// ```
pub struct Search {
    /// Mirrored when going backward, since reverse order on a board is forward order on its mirror
    /// image.
    open: SquareSet,
    direction: Direction,
    looks_ahead: bool,
    rows: [Row; Size::MAX + 1],
    depth: usize,
    placed: u64,
}

impl Search {
    /// Resumes just after `path` was placed. The empty path is the start, or the end when going
    /// backward. A path that uses a closed square resumes where it would come in the order.
    pub fn new(open: &SquareSet, direction: Direction, path: &[u8]) -> Self {
        let size = open.size();
        let open = match direction {
            Direction::Forward => open.clone(),
            Direction::Backward => open.mirrored(),
        };
        let mut rows = [Row::default(); Size::MAX + 1];
        rows[0].untried = if open.spans_board() {
            open.rows()[0]
        } else {
            0
        };
        let mut depth = path.len();
        for (row, &col) in path.iter().enumerate() {
            let queen = 1u32 << oriented(size, direction, col);
            let is_closed = rows[row].untried & queen == 0;
            rows[row].untried &= !(queen | (queen - 1));
            if is_closed {
                depth = row;
                break;
            }
            let attacks = rows[row].attacks.below(queen);
            let untried = open.rows().get(row + 1).map_or(0, |&o| attacks.safe(o));
            rows[row + 1] = Row { attacks, untried };
        }
        // Looking ahead costs more than it saves, unless the lower rows have closed squares.
        let lower_rows = &open.rows()[size.get() / 2..];
        Self {
            looks_ahead: lower_rows.iter().any(|&row| row != size.all_columns()),
            open,
            direction,
            rows,
            depth,
            placed: 0,
        }
    }

    /// Continues to the next solution, or pauses after about `budget` placements.
    pub fn advance(&mut self, budget: u64) -> Halt {
        if self.looks_ahead {
            self.run::<true>(budget)
        } else {
            self.run::<false>(budget)
        }
    }

    /// Returns the columns of the queens now on the board.
    pub fn path(&self) -> Vec<u8> {
        self.columns().collect()
    }

    pub fn columns(&self) -> impl Iterator<Item = u8> {
        self.rows[..=self.depth].windows(2).map(|pair| {
            let queen = pair[0].attacks.columns ^ pair[1].attacks.columns;
            oriented(
                self.open.size(),
                self.direction,
                queen.trailing_zeros() as u8,
            )
        })
    }

    /// Returns how many queens this search has placed since it was made.
    pub fn placed(&self) -> u64 {
        self.placed
    }

    /// Estimates the fraction of the tree left to search, assuming that sibling subtrees are
    /// equally large.
    pub fn share_left(&self) -> f64 {
        let rows = self.rows[..self.depth].iter().zip(self.open.rows());
        rows.rev().fold(1.0, |below, (row, &open)| {
            let choices = row.attacks.safe(open).count_ones().max(1);
            (f64::from(row.untried.count_ones()) + below) / f64::from(choices)
        })
    }

    // Not inlined, because a wasm engine switches to optimized code only between calls.
    #[inline(never)]
    fn run<const LOOK_AHEAD: bool>(&mut self, budget: u64) -> Halt {
        let open = self.open.rows();
        let limit = self.placed.saturating_add(budget);
        let (mut depth, mut placed) = (self.depth, self.placed);
        let mut row = self.rows[depth];
        let halt = loop {
            if row.untried == 0 {
                if depth == 0 {
                    break Halt::Exhausted;
                }
                depth -= 1;
                row = self.rows[depth];
                continue;
            }
            let queen = row.untried & row.untried.wrapping_neg();
            row.untried ^= queen;
            placed += 1;
            let attacks = row.attacks.below(queen);
            let open_below = open.get(depth + 1);
            let untried = open_below.map_or(0, |&open| attacks.safe(open));
            let is_solution = open_below.is_none();
            if !is_solution
                && (untried == 0 || LOOK_AHEAD && !can_fill(&open[depth + 1..], attacks))
            {
                continue;
            }
            self.rows[depth] = row;
            depth += 1;
            row = Row { attacks, untried };
            if is_solution {
                break Halt::Found;
            }
            if placed >= limit {
                break Halt::Paused;
            }
        };
        self.rows[depth] = row;
        (self.depth, self.placed) = (depth, placed);
        halt
    }
}

fn oriented(size: Size, direction: Direction, col: u8) -> u8 {
    match direction {
        Direction::Forward => col,
        Direction::Backward => size.mirror(col),
    }
}

/// Returns whether each remaining row has a safe square, and those squares cover as many columns as
/// there are rows.
#[inline]
pub(crate) fn can_fill(open: &[u32], mut attacks: Attacks) -> bool {
    let mut columns = 0;
    for &row in open {
        let safe = attacks.safe(row);
        if safe == 0 {
            return false;
        }
        columns |= safe;
        attacks = attacks.below(0);
    }
    columns.count_ones() as usize == open.len()
}
