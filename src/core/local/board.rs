//! A board with one queen per row, and a count of the queens on each column and diagonal.

use crate::board::Place;
use std::ops::Range;

/// Long loops are split into chunks of this many rows, because wasm engines switch to optimized
/// code only between calls.
pub const CHUNK_ROWS: usize = 4096;

/// Splits `0..n` into consecutive ranges of at most [`CHUNK_ROWS`].
pub fn chunks(n: usize) -> impl Iterator<Item = Range<usize>> {
    (0..n)
        .step_by(CHUNK_ROWS)
        .map(move |start| start..n.min(start + CHUNK_ROWS))
}

pub struct LocalBoard {
    queens: Vec<u32>,
    /// The number of queens on each line, capped at 255. Using bytes lets SIMD scan a row sixteen
    /// squares at a time.
    counts: Vec<u8>,
    /// The amount by which each count exceeds 255. Empty until some count does.
    excess: Vec<u32>,
    attacks: u64,
    /// The kinds of line (columns, rising diagonals, falling diagonals) not yet counted.
    uncounted: Range<usize>,
}

impl LocalBoard {
    pub fn new(queens: Vec<u32>) -> Self {
        let mut board = Self::uncounted(queens);
        while board.count_next_kind() {}
        board
    }

    /// Creates a board that cannot be used until `count_next_kind` has returned `false`.
    pub(super) fn uncounted(queens: Vec<u32>) -> Self {
        Self {
            counts: vec![0; 5 * queens.len()],
            queens,
            excess: Vec::new(),
            attacks: 0,
            uncounted: 0..3,
        }
    }

    /// Counts the queens on one more kind of line, or returns `false` if none is left. The counts
    /// for one kind fit in the processor's cache.
    pub(super) fn count_next_kind(&mut self) -> bool {
        let Some(kind) = self.uncounted.next() else {
            return false;
        };
        chunks(self.n()).for_each(|rows| self.count(kind, rows));
        true
    }

    #[inline(never)]
    fn count(&mut self, kind: usize, rows: Range<usize>) {
        let ((first, slope), mut attacks) = (self.kinds()[kind], 0);
        for row in rows {
            let line = first.wrapping_add_signed(slope * row as isize) + self.queens[row] as usize;
            attacks += u64::from(self.add_to_line(line));
        }
        self.attacks += attacks;
    }

    pub fn n(&self) -> usize {
        self.queens.len()
    }

    pub fn queens(&self) -> &[u32] {
        &self.queens
    }

    /// Returns the number of pairs of queens that share a line, even if another queen is between
    /// them. Textbooks call this h.
    pub fn attacks(&self) -> u64 {
        self.attacks
    }

    /// For columns and both diagonal directions, returns the index of the line through the top left
    /// square, and how much that index changes per row.
    #[inline(always)]
    fn kinds(&self) -> [(usize, isize); 3] {
        [(0, 0), (self.n(), 1), (4 * self.n() - 1, -1)]
    }

    /// Returns the indices of a square's column and diagonals. Each increases by one for the next
    /// square in the row.
    #[inline(always)]
    fn lines(&self, row: usize, col: u32) -> [usize; 3] {
        let ([_, (rising, _), (falling, _)], col) = (self.kinds(), col as usize);
        [col, rising + row + col, falling - row + col]
    }

    #[inline(always)]
    fn on_line(&self, line: usize) -> u32 {
        match self.counts[line] {
            u8::MAX => u32::from(u8::MAX) + self.excess.get(line).unwrap_or(&0),
            count => count.into(),
        }
    }

    /// Returns how many queens of other rows attack a square.
    #[inline(always)]
    pub fn conflicts(&self, row: usize, col: u32) -> u32 {
        let [column, rising, falling] = self.lines(row, col);
        let own = if self.queens[row] == col { 3 } else { 0 };
        self.on_line(column) + self.on_line(rising) + self.on_line(falling) - own
    }

    #[inline(always)]
    pub fn is_attacked(&self, row: usize) -> bool {
        self.conflicts(row, self.queens[row]) > 0
    }

    /// Returns the rows whose queens are attacked, in ascending order.
    pub fn attacked_rows(&self) -> Vec<usize> {
        match self.attacks {
            0 => Vec::new(),
            _ => self.crowded_rows(&self.counts),
        }
    }

    /// Returns, in ascending order, the rows whose queens are attacked or would be if a queen were
    /// added on each of `squares`.
    pub(super) fn exposed_rows(&self, squares: impl Iterator<Item = Place>) -> Vec<usize> {
        let mut counts = self.counts.clone();
        for line in squares.flat_map(|[row, col]| self.lines(row as usize, col)) {
            counts[line] = counts[line].saturating_add(1);
        }
        self.crowded_rows(&counts)
    }

    /// Returns, in ascending order, the rows whose queens are on a line with a count above one.
    fn crowded_rows(&self, counts: &[u8]) -> Vec<usize> {
        let mut found = Vec::new();
        for kind in 0..3 {
            chunks(self.n()).for_each(|rows| self.add_crowded(counts, kind, rows, &mut found));
        }
        radsort::sort(&mut found);
        found.dedup();
        found
    }

    #[inline(never)]
    fn add_crowded(&self, counts: &[u8], kind: usize, rows: Range<usize>, found: &mut Vec<usize>) {
        let (first, slope) = self.kinds()[kind];
        for (row, &col) in rows.clone().zip(&self.queens[rows]) {
            if counts[first.wrapping_add_signed(slope * row as isize) + col as usize] > 1 {
                found.push(row);
            }
        }
    }

    /// Returns the number of attacks there would be if a row's queen moved to this column.
    pub fn attacks_after(&self, row: usize, col: u32) -> u64 {
        let [now, then] = [self.queens[row], col].map(|col| u64::from(self.conflicts(row, col)));
        self.attacks - now + then
    }

    pub fn move_queen(&mut self, row: usize, col: u32) {
        for line in self.lines(row, self.queens[row]) {
            match self.excess.get_mut(line).filter(|excess| **excess > 0) {
                Some(excess) => *excess -= 1,
                None => self.counts[line] -= 1,
            }
            self.attacks -= u64::from(self.on_line(line));
        }
        self.queens[row] = col;
        for line in self.lines(row, col) {
            self.attacks += u64::from(self.add_to_line(line));
        }
    }

    /// Adds a queen to a line and returns the line's previous count.
    #[inline(always)]
    fn add_to_line(&mut self, line: usize) -> u32 {
        let count = self.counts[line];
        if count == u8::MAX {
            return self.add_to_excess(line);
        }
        self.counts[line] = count + 1;
        count.into()
    }

    #[cold]
    fn add_to_excess(&mut self, line: usize) -> u32 {
        self.excess.resize(self.counts.len(), 0);
        self.excess[line] += 1;
        self.on_line(line) - 1
    }

    /// Returns the counts of the three lines through each of these squares of a row. The counts
    /// include the row's own queen.
    pub(super) fn counts_along(&self, row: usize, cols: Range<usize>) -> [&[u8]; 3] {
        self.lines(row, cols.start as u32)
            .map(|first| &self.counts[first..first + cols.len()])
    }
}
