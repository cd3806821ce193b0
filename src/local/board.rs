//! A queen in each row, and how many stand on each column and diagonal.

use crate::board::Place;
use std::ops::Range;

/// Engines swap in optimised code only between calls, so long loops are cut into this many rows.
pub const ROWS_AT_ONCE: usize = 4096;

/// Each of `0..n` once, a few thousand at a time.
pub fn stretches(n: usize) -> impl Iterator<Item = Range<usize>> {
    (0..n)
        .step_by(ROWS_AT_ONCE)
        .map(move |start| start..n.min(start + ROWS_AT_ONCE))
}

pub struct Board {
    queens: Vec<u32>,
    /// By line, up to 255. Bytes let a row be scanned sixteen squares at a time.
    counts: Vec<u8>,
    /// What a count has above that. It is empty until a line is so crowded.
    excess: Vec<u32>,
    attacks: u64,
    /// Among the kinds of line.
    uncounted: Range<usize>,
}

impl Board {
    pub fn new(queens: Vec<u32>) -> Self {
        let mut board = Self::uncounted(queens);
        while board.count_on() {}
        board
    }

    /// It is of no use until `count_on` has given false.
    pub(super) fn uncounted(queens: Vec<u32>) -> Self {
        Self {
            counts: vec![0; 5 * queens.len()],
            queens,
            excess: Vec::new(),
            attacks: 0,
            uncounted: 0..3,
        }
    }

    /// Counts one more kind of line, if any is left. One kind's counts fit the processor's cache.
    pub(super) fn count_on(&mut self) -> bool {
        let Some(kind) = self.uncounted.next() else {
            return false;
        };
        stretches(self.n()).for_each(|rows| self.count(kind, rows));
        true
    }

    #[inline(never)]
    fn count(&mut self, kind: usize, rows: Range<usize>) {
        let ((first, slope), mut attacks) = (self.kinds()[kind], 0);
        for row in rows {
            let line = first.wrapping_add_signed(slope * row as isize) + self.queens[row] as usize;
            attacks += u64::from(self.join(line));
        }
        self.attacks += attacks;
    }

    pub fn n(&self) -> usize {
        self.queens.len()
    }

    pub fn queens(&self) -> &[u32] {
        &self.queens
    }

    /// The pairs of queens that share a line, whatever stands between them. Textbooks call it h.
    pub fn attacks(&self) -> u64 {
        self.attacks
    }

    /// For columns and each way of diagonals: the top left square's line, and what a row adds to it.
    #[inline(always)]
    fn kinds(&self) -> [(usize, isize); 3] {
        [(0, 0), (self.n(), 1), (4 * self.n() - 1, -1)]
    }

    /// A square's column and diagonals. Each is one further on for the next square in the row.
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

    /// How many queens of other rows attack a square.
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

    /// In order.
    pub fn attacked_rows(&self) -> Vec<usize> {
        match self.attacks {
            0 => Vec::new(),
            _ => self.crowded_rows(&self.counts),
        }
    }

    /// In order, those that are attacked, or would be with one more queen on each of these squares.
    pub(super) fn exposed_rows(&self, squares: impl Iterator<Item = Place>) -> Vec<usize> {
        let mut counts = self.counts.clone();
        for line in squares.flat_map(|[row, col]| self.lines(row as usize, col)) {
            counts[line] = counts[line].saturating_add(1);
        }
        self.crowded_rows(&counts)
    }

    /// In order, the rows whose queens are on a line that counts more than one.
    fn crowded_rows(&self, counts: &[u8]) -> Vec<usize> {
        let mut found = Vec::new();
        for kind in 0..3 {
            stretches(self.n()).for_each(|rows| self.add_crowded(counts, kind, rows, &mut found));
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

    /// The attacks there would be if a row's queen moved to this column.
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
            self.attacks += u64::from(self.join(line));
        }
    }

    /// Adds a queen to a line, and gives how many were there.
    #[inline(always)]
    fn join(&mut self, line: usize) -> u32 {
        let count = self.counts[line];
        if count == u8::MAX {
            return self.join_crowd(line);
        }
        self.counts[line] = count + 1;
        count.into()
    }

    #[cold]
    fn join_crowd(&mut self, line: usize) -> u32 {
        self.excess.resize(self.counts.len(), 0);
        self.excess[line] += 1;
        self.on_line(line) - 1
    }

    /// The counts of the three lines through each of these squares of a row, its own queen included.
    pub(super) fn counts_along(&self, row: usize, cols: Range<usize>) -> [&[u8]; 3] {
        self.lines(row, cols.start as u32)
            .map(|first| &self.counts[first..first + cols.len()])
    }
}
