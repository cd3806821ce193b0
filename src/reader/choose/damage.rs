//! Handles characters that were lost because a file was not in UTF-8 or UTF-16.
//!
//! Each lost character is read as a dot. That is correct for `·` as an empty square, and harmless
//! in a heading. Anywhere else the text is rejected, since the original character is unknown.

use super::reading::Reading;
use crate::description::Form;
use crate::error::{Cause, ReadError};
use crate::text::marks::{any, is_digit};
use crate::text::plain::Text;

/// A line with this many numbers is a list rather than a heading such as 8×8.
const MIN_NUMBERS_IN_LIST: usize = 3;

/// Returns an error to report instead of `result` if lost characters may have corrupted it.
pub fn encoding_error(plain: &Text, result: &Result<Vec<Reading>, ReadError>) -> Option<ReadError> {
    let is_wordless = |line: &[u8]| !any(line, |byte| byte.is_ascii_alphabetic() && byte != b'Q');
    plain.lost.first()?;
    let result = result.as_ref().map(|readings| &readings[0]);
    let has_empty_board =
        result.is_ok_and(|reading| (0..reading.len()).any(|at| reading.board(at).is_empty()));
    let is_corrupted = |number: u32, text: &[u8]| match result {
        Err(ReadError::Line { line, .. }) => number == *line || is_wordless(text),
        Err(ReadError::NoBoard) => true,
        Err(_) => false,
        Ok(reading) if reading.description.form == Form::Grid => {
            is_wordless(text)
                && (has_empty_board
                    || reading
                        .left_out
                        .binary_search_by_key(&number, |left| left.line)
                        .is_ok())
        }
        Ok(_) => is_wordless(text) && count_numbers(text) >= MIN_NUMBERS_IN_LIST,
    };
    let mut lost = &plain.lost[..];
    let mut end = 0;
    for line in plain.bytes.split(|&byte| byte == b'\n') {
        let number = plain.line(end as u32);
        end += line.len() + 1;
        let is_damaged = (*lost.first()? as usize) < end;
        if is_damaged && is_corrupted(number, line) {
            return Some(Cause::Encoding.at(number));
        }
        lost = &lost[lost.partition_point(|&at| (at as usize) < end)..];
    }
    None
}

fn count_numbers(line: &[u8]) -> usize {
    let numbers = line.split(|&byte| !is_digit(byte));
    numbers.filter(|digits| !digits.is_empty()).count()
}
