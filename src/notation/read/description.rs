//! How a text was read. The catalogue's `reading` message makes a sentence of it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// Another way to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Rows for columns.
    Transposed,
    /// From 1 for from 0, or the reverse.
    OtherBase,
    /// Blocked squares for queens, or the reverse.
    OtherMarks,
    /// The boards that another recogniser finds.
    OtherNotation,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub form: Form,
    /// The number of the first row and column, where the text has numbers.
    pub base: Option<u8>,
    /// For a grid that has other marks than Q and blanks.
    pub marks: Option<Marks>,
    /// Each list starts with its own number.
    pub is_numbered: bool,
    /// For lists that all start with 0.
    pub slot_zero: Option<SlotZero>,
    pub is_size_guessed: bool,
    /// A list is still open where the text ends.
    pub is_unclosed: bool,
    /// The pairs stand in one list, which could also be the column of each row.
    pub is_flat: bool,
    /// Each row is a list of characters, where LeetCode 51 wants a string.
    pub has_character_lists: bool,
    /// A judge's own answer follows, and was set aside.
    pub has_expected: bool,
    /// A starting board or debug output was set aside.
    pub has_debug_output: bool,
    /// How many boards there are, if they are the steps of a search.
    pub steps: Option<u32>,
    /// The number of solutions that the text gives.
    pub count: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    #[default]
    Grid,
    Fen,
    ColumnOfEachRow,
    RowOfEachColumn,
    RowColumnPairs,
    ColumnRowPairs,
    ChessSquares,
    EmptyList,
    LoneQueen,
    SatModel,
    NoSolution,
    Count,
    /// The text has no answer that could be read.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Marks {
    Queen {
        mark: char,
    },
    Blocked {
        mark: char,
    },
    /// Beside Q, every other mark is an empty square.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SlotZero {
    /// Read as a queen in the corner.
    Kept,
    Skipped,
}
