/// The squares of one row that the queens above it attack, as masks of columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacks {
    pub columns: u32,
    rightward: u32,
    leftward: u32,
}

impl Attacks {
    /// The attacks on the next row, once this row has a queen on the one bit of `queen`.
    #[inline]
    pub fn below(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }

    /// The columns of `open` that no queen attacks.
    #[inline]
    pub fn safe(self, open: u32) -> u32 {
        open & !(self.columns | self.rightward | self.leftward)
    }
}
