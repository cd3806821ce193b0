//! A table of numbers, and the separators between them. A separator is all the text between two
//! numbers.

use crate::text::marks::{is_closer, is_letter, is_opener};
use crate::text::number::Number;
use crate::text::plain::{Span, Text, last_byte_except, skip_leading};

pub const MAX_SEPARATOR_LENGTH: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Separator {
    /// A hash of everything but spaces, line breaks, quotes and digits. `None` if the text is too
    /// long to be a separator.
    hash: Option<u32>,
    pub lines: u8,
    pub has_letter: bool,
    pub has_bracket: bool,
    pub has_comma: bool,
    /// Whether the separator contains `=` or `:`.
    pub assigns: bool,
}

impl Separator {
    pub fn of(bytes: &[u8]) -> Self {
        let mut separator = Self::default();
        if bytes.len() > MAX_SEPARATOR_LENGTH {
            return separator;
        }
        let mut hash = 0u32;
        for &byte in bytes {
            match byte {
                b' ' | b'\t' | b'"' | b'\'' | b'0'..=b'9' => {}
                b'\n' => separator.lines += 1,
                _ => {
                    hash = hash.wrapping_mul(31).wrapping_add(byte.into());
                    separator.has_letter |= is_letter(byte);
                    separator.has_bracket |= is_opener(byte) || is_closer(byte);
                    separator.has_comma |= byte == b',';
                    separator.assigns |= matches!(byte, b'=' | b':');
                }
            }
        }
        // Indented JSON puts each bracket on its own line.
        let max_lines = if separator.has_bracket && separator.has_comma && !separator.has_letter {
            3
        } else {
            2
        };
        separator.hash = (separator.lines <= max_lines).then_some(hash);
        separator
    }

    /// Returns whether two separators match. With `may_wrap`, a single line break is ignored.
    pub fn is_like(self, other: Self, may_wrap: bool) -> bool {
        let wraps = may_wrap && self.lines.max(other.lines) == 1;
        self.hash.is_some() && self.hash == other.hash && (self.lines == other.lines || wraps)
    }

    pub fn is_short(self) -> bool {
        self.hash.is_some()
    }

    pub fn is_plain(self) -> bool {
        self.hash.is_some() && !self.has_letter && !self.assigns
    }
}

/// Numbers grouped into records of equal width. A plain list has width 1.
pub struct Table<'a> {
    pub text: &'a Text,
    pub numbers: &'a [Number],
    pub width: usize,
    /// The separator after the first number.
    pub separator: Separator,
}

impl Table<'_> {
    pub fn span(&self) -> Span {
        self.numbers[0]
            .span
            .to(self.numbers[self.numbers.len() - 1].span)
    }

    /// Returns the text before the number at `index`, back to the start of the line or the previous
    /// number.
    pub fn lead(&self, index: usize) -> &[u8] {
        let lead = self.text.lead(self.numbers[index].span.start);
        lead.rsplit(u8::is_ascii_digit).next().unwrap_or(lead)
    }

    pub fn column(&self, column: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
        let records = self.numbers.chunks_exact(self.width);
        records.map(move |record| record[column].value as u32)
    }
}

/// Returns the bracket that opens just before an offset, if any.
pub fn opener_before(text: &Text, at: u32) -> Option<u8> {
    last_byte_except(&text.bytes[..at as usize], b" \t\n\"'|").filter(|&byte| is_opener(byte))
}

/// Returns whether a bracket closes just after a span.
pub fn is_closed(text: &Text, span: Span) -> bool {
    let after = skip_leading(text.after(span), b" \t\n\"'|,;.");
    after.first().copied().is_some_and(is_closer)
}
