//! Lists of squares, as `row,col` pairs or as chess names.

use crate::board::{Size, Square};
use serde::Serialize;
use tsify::Tsify;

const GAPS: &str = ";()[]{}\"'“”‘’\u{feff}\u{200b}";
const LETTERS: u8 = 26;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SquareError {
    Unreadable { word: String },
    OffBoard { word: String },
}

/// Returns a column's chess name: `a` to `z`, then `aa` to `af`.
pub fn chess_file(col: u8) -> String {
    let mut file = String::from(if col < LETTERS { "" } else { "a" });
    file.push(char::from(b'a' + col % LETTERS));
    file
}

/// Returns the column of a chess file, in either case.
pub fn file_number(file: &[u8]) -> Option<usize> {
    let letter = |byte: u8| {
        byte.is_ascii_alphabetic()
            .then(|| usize::from(byte.to_ascii_lowercase() - b'a'))
    };
    match *file {
        [only] => letter(only),
        [first, second] => Some((letter(first)? + 1) * usize::from(LETTERS) + letter(second)?),
        _ => None,
    }
}

/// Returns a row's chess number, which counts from 1 at the bottom.
pub fn chess_rank(size: Size, row: u8) -> usize {
    size.get() - usize::from(row)
}

/// Parses each square in a list such as `4,1 3,3` or `b4 d5`. An invalid square does not affect the
/// others.
///
/// Letter case, brackets, quotes, semicolons and spaces around commas are ignored.
pub fn read_squares(size: Size, text: &str) -> Vec<Result<Square, SquareError>> {
    let mut words = words(text).peekable();
    let mut squares = Vec::new();
    while let Some(word) = words.next() {
        let col = words.next_if(|next| next.follows_comma && !is_name(word.text));
        squares.push(match col {
            Some(col) => locate(size, pair(word.text, col.text), &[word.text, ",", col.text]),
            None => locate(size, chess_name(size, word.text), &[word.text]),
        });
    }
    squares
}

struct Word<'a> {
    text: &'a str,
    follows_comma: bool,
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let is_gap = |c: char| c.is_whitespace() || GAPS.chars().any(|gap| gap == c);
    text.split([',', '，'])
        .enumerate()
        .flat_map(move |(commas, run)| {
            let texts = run.split(is_gap).filter(|text| !text.is_empty());
            texts.enumerate().map(move |(index, text)| Word {
                text,
                follows_comma: commas > 0 && index == 0,
            })
        })
}

fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
}

/// A number that overflows becomes `usize::MAX`, so it is reported as off the board.
fn number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn pair(row: &str, col: &str) -> Option<(usize, usize)> {
    Some((number(row)?, number(col)?))
}

fn chess_name(size: Size, word: &str) -> Option<(usize, usize)> {
    let (file, rank) = word.split_at_checked(word.find(|c: char| !c.is_ascii_alphabetic())?)?;
    let col = file_number(file.as_bytes())?;
    let row = size.get().checked_sub(number(rank)?).unwrap_or(usize::MAX);
    Some((row, col))
}

fn locate(
    size: Size,
    place: Option<(usize, usize)>,
    spelling: &[&str],
) -> Result<Square, SquareError> {
    let word = || spelling.concat();
    let (row, col) = place.ok_or_else(|| SquareError::Unreadable { word: word() })?;
    size.square(row, col)
        .ok_or_else(|| SquareError::OffBoard { word: word() })
}
