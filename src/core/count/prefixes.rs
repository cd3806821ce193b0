use crate::board::SquareSet;

/// Keys are limited because a tally has an entry for each and is sent between threads.
const MAX_KEYS: usize = 1 << 17;
const MAX_ROWS: usize = 4;

/// The ways to fill a puzzle's first few free rows, numbered in lexicographic order.
///
/// A key reads those rows' columns as the digits of a number in base n. So solutions with a
/// smaller key come earlier, and a mirror turns key `k` into `count() - 1 - k`.
pub struct Prefixes {
    open: SquareSet,
    rows: Vec<usize>,
}

impl Prefixes {
    pub fn new(open: &SquareSet) -> Self {
        let open = open.pruned();
        let n = open.size().get();
        let mut rows = open.free_rows();
        let fitting = MAX_KEYS.checked_ilog(n).unwrap_or(0) as usize;
        // The join reads a key from the top half alone.
        rows.truncate(fitting.min(MAX_ROWS).min(rows.len() / 2));
        Self { open, rows }
    }

    /// Returns the puzzle, pruned.
    pub(super) fn open(&self) -> &SquareSet {
        &self.open
    }

    /// Returns how many rows a prefix fills.
    pub fn depth(&self) -> usize {
        self.rows.len()
    }

    pub fn count(&self) -> usize {
        self.base().pow(self.depth() as u32)
    }

    pub fn key_of(&self, solution: &[u8]) -> usize {
        let digits = self.rows.iter().map(|&row| usize::from(solution[row]));
        digits.fold(0, |key, digit| key * self.base() + digit)
    }

    /// Returns the puzzle restricted to the solutions with this key, or `None` if the key's queens
    /// cannot all be placed.
    pub fn narrowed(&self, mut key: usize) -> Option<SquareSet> {
        let mut open = self.open.clone();
        for &row in self.rows.iter().rev() {
            let queen = self.open.size().square(row, key % self.base())?;
            open = open.contains(queen).then(|| open.with_queen(queen))?;
            key /= self.base();
        }
        (key == 0).then_some(open)
    }

    /// Returns what a queen in the `nth` free row adds to the key.
    pub(super) fn share(&self, nth: usize, col: u8) -> usize {
        let rows_after = self.depth().checked_sub(nth + 1);
        rows_after.map_or(0, |after| usize::from(col) * self.base().pow(after as u32))
    }

    fn base(&self) -> usize {
        self.open.size().get()
    }
}
