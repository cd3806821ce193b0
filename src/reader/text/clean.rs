//! Blanks out text that is not part of the output: comments, prompts, tags and type names.

use super::board_like::looks_like_board;
use super::marks::{all, any, is_digit, is_in_word, is_letter, is_mark, prefix_length};
use super::plain::{Span, first_line, skip_leading};

/// How far to search for the end of a comment. Without a limit, many unclosed comments would take
/// quadratic time.
const LONGEST_COMMENT: usize = 1000;
/// The board size to assume, since the text's own size is not known yet.
const USUAL_SIZE: u32 = 8;

#[derive(Default)]
pub struct Cleaner {
    pub at: usize,
    /// The comments that look like boards.
    pub comments: Vec<Span>,
    /// Whether the line so far has anything but spaces.
    is_line_begun: bool,
    /// The offset at which the marks after the latest `#` end.
    marks_end: usize,
}

impl Cleaner {
    /// Cleans up to `until`, or a little past it.
    pub fn advance(&mut self, bytes: &mut [u8], until: usize) {
        while self.at < until.min(bytes.len()) {
            let before = self.at.checked_sub(1).map_or(b'\n', |at| bytes[at]);
            let rest = &mut bytes[self.at..];
            // Fast path: most bytes cannot start anything that needs cleaning.
            if before != b'\n' && matches!(rest[0], b'.' | b'Q' | b'"' | b',' | b'0'..=b'9') {
                self.is_line_begun = true;
                self.at += 1;
                continue;
            }
            if before == b'\n' {
                replace_decimal_commas(rest);
            }
            // Without this check, a long row of `# # #` would be scanned again from each `#`.
            let is_known = rest[0] == b'#' && self.at < self.marks_end;
            let mut length = if is_known { 0 } else { comment(before, rest) };
            if rest[0] == b'#' && !is_known && length == 0 {
                self.marks_end = self.at + marks_after(rest);
            }
            if length > 0 {
                if looks_like_board(&rest[..length], USUAL_SIZE) {
                    self.comments.push(Span::new(self.at, self.at + length));
                }
                // Remove the line break of a comment-only line too, so that it does not separate
                // the lines around it.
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
        // A `//` comment, unless it is part of a URL or a shaded square.
        [b'/', b'/', after @ ..] if !b":/|".contains(&before) && after.first() != Some(&b'/') => {
            line()
        }
        // A comment or a prompt, unless it follows a digit, as in `100%`.
        [b'%' | b'$', ..] if !is_digit(before) => line(),
        [b'#', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] if is_remark(rest) => line(),
        _ => 0,
    }
}

/// Returns whether a `#` starts a comment. It can also be a square, so something other than squares
/// must follow.
fn is_remark(rest: &[u8]) -> bool {
    let other = rest.get(marks_after(rest));
    // Exclude a spreadsheet's `#DIV/0!` or `#N/A`, and list numbering such as `# 1:`.
    let is_cell = rest[1].is_ascii_uppercase() && !rest.get(2).is_some_and(u8::is_ascii_lowercase);
    let number = skip_leading(&rest[1..], b" ");
    if is_cell || matches!(number[prefix_length(number, is_digit)..], [b':' | b')', ..]) {
        return false;
    }
    match other {
        Some(b'2'..=b'9') => is_digit(rest[2]),
        other => other.is_some_and(|&byte| is_letter(byte) || b"[(".contains(&byte)),
    }
}

fn marks_after(rest: &[u8]) -> usize {
    prefix_length(rest, |byte| is_mark(byte) || b" \t,".contains(&byte))
}

fn noise(before: u8, rest: &[u8]) -> usize {
    match rest {
        [b'\\', b'n', ..] => 2,
        // A percent sign, or the mark that zsh prints after output without a final newline.
        [b'%' | b'$', ..] => 1,
        // The parenthesis of a sad face, `:(`, does not open a list.
        [b'(', b'\n', ..] if b":-'".contains(&before) => 1,
        [b'n', b'p', b'.', ..] => prefix_length(rest, is_in_word),
        [b'<', b'/' | b'a'..=b'z', after @ ..] => {
            let name = prefix_length(after, is_letter);
            (3 + name) * usize::from(after.get(name) == Some(&b'>'))
        }
        // A shell prompt is on the same line as output that has no final newline.
        [b'P', b'S', b' ', _, b':', b'\\', ..] | [b'C'..=b'F', b':', b'\\', ..] => {
            first_line(rest).len()
        }
        [b'a'..=b'z', next, ..] if !before.is_ascii_lowercase() && is_letter(*next) => {
            let user = prefix_length(rest, |byte| byte.is_ascii_alphanumeric());
            let is_prompt = rest.get(user) == Some(&b'@') && !all(&rest[..user], is_mark);
            if is_prompt { first_line(rest).len() } else { 0 }
        }
        _ => 0,
    }
}

/// Replaces decimal commas with points, since a spreadsheet may write a row as `1,0;0,0;0,0`.
fn replace_decimal_commas(rest: &mut [u8]) {
    let length = prefix_length(rest, |byte| is_digit(byte) || b",;\t\"".contains(&byte));
    let line = &mut rest[..length];
    let mut fields = line.split(|byte| b";\t".contains(byte));
    let is_decimal = |field: &[u8]| {
        let mut parts = field.split(|&byte| byte == b',');
        let zeros = parts.nth(1).unwrap_or_default();
        !any(skip_leading(zeros, b"0"), is_digit) && parts.next().is_none()
    };
    if fields.clone().count() > 2 && fields.all(is_decimal) {
        let commas = line.iter_mut().filter(|byte| **byte == b',');
        commas.for_each(|comma| *comma = b'.');
    }
}
