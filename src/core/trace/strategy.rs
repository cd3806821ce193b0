use super::Strike;
use super::watch::{StepContext, Watch};
use crate::board::{Line, Size, Square, SquareSet};
use serde::Serialize;
use tsify::Tsify;

/// What sets one algorithm apart from another: its data structure, and how it picks squares.
pub trait Strategy {
    /// Chooses the next row and the columns to visit. The board is not yet full, and `topmost` is
    /// its first row without a queen.
    fn next_row(&self, topmost: u8) -> NextRow;

    /// Tests a square. The default accepts it, for algorithms that visit only free squares.
    fn test(&self, _square: Square) -> SquareTest {
        SquareTest {
            clash: None,
            checks: 0,
        }
    }

    fn place(&mut self, square: Square);

    /// Takes back the latest queen.
    fn remove(&mut self, square: Square);

    /// Returns each row's remaining squares, if the algorithm keeps them.
    fn choices(&self) -> Option<SquareSet> {
        None
    }

    /// Returns the squares ruled out when the queen at this depth was placed.
    fn strikes(&self, _depth: usize, _queen: Square) -> Vec<Strike> {
        Vec::new()
    }

    /// Returns the squares ruled out before the first queen was placed.
    fn opening_strikes(&self) -> Vec<Strike> {
        Vec::new()
    }

    /// Returns whether the algorithm finds that there is no solution before making its first call.
    fn fails_before_first_call(&self) -> bool {
        false
    }

    /// Returns the algorithm's variables, named as in the code listings.
    fn variables(&self, context: &StepContext) -> Vec<(&'static str, Value)>;

    fn watch(&self, context: &StepContext) -> Watch;
}

/// The row to fill next.
#[derive(Clone, Copy, Debug, Default)]
pub struct NextRow {
    pub row: u8,
    /// The columns to visit, from left to right.
    pub columns: u32,
    /// The number of elementary checks that it took to find those columns.
    pub checks: u32,
}

impl NextRow {
    pub fn whole_row(size: Size, row: u8) -> Self {
        Self {
            row,
            columns: size.all_columns(),
            checks: 0,
        }
    }
}

pub struct SquareTest {
    /// The first line through the square that was found to hold a queen.
    pub clash: Option<Line>,
    pub checks: u32,
}

impl SquareTest {
    /// Reads a flag for each line until one is set, as `a or b or c` does.
    #[inline]
    pub fn of_flags(lines: [Line; 3], is_set: impl Fn(Line) -> bool) -> Self {
        let failed = lines.iter().position(|&line| is_set(line));
        Self {
            clash: failed.map(|at| lines[at]),
            checks: failed.map_or(3, |at| at as u32 + 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Value {
    Mask(u32),
    Flags(Vec<bool>),
    List(Vec<u8>),
    Lists(Vec<Vec<u8>>),
}
