//! Splits a line into the keywords, numbers and punctuation that its meaning depends on.

use crate::keywords::{Keyword, is_ideograph, keyword_at, word_length};
use crate::text::marks::{is_digit, is_letter, prefix_length};
use crate::text::plain::{Span, Text, skip_leading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Keyword(Keyword),
    Word,
    /// A whole number.
    Number(u64),
    /// The 8 of `8x8`.
    Side(u64),
    /// A negative number, a decimal, a time of day or part of a name.
    OtherNumber,
    /// `:`, `=` or an arrow.
    Assign,
    /// A comma, a semicolon or a bracket, which ends a clause.
    Break,
    EmptyList,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn is(&self, keywords: &[Keyword]) -> bool {
        matches!(self.kind, Kind::Keyword(keyword) if keywords.contains(&keyword))
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self.kind,
            Kind::Number(_) | Kind::Side(_) | Kind::OtherNumber
        )
    }
}

/// Returns the token at this offset, if there is one, and how many bytes to advance.
pub fn token_at(text: &Text, at: usize) -> (Option<Kind>, usize) {
    let rest = &text.bytes[at..];
    let before = at.checked_sub(1).map_or(b'\n', |at| text.bytes[at]);
    let kind = match rest[0] {
        b'\n' => Kind::LineEnd,
        b':' | b'=' | b'>' => Kind::Assign,
        // `String[]` is a type.
        b'[' if !is_letter(before) && skip_leading(&rest[1..], b" ").starts_with(b"]") => {
            Kind::EmptyList
        }
        b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}' => Kind::Break,
        b'.' if is_letter(before) && before != b'Q' && rest.get(1) == Some(&b' ') => Kind::Break,
        byte if is_digit(byte) => return number(text, at, before),
        // A queen on a drawn board.
        b'Q' if !rest.get(1).copied().is_some_and(is_letter) => return (None, 1),
        byte if is_letter(byte) => {
            return match keyword_at(text, at) {
                Some((keyword, length)) => (Some(Kind::Keyword(keyword)), length),
                None => word(text, at, before),
            };
        }
        _ => return (None, 1),
    };
    (Some(kind), 1)
}

fn word(text: &Text, at: usize, before: u8) -> (Option<Kind>, usize) {
    let length = word_length(text, at);
    // The end of a class name such as `IndexError`.
    let is_error = is_letter(before) && &text.bytes[at..at + length] == b"Error";
    let kind = match is_error {
        true => Kind::Keyword(Keyword::Crash),
        false => Kind::Word,
    };
    (Some(kind), length)
}

fn number(text: &Text, at: usize, before: u8) -> (Option<Kind>, usize) {
    let rest = &text.bytes[at..];
    let (value, length) = grouped_number(rest);
    let is_latin = |at: usize| text.letter(at).is_alphabetic() && !is_ideograph(text.letter(at));
    let after = &rest[length..];
    if let [b'x' | b'X' | b'*', other @ ..] = skip_leading(after, b" ") {
        let other = skip_leading(other, b" ");
        if other.starts_with(&rest[..length]) {
            return (Some(Kind::Side(value)), rest.len() - other.len() + length);
        }
    }
    // A decimal comma before a unit: `0,05 segundos`.
    if let [b',', decimals @ ..] = after {
        let digits = prefix_length(decimals, is_digit);
        if digits > 0 && matches!(decimals[digits..], [b' ', b'a'..=b'z', ..]) {
            return (Some(Kind::OtherNumber), length + 1 + digits);
        }
    }
    let is_whole = match after {
        [b'.' | b':' | b'/' | b'-', b'0'..=b'9', ..] | [b'%' | b'_', ..] => false,
        _ if is_latin(at + length) || at > 0 && is_latin(at - 1) => false,
        _ if b"./-:".contains(&before) && at > 1 && is_digit(text.bytes[at - 2]) => {
            // In `n=8:92` the colon ends a label, but `12:30` is a time.
            before == b':' && !text.lead(at as u32).ends_with(b"0:")
        }
        _ => !b"-_#".contains(&before),
    };
    match is_whole {
        true => (Some(Kind::Number(value)), length),
        false => (Some(Kind::OtherNumber), length),
    }
}

/// Parses a number such as `14200`, `14,200` or `14.200`, and returns its value and length.
fn grouped_number(bytes: &[u8]) -> (u64, usize) {
    let mut length = prefix_length(bytes, is_digit);
    let may_be_grouped = length <= 3 && bytes[0] != b'0';
    while may_be_grouped
        && matches!(bytes.get(length), Some(b',' | b'.'))
        && prefix_length(&bytes[length + 1..], is_digit) == 3
    {
        length += 4;
    }
    let digits = bytes[..length].iter().filter(|&&byte| is_digit(byte));
    let add = |value: u64, digit: &u8| {
        value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into())
    };
    (digits.fold(0, add), length)
}
