//! Counts symmetry classes of solutions without listing them. By Burnside's lemma, their number is
//! the mean, over the eight symmetries, of the number of solutions that each leaves unchanged.

use crate::board::{Size, Symmetry, columns_in};

/// Returns the number of classes, given the total number of solutions and the sum of [`unchanged`]
/// over the columns of the first row.
pub fn classes(size: Size, total: u64, unchanged: u64) -> u64 {
    // Only the solution for n = 1 is unchanged by a reflection. On a larger board, a queen would
    // attack its own mirror image.
    if size.get() == 1 {
        total
    } else {
        (total + unchanged) / 8
    }
}

/// Counts the solutions with their first queen in column `first` that a rotation leaves unchanged,
/// summed over the three rotations.
pub fn unchanged(size: Size, first: u8) -> u64 {
    let n = size.get();
    if n == 1 {
        return 0;
    }
    let mut search = HalfTurns {
        size,
        queens: vec![n as u8 / 2; n],
    };
    // When n is odd, the queen in the middle row must be on the center square.
    let centre = if n % 2 == 1 {
        search.lines(n / 2, n / 2)
    } else {
        Lines::default()
    };
    search.fill(0, 1 << first, centre)
}

/// Columns, rising diagonals and falling diagonals.
type Lines = [u64; 3];

/// Places queens in pairs that a 180° rotation swaps.
struct HalfTurns {
    size: Size,
    queens: Vec<u8>,
}

impl HalfTurns {
    fn lines(&self, row: usize, col: usize) -> Lines {
        [
            1 << col,
            1 << (row + col),
            1 << (self.size.get() - 1 - row + col),
        ]
    }

    fn fill(&mut self, row: usize, columns: u32, taken: Lines) -> u64 {
        let last = self.size.get() - 1;
        if row == self.size.get() / 2 {
            return 1 + 2 * u64::from(Symmetry::QuarterTurn.image(&self.queens) == self.queens);
        }
        let mut found = 0;
        for col in columns_in(columns & !taken[0] as u32) {
            let twin = self.size.mirror(col);
            let pair = [
                self.lines(row, col.into()),
                self.lines(last - row, twin.into()),
            ];
            if let Some(taken) = with(taken, pair[0]).and_then(|taken| with(taken, pair[1])) {
                (self.queens[row], self.queens[last - row]) = (col, twin);
                found += self.fill(row + 1, self.size.all_columns(), taken);
            }
        }
        found
    }
}

#[inline]
fn with([a, b, c]: Lines, [x, y, z]: Lines) -> Option<Lines> {
    (a & x | b & y | c & z == 0).then_some([a | x, b | y, c | z])
}
