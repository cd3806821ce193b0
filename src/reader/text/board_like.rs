//! A quick test of whether one line of text could be a board, or a row of one.

use super::marks::{any, count_matching, is_digit, is_in_word, is_letter, is_mark, is_queen};
use super::number;

pub fn looks_like_board(line: &[u8], n: u32) -> bool {
    let unlabelled = line
        .rsplit(|byte| b":=".contains(byte))
        .next()
        .unwrap_or(line);
    line.len() > 3
        && (has_columns(line, n)
            || has_columns(unlabelled, n)
            || has_row(line, n)
            || has_spaced_row(line))
}

/// Returns whether a line is mostly numbers that fit the board, and is not a heading such as
/// `0 1 2 3`.
fn has_columns(line: &[u8], n: u32) -> bool {
    let (mut fitting, mut others, mut at) = (Vec::new(), 0, 0);
    while let Some(next) = number::next(line, at) {
        let is_padded = matches!(line[next.span.start as usize..], [b'0', b'0'..=b'9', ..]);
        match u32::try_from(next.value) {
            Ok(value) if value <= n && !is_padded => fitting.push(value),
            _ => others += 1,
        }
        at = next.span.end as usize;
    }
    let words = line.split(|&byte| !is_letter(byte) && byte != b'/');
    others += words.filter(|word| any(word, is_letter)).count();
    let is_heading = fitting.is_sorted_by(|one, next| one + 1 == *next);
    fitting.len() > 2.max(2 * others)
        && !is_heading
        && (others == 0 || 2 * fitting.len() >= n as usize)
}

/// Returns whether a line has a queen among marks. One typo in a row still leaves a piece at least
/// half as long as the row.
fn has_row(line: &[u8], n: u32) -> bool {
    line.split(|&byte| !is_in_word(byte)).any(|word| {
        let marks = count_matching(word, |byte| {
            is_mark(byte) && !is_digit(byte) && !is_letter(byte)
        });
        any(word, is_queen) && marks > 1 && 2 * marks + 2 >= n as usize && marks + 3 > word.len()
    })
}

/// Returns whether a line is mostly space-separated empty squares, with at least one other mark.
fn has_spaced_row(line: &[u8]) -> bool {
    let words = || {
        line.split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty())
    };
    let blanks = words().filter(|word| matches!(word, [b'.' | b'_' | b'-']));
    let (blanks, all) = (blanks.count(), words().count());
    blanks > 2
        && 2 * blanks > all
        && words().any(|word| matches!(word, [mark] if !b"._-".contains(mark)))
}
