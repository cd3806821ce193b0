//! Blanks out what is no part of the output: comments, prompts, tags and the names of types.

use super::leftovers::looks_like_board;
use super::marks::{all, any, is_digit, is_in_word, is_letter, is_mark, run_of};
use super::text::{Span, first_line, skipping};

/// An end is looked for no farther, or many openings would take quadratic time.
const LONGEST_COMMENT: usize = 1000;
/// The text's own size is not known yet.
const USUAL_SIZE: u32 = 8;

#[derive(Default)]
pub struct Cleaner {
    pub at: usize,
    /// Those that look like boards.
    pub comments: Vec<Span>,
    /// Whether the line so far has anything but spaces.
    is_line_begun: bool,
    /// Where the marks after the latest `#` end.
    marks_end: usize,
}

impl Cleaner {
    /// Cleans up to `until`, or a little past it.
    pub fn advance(&mut self, bytes: &mut [u8], until: usize) {
        while self.at < until.min(bytes.len()) {
            let before = self.at.checked_sub(1).map_or(b'\n', |at| bytes[at]);
            let rest = &mut bytes[self.at..];
            // Most bytes start nothing.
            if before != b'\n' && matches!(rest[0], b'.' | b'Q' | b'"' | b',' | b'0'..=b'9') {
                self.is_line_begun = true;
                self.at += 1;
                continue;
            }
            if before == b'\n' {
                mend_decimal_commas(rest);
            }
            // Without this, a long row of `# # #` would be searched again from each of them.
            let is_known = rest[0] == b'#' && self.at < self.marks_end;
            let mut length = if is_known { 0 } else { comment(before, rest) };
            if rest[0] == b'#' && !is_known && length == 0 {
                self.marks_end = self.at + marks_after(rest);
            }
            if length > 0 {
                if looks_like_board(&rest[..length], USUAL_SIZE) {
                    self.comments.push(Span::new(self.at, self.at + length));
                }
                // A line that is all comment does not part the lines around it.
                length += usize::from(!self.is_line_begun && rest.get(length) == Some(&b'\n'));
            } else {
                length = noise(before, rest);
            }
            rest[..length].fill(b' ');
            if rest[0] != b' ' {
                self.is_line_begun = rest[0] != b'\n';
            }
            self.at += length.max(1);
        }
    }
}

fn comment(before: u8, rest: &[u8]) -> usize {
    let line = || first_line(rest).len();
    match rest {
        [b'/', b'*', ..] if !is_in_word(before) || before == b'Q' || before == b'.' => {
            let near = 3..rest.len().min(LONGEST_COMMENT);
            let end = near.into_iter().find(|&at| rest[at - 1..=at] == *b"*/");
            end.map_or_else(line, |end| end + 1)
        }
        // Neither an address nor a shaded square.
        [b'/', b'/', after @ ..] if !b":/|".contains(&before) && after.first() != Some(&b'/') => {
            line()
        }
        // Not the sign of `100%`.
        [b'%' | b'$', ..] if !is_digit(before) => line(),
        [b'#', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] if is_remark(rest) => line(),
        _ => 0,
    }
}

/// `#` is also a square, so it starts a comment only where more than squares follow.
fn is_remark(rest: &[u8]) -> bool {
    let other = rest.get(marks_after(rest));
    // A spreadsheet's `#DIV/0!` or `#N/A`, and the number of a list, as in `# 1:`.
    let is_cell = rest[1].is_ascii_uppercase() && !rest.get(2).is_some_and(u8::is_ascii_lowercase);
    let number = skipping(&rest[1..], b" ");
    if is_cell || matches!(number[run_of(number, is_digit)..], [b':' | b')', ..]) {
        return false;
    }
    match other {
        Some(b'2'..=b'9') => is_digit(rest[2]),
        other => other.is_some_and(|&byte| is_letter(byte) || b"[(".contains(&byte)),
    }
}

fn marks_after(rest: &[u8]) -> usize {
    run_of(rest, |byte| is_mark(byte) || b" \t,".contains(&byte))
}

fn noise(before: u8, rest: &[u8]) -> usize {
    match rest {
        [b'\\', b'n', ..] => 2,
        // A percentage, or zsh's mark on output that lacks a last line end.
        [b'%' | b'$', ..] => 1,
        // A sad face opens no list.
        [b'(', b'\n', ..] if b":-'".contains(&before) => 1,
        [b'n', b'p', b'.', ..] => run_of(rest, is_in_word),
        [b'<', b'/' | b'a'..=b'z', after @ ..] => {
            let name = run_of(after, is_letter);
            (3 + name) * usize::from(after.get(name) == Some(&b'>'))
        }
        // A shell's prompt sticks to output that lacks a last line end.
        [b'P', b'S', b' ', _, b':', b'\\', ..] | [b'C'..=b'F', b':', b'\\', ..] => {
            first_line(rest).len()
        }
        [b'a'..=b'z', next, ..] if !before.is_ascii_lowercase() && is_letter(*next) => {
            let user = run_of(rest, |byte| byte.is_ascii_alphanumeric());
            let is_prompt = rest.get(user) == Some(&b'@') && !all(&rest[..user], is_mark);
            if is_prompt { first_line(rest).len() } else { 0 }
        }
        _ => 0,
    }
}

/// A spreadsheet may write a row as `1,0;0,0;0,0`.
fn mend_decimal_commas(rest: &mut [u8]) {
    let length = run_of(rest, |byte| is_digit(byte) || b",;\t\"".contains(&byte));
    let line = &mut rest[..length];
    let mut fields = line.split(|byte| b";\t".contains(byte));
    let is_decimal = |field: &[u8]| {
        let mut parts = field.split(|&byte| byte == b',');
        let zeros = parts.nth(1).unwrap_or_default();
        !any(skipping(zeros, b"0"), is_digit) && parts.next().is_none()
    };
    if fields.clone().count() > 2 && fields.all(is_decimal) {
        let commas = line.iter_mut().filter(|byte| **byte == b',');
        commas.for_each(|comma| *comma = b'.');
    }
}
