//! Measures how similar text is to the recognized boards, so that a damaged board is noticed in any
//! notation.

use crate::text::marks::is_digit;
use crate::text::plain::{Span, Text};

/// How many bytes of the boards' text are sampled.
const SAMPLE_BYTES: usize = 4000;
const SLOTS: usize = 1 << 14;

pub struct Similarity {
    /// Whether the boards contain each trigram (three consecutive characters), indexed by its hash.
    is_known: Vec<bool>,
    /// The score needed for a match: two fifths of the number of trigrams in the shortest board.
    enough: usize,
    has_files: bool,
}

impl Similarity {
    /// With `has_files`, all lowercase letters before a digit are treated as equal, as chess files.
    pub fn of(text: &Text, boards: impl Iterator<Item = Span>, has_files: bool) -> Self {
        let mut similarity = Self {
            is_known: vec![false; SLOTS],
            enough: usize::MAX,
            has_files,
        };
        let mut sampled = 0;
        for board in boards {
            let mut count = 0;
            for (_, slot) in trigrams(text.get(board), has_files) {
                similarity.is_known[slot] = true;
                count += 1;
            }
            similarity.enough = similarity.enough.min((2 * count / 5).max(3));
            sampled += text.get(board).len();
            if sampled > SAMPLE_BYTES {
                break;
            }
        }
        similarity
    }

    /// Returns the first span within `part` that consists mostly of the boards' trigrams.
    pub fn find(&self, text: &Text, part: Span) -> Option<Span> {
        let (mut score, mut start) = (0usize, 0);
        for (at, slot) in trigrams(text.get(part), self.has_files) {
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

/// Returns each trigram's last offset and hash slot. A number counts as one digit, and a run of
/// spaces and tabs as one space.
fn trigrams(bytes: &[u8], has_files: bool) -> impl Iterator<Item = (usize, usize)> {
    let mut window = [0u8; 3];
    bytes.iter().enumerate().filter_map(move |(at, &byte)| {
        let kind = match byte {
            _ if is_digit(byte) && at > 0 && is_digit(bytes[at - 1]) => return None,
            // A leading zero, as in a date.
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
