//! The net under the recognisers: text that no reading explains, and that may be a damaged board.

use super::likeness::Likeness;
use super::marks::{any, how_many, is_digit, is_in_word, is_letter, is_mark, is_queen};
use super::number;
use super::text::{Span, Text};

/// The text that is accounted for, as spans in order that do not touch.
pub struct Coverage(Vec<Span>);

impl Coverage {
    pub fn new(text: &Text, mut spans: Vec<Span>) -> Self {
        Span::sort(&mut spans);
        let mut merged: Vec<Span> = Vec::new();
        for mut span in spans {
            // What stands beside a board of several lines belongs to it.
            if text.get(span).contains(&b'\n') {
                let beside = text.after(span).iter().take(200);
                span.end += beside
                    .take_while(|&&byte| !b"\n])}".contains(&byte))
                    .count() as u32;
            }
            match merged.last_mut() {
                Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
                _ => merged.push(span),
            }
        }
        Self(merged)
    }

    pub fn touches(&self, span: Span) -> bool {
        let next = self.0.partition_point(|covered| covered.end <= span.start);
        self.0
            .get(next)
            .is_some_and(|covered| covered.start < span.end.max(span.start + 1))
    }

    /// What is not covered, and looks like a board of this size or is spelled like those that are.
    pub fn scraps(&self, text: &Text, n: u32, likeness: Option<&Likeness>) -> Vec<Span> {
        let end = Span::new(text.bytes.len(), text.bytes.len());
        let (mut scraps, mut start) = (Vec::new(), 0);
        for covered in self.0.iter().chain([&end]) {
            let gap = Span::new(start.min(covered.start as usize), covered.start as usize);
            let known = scraps.len();
            for line in text.get(gap).split(|&byte| byte == b'\n') {
                if looks_like_board(line, n) {
                    scraps.push(Span::new(start, start + line.len()));
                }
                start += line.len() + 1;
            }
            if scraps.len() == known {
                scraps.extend(likeness.and_then(|likeness| likeness.find(text, gap)));
            }
            start = covered.end as usize;
        }
        scraps
    }
}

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

/// Whether it is mostly numbers that fit the board, and no heading such as `0 1 2 3`.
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

/// Whether it has a queen among marks. One slip in a row leaves a piece at least half as long.
fn has_row(line: &[u8], n: u32) -> bool {
    line.split(|&byte| !is_in_word(byte)).any(|word| {
        let marks = how_many(word, |byte| {
            is_mark(byte) && !is_digit(byte) && !is_letter(byte)
        });
        any(word, is_queen) && marks > 1 && 2 * marks + 2 >= n as usize && marks + 3 > word.len()
    })
}

/// Whether it is mostly empty squares with spaces between them, and has some other mark too.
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
