use serde::Serialize;
use tsify::Tsify;

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_NESTING: usize = 32;
pub const MAX_BOARDS: usize = 1_000_000;

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadError {
    TooLong,
    TooDeep,
    TooMany,
    NoBoard,
    OnlyEmpty,
    Line { line: u32, cause: Cause },
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cause {
    Ragged {
        found: usize,
        n: usize,
        of: Unit,
    },
    NotSquare,
    StrangeMark,
    CutShort,
    TooWide,
    OffBoard {
        n: usize,
    },
    MixedBases,
    SecondPuzzle,
    /// Characters were lost when the file's bytes became text.
    Encoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    Squares,
    Numbers,
}

impl Cause {
    pub fn at(self, line: u32) -> ReadError {
        ReadError::Line { line, cause: self }
    }
}
