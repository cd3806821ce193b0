//! The number of solutions that a text gives as its answer.

use super::error::ReadError;
use super::marks::{is_digit, is_in_word, is_letter, run_of};
use super::text::{Span, Text, first_line, last_but, mentions, skipping};

const COUNT_WORDS: &[&str] = &[
    "total", "count", "solu", "found", "ways", "number", "answer", "result", "output",
];
/// Words for other things that programs count.
const OTHER_WORDS: &[&str] = &[
    "time",
    "node",
    "step",
    "call",
    "tried",
    "iter",
    "code",
    "ms",
    "sec",
    "took",
    "unique",
    "fundamental",
    "size",
    "queens:",
    "queens =",
];

/// The one number that can be the count for this size. `is_taken` knows the boards' own numbers.
pub fn count(
    text: &Text,
    size: u32,
    is_taken: &dyn Fn(Span) -> bool,
) -> Result<Option<u64>, ReadError> {
    let bytes = &text.bytes;
    // Those that words call a count come first, and then those on a line of their own.
    let mut claims: [Vec<u64>; 2] = Default::default();
    let mut at = 0;
    while let Some(skipped) = bytes[at..].iter().position(u8::is_ascii_digit) {
        let (value, length) = grouped_number(&bytes[at + skipped..]);
        let span = Span::new(at + skipped, at + skipped + length);
        at = span.end as usize;
        let after = text.after(span);
        let (lead, tail) = (
            text.lead(span.start),
            first_line(&after[..after.len().min(40)]),
        );
        let is_in_word = lead
            .last()
            .is_some_and(|&byte| is_in_word(byte) && byte != b'*')
            || matches!(
                tail,
                [b'.' | b':', b'0'..=b'9', ..] | [b'-' | b'/' | b'_', ..]
            )
            || tail.first().copied().is_some_and(is_letter);
        if is_in_word || is_taken(span) {
            continue;
        }
        let rank = match (role(lead, tail, value == u64::from(size)), &mut claims) {
            (Role::Count, [named, _]) => named,
            (Role::Bare, [_, bare]) => bare,
            (Role::Other, _) => continue,
        };
        if !rank.contains(&value) && rank.len() < 3 {
            rank.push(value);
        }
    }
    // The size may be echoed on a line of its own.
    if claims[1].len() == 2 && claims[1][0] == u64::from(size) {
        claims[1].remove(0);
    }
    match claims
        .iter()
        .find(|values| !values.is_empty())
        .map(|values| &values[..])
    {
        None => Ok(None),
        Some(&[value]) => Ok(Some(value)),
        Some(_) => Err(ReadError::SeveralCounts),
    }
}

enum Role {
    Count,
    Bare,
    Other,
}

fn role(lead: &[u8], tail: &[u8], is_size: bool) -> Role {
    let clause = lead
        .rsplit(|byte| b",;".contains(byte))
        .next()
        .unwrap_or(lead);
    let next = skipping(tail, b" ");
    let next_word = &next[..run_of(next, is_letter)];
    let phrase = &next[..run_of(next, |byte| is_letter(byte) || byte == b' ')];
    let is_labelled = matches!(last_but(clause, b" *"), Some(b':' | b'=' | b'>'));
    let label = clause
        .trim_ascii_end()
        .rsplit(|&byte| is_digit(byte))
        .next()
        .unwrap_or(clause);
    let last_word = label
        .rsplit(|&byte| !is_letter(byte))
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    let names_size =
        matches!(last_word, b"n" | b"N") || mentions(next_word, &["queen", "x", "by"]) && is_size;
    let is_heading = !is_labelled
        && mentions(last_word, &["solution", "board", "answer", "case"])
        && !last_word.ends_with(b"s");
    if names_size || is_heading || matches!(next_word, b"s") || mentions(next_word, OTHER_WORDS) {
        Role::Other
    } else if mentions(
        &phrase[..phrase.len().min(24)],
        &["solu", "ways", "arrangement"],
    ) && !is_labelled
    {
        Role::Count
    } else if mentions(label, OTHER_WORDS) && !mentions(clause, &["solu"])
        || mentions(label, &["unique", "fundamental"])
    {
        Role::Other
    } else if mentions(clause, COUNT_WORDS) && (is_labelled || next_word.is_empty() && !is_size) {
        Role::Count
    } else if next_word.is_empty() && (is_labelled || lead.trim_ascii().is_empty()) {
        Role::Bare
    } else {
        Role::Other
    }
}

/// `14200` or `14,200`, and its length.
fn grouped_number(bytes: &[u8]) -> (u64, usize) {
    let mut length = run_of(bytes, is_digit);
    let may_be_grouped = length <= 3;
    while may_be_grouped
        && bytes.get(length) == Some(&b',')
        && run_of(&bytes[length + 1..], is_digit) == 3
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
