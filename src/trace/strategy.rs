use super::Strike;
use super::watch::{StepContext, Watch};
use crate::board::{Line, Size, Square, SquareSet};
use serde::Serialize;
use tsify::Tsify;

/// What sets one algorithm apart from another: its data structure, and how it picks squares.
pub trait Strategy {
    /// What to do next on a board that is not yet full, whose first row without a queen is `topmost`.
    fn next_row(&self, topmost: u8) -> NextRow;

    /// An algorithm that visits only free squares has nothing to test.
    fn test(&self, _square: Square) -> SquareTest {
        SquareTest {
            clash: None,
            checks: 0,
        }
    }

    fn place(&mut self, square: Square);

    /// Takes back the latest queen.
    fn remove(&mut self, square: Square);

    /// Each row's remaining squares, if the algorithm keeps them.
    fn choices(&self) -> Option<SquareSet> {
        None
    }

    /// What was struck from the choices when the queen at this depth was placed.
    fn strikes(&self, _depth: usize, _queen: Square) -> Vec<Strike> {
        Vec::new()
    }

    /// What was struck from the choices before the first queen was placed.
    fn opening_strikes(&self) -> Vec<Strike> {
        Vec::new()
    }

    /// Whether it finds that there is no solution without making its first call.
    fn fails_at_once(&self) -> bool {
        false
    }

    /// Under the names that the listings give them.
    fn variables(&self, context: &StepContext) -> Vec<(&'static str, Value)>;

    fn watch(&self, context: &StepContext) -> Watch;
}

/// The row to fill next.
#[derive(Clone, Copy, Debug, Default)]
pub struct NextRow {
    pub row: u8,
    /// The columns to visit, from left to right.
    pub columns: u32,
    /// The elementary checks that it took to find them.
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
