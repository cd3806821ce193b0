use serde::Serialize;
use tsify::Tsify;

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_NESTING: usize = 32;
pub const MAX_BOARDS: usize = 1_000_000;
/// The size of the largest board that can be checked against a task.
pub const MAX_LISTED: usize = 1_000_000;

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadError {
    TooLong,
    TooDeep,
    TooMany,
    /// A binary file, such as a zip archive.
    NotText,
    NoBoard,
    /// Boards that are empty lists.
    OnlyEmpty,
    /// An answer without a board, whose size therefore cannot be inferred.
    NoSize,
    NoCount,
    SeveralCounts,
    /// The input is not in the format of the named problem.
    BadInput,
    Line {
        line: u32,
        cause: Cause,
    },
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
    /// Larger than a board that can be drawn.
    TooWide,
    /// Larger than [`MAX_LISTED`].
    TooLarge,
    /// Far more squares than a board has queens, as in a list of moves.
    TooManyQueens,
    Totals,
    /// CSPLib's excluded diagonals.
    Diagonals,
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
