/// The squares of one row that the queens above it attack, as masks of columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacks {
    pub columns: u32,
    rightward: u32,
    leftward: u32,
}

impl Attacks {
    /// Returns the attacks on the next row after placing a queen in this row. `queen` is a mask
    /// with one bit set.
    #[inline]
    pub fn below(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }

    /// Returns the columns of `open` that no queen attacks.
    #[inline]
    pub fn safe(self, open: u32) -> u32 {
        open & !(self.columns | self.rightward | self.leftward)
    }
}
