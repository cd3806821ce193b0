//! Whole numbers, however a program prints them.

use super::marks::{is_digit, is_letter, prefix_length};
use super::plain::{Span, last_byte_except, skip_leading};

/// The value of -1, `None` and similar words, which mean a row without a queen.
pub const GAP: i32 = -1;
/// The value of a fraction, or of a number too large for any board.
pub const OTHER: i32 = i32::MAX;
/// The tolerance for rounding, so that a solver's 0.9999999 is read as 1.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub span: Span,
    pub value: i32,
}

/// Parses a leading number such as `3`, `-0.0` or `1E+01`, and returns its value and length.
pub fn parse(bytes: &[u8]) -> Option<(i32, usize)> {
    let sign = usize::from(bytes.first() == Some(&b'-'));
    let end = sign + prefix_length(&bytes[sign..], is_digit);
    if end == sign {
        return None;
    }
    let (value, end) = match bytes.get(end) {
        Some(b'.' | b'e' | b'E') => decimal(bytes, sign),
        _ => {
            let add = |value: i32, digit: &u8| {
                value
                    .saturating_mul(10)
                    .saturating_add((digit - b'0').into())
            };
            (bytes[sign..end].iter().fold(0, add), end)
        }
    };
    Some((
        if sign == 1 && value != OTHER {
            -value
        } else {
            value
        },
        end,
    ))
}

fn decimal(bytes: &[u8], start: usize) -> (i32, usize) {
    let digits = |from: usize| &bytes[from..from + prefix_length(&bytes[from..], is_digit)];
    let worth = |digits: &[u8]| {
        let add = |value, digit: &u8| 10.0 * value + f64::from(digit - b'0');
        digits.iter().fold(0.0, add)
    };
    let whole = digits(start);
    let (mut value, mut end) = (worth(whole), start + whole.len());
    if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
        let decimals = digits(end + 1);
        value += worth(decimals) / 10f64.powi(decimals.len() as i32);
        end += 1 + decimals.len();
    }
    if let [b'e' | b'E', sign @ (b'+' | b'-'), b'0'..=b'9', ..] = bytes[end..] {
        let exponent = digits(end + 2);
        let scale = 10f64.powi(worth(exponent) as i32);
        value *= if sign == b'+' { scale } else { 1.0 / scale };
        end += 2 + exponent.len();
    }
    let value = match value.round() as i32 {
        rounded if (value - f64::from(rounded)).abs() < TOLERANCE => rounded,
        _ => OTHER,
    };
    (value, end)
}

/// Returns the value that a word stands for.
pub fn named(word: &[u8]) -> Option<i32> {
    match word {
        b"None" | b"null" | b"nil" => Some(GAP),
        b"true" | b"True" | b"TRUE" => Some(1),
        b"false" | b"False" | b"FALSE" => Some(0),
        _ => None,
    }
}

/// Returns the first number at or after `at`, even within a name such as `x_0_6`.
pub fn next(bytes: &[u8], mut at: usize) -> Option<Number> {
    loop {
        let (before, rest) = bytes.split_at(at);
        let mut length = 1;
        let value = match *rest.first()? {
            // In `0-1`, the `-` is a dash rather than a minus sign.
            b'-' if before.last().is_some_and(u8::is_ascii_alphanumeric) => None,
            b'-' | b'0'..=b'9' => parse(rest).map(|(value, end)| {
                length = end + 2 * usize::from(is_ordinal(&rest[end..]));
                value
            }),
            b'_' if is_lone_item(before, &rest[1..]) => Some(GAP),
            byte if is_letter(byte) => {
                length = prefix_length(rest, is_letter);
                named(&rest[..length])
            }
            _ => None,
        };
        if let Some(value) = value {
            let span = Span::new(at, at + length);
            return Some(Number { span, value });
        }
        at += length;
    }
}

fn is_ordinal(after: &[u8]) -> bool {
    let suffix = &after[..prefix_length(after, is_letter)];
    matches!(suffix, b"st" | b"nd" | b"rd" | b"th")
}

fn is_lone_item(before: &[u8], after: &[u8]) -> bool {
    matches!(last_byte_except(before, b" "), Some(b'[' | b','))
        && matches!(skip_leading(after, b" "), [b',' | b']', ..])
}

/// Returns whether the values are 0 to n − 1 or 1 to n, in any order.
pub fn is_permutation(values: impl ExactSizeIterator<Item = u32>) -> bool {
    let mut is_seen = vec![false; values.len() + 1];
    for value in values {
        match is_seen.get_mut(value as usize) {
            Some(seen) if !*seen => *seen = true,
            _ => return false,
        }
    }
    !is_seen[0] || !is_seen[is_seen.len() - 1]
}
