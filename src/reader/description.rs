//! Describes how a text was read. The message catalog's `reading` message turns this into a
//! sentence.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// Another way to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Swaps rows and columns.
    Transposed,
    /// Counts from 1 instead of 0, or the reverse.
    OtherBase,
    /// Reads the marks as blocked squares instead of queens, or the reverse.
    OtherMarks,
    /// The boards that another recognizer finds.
    OtherNotation,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub form: Form,
    /// The number of the first row and column, where the text has numbers.
    pub base: Option<u8>,
    /// How marks were interpreted, for a grid with marks other than Q and blanks.
    pub marks: Option<Marks>,
    /// Whether each list starts with its own sequence number.
    pub is_numbered: bool,
    /// How the first entry was interpreted, for lists that all start with 0.
    pub slot_zero: Option<SlotZero>,
    pub is_size_guessed: bool,
    /// A list is still open where the text ends.
    pub is_unclosed: bool,
    /// The pairs are in one flat list, which could also be read as the column of each row.
    pub is_flat: bool,
    /// Each row is a list of characters, where LeetCode 51 wants a string.
    pub has_character_lists: bool,
    /// The text includes a judge's expected answer, which was ignored.
    pub has_expected: bool,
    /// A starting board or debug output was ignored.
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
    /// Q is a queen, and every other mark is an empty square.
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SlotZero {
    /// Read as a queen in the corner.
    Kept,
    Skipped,
}
