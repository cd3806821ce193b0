//! How the boards of a text are spelled, so that a damaged one is noticed in any notation.

use super::marks::is_digit;
use super::text::{Span, Text};

/// So much of the boards' text shows their spelling well enough.
const SAMPLE_BYTES: usize = 4000;
const SLOTS: usize = 1 << 14;

pub struct Likeness {
    /// For each triple of characters, by its hash, whether the boards have it.
    is_known: Vec<bool>,
    /// Two fifths of the triples of the shortest board.
    enough: usize,
    has_files: bool,
}

impl Likeness {
    /// With `has_files`, any small letter before a digit is as good as another.
    pub fn of(text: &Text, boards: impl Iterator<Item = Span>, has_files: bool) -> Self {
        let mut likeness = Self {
            is_known: vec![false; SLOTS],
            enough: usize::MAX,
            has_files,
        };
        let mut sampled = 0;
        for board in boards {
            let mut count = 0;
            for (_, slot) in triples(text.get(board), has_files) {
                likeness.is_known[slot] = true;
                count += 1;
            }
            likeness.enough = likeness.enough.min((2 * count / 5).max(3));
            sampled += text.get(board).len();
            if sampled > SAMPLE_BYTES {
                break;
            }
        }
        likeness
    }

    /// The first stretch of this part of the text that is mostly spelled like a board.
    pub fn find(&self, text: &Text, part: Span) -> Option<Span> {
        let (mut score, mut start) = (0usize, 0);
        for (at, slot) in triples(text.get(part), self.has_files) {
            if score == 0 {
                start = at;
            }
            score = if self.is_known[slot] {
                score + 1
            } else {
                score.saturating_sub(1)
            };
            if score >= self.enough {
                return Some(Span::new(
                    part.start as usize + start,
                    part.start as usize + at + 1,
                ));
            }
        }
        None
    }
}

/// Each triple's last offset and its slot. Any number counts as one digit, and any room as one space.
fn triples(bytes: &[u8], has_files: bool) -> impl Iterator<Item = (usize, usize)> {
    let mut window = [0u8; 3];
    bytes.iter().enumerate().filter_map(move |(at, &byte)| {
        let kind = match byte {
            _ if is_digit(byte) && at > 0 && is_digit(bytes[at - 1]) => return None,
            // As in a date.
            b'0' if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => b'9',
            _ if is_digit(byte) => b'0',
            b'a'..=b'z' if has_files && bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => b'a',
            b'\t' => b' ',
            _ => byte,
        };
        if kind == b' ' && window[2] == b' ' {
            return None;
        }
        window = [window[1], window[2], kind];
        let hash = window
            .iter()
            .fold(0, |hash, &byte| 131 * hash + usize::from(byte));
        (window[0] != 0).then_some((at, hash % SLOTS))
    })
}
