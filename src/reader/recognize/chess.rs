//! Chess notation: the names of squares, and FEN.

use super::proposal::{Confidence, Proposal, Proposals, Recognizer};
use super::records::add_squares;
use super::table::Separator;
use crate::error::{Cause, Unit};
use crate::text::marks::{all, any, is_digit, is_letter, is_queen, prefix_length};
use crate::text::number::parse;
use crate::text::plain::{Span, Text, first_line, mentions, skip_leading};
use nqueens_core::board::{Place, Size};
use nqueens_core::writing::file_number;

#[derive(Default)]
pub struct Chess {
    pub at: usize,
    /// The squares of the board being read, as ranks and files from 1.
    names: Vec<(Span, Place)>,
    separator: Option<Separator>,
}

impl Chess {
    /// Proposes the boards that start before `until`.
    pub fn advance(&mut self, text: &Text, until: usize, proposals: &mut Proposals) {
        let bytes = &text.bytes;
        while self.at < until.min(bytes.len()) {
            let rest = &bytes[self.at..];
            let word =
                &rest[..prefix_length(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'.')];
            let mut length = word.len().max(1);
            if let Some(end) = fen(text, self.at, word, proposals.by(Recognizer::Fen)) {
                length = end - self.at;
            } else if let Some(place) = name(word.strip_suffix(b".").unwrap_or(word)) {
                let span = Span::new(self.at, self.at + length);
                self.add_name(text, (span, place), proposals);
            }
            self.at += length;
        }
        if self.at >= bytes.len() {
            self.end_board(text, proposals);
        }
    }

    fn add_name(&mut self, text: &Text, name: (Span, Place), proposals: &mut Proposals) {
        if let Some((last, _)) = self.names.last() {
            let separator = Separator::of(&text.bytes[last.end as usize..name.0.start as usize]);
            let usual = self.separator.unwrap_or(separator);
            self.separator = Some(usual);
            // The last item of a list such as "a8, e7 and h6".
            let is_last =
                separator.lines == 0 && usual.lines == 0 && usual.has_comma && separator.has_letter;
            if !usual.is_like(separator, usual.has_comma) && !is_last {
                // Any two names have some separator between them, so the first name may belong to
                // the preceding prose.
                let is_coincidence = self.names.len() == 2
                    && (usual.has_letter || !usual.is_short() || separator.lines < usual.lines);
                let start = is_coincidence.then(|| self.names.pop()).flatten();
                self.end_board(text, proposals);
                self.names.extend(start);
                self.separator = start.map(|_| separator);
                if start.is_some() && !separator.is_short() {
                    self.end_board(text, proposals);
                }
            }
        }
        self.names.push(name);
    }

    fn end_board(&mut self, text: &Text, proposals: &mut Proposals) {
        if let (Some(first), Some(last)) = (self.names.first(), self.names.last()) {
            let lead = text.lead(first.0.start);
            let after = text.after(last.0);
            let is_meant =
                !any(lead, is_letter) || self.names.len() > 1 && mentions(lead, &["queen"]);
            let is_apart = is_meant
                && !self.separator.is_some_and(|separator| separator.has_letter)
                && !any(first_line(&after[..after.len().min(60)]), |byte| {
                    byte.is_ascii_alphanumeric()
                });
            add_squares(&self.names, is_apart, proposals.by(Recognizer::Names));
        }
        self.names.clear();
        self.separator = None;
    }
}

/// Parses a square name such as `b4`, `Qb4` or `af32` into its rank and file, counted from 1.
fn name(word: &[u8]) -> Option<Place> {
    let word = match word {
        [b'Q', rest @ ..] if rest.first().copied().is_some_and(is_letter) => rest,
        _ => word,
    };
    let (file, rank) = word.split_at(prefix_length(word, is_letter));
    if !(1..3).contains(&rank.len()) || file.len() > 2 || rank[0] == b'0' || !all(rank, is_digit) {
        return None;
    }
    let file = file_number(file).filter(|&file| file < Size::MAX)?;
    Some([parse(rank)?.0 as u32, file as u32 + 1])
}

/// Proposes the FEN position whose first rank is `word`, if there is one, and returns its end
/// offset.
fn fen(text: &Text, start: usize, word: &[u8], proposal: &mut Proposal) -> Option<usize> {
    let is_in_rank = |byte: u8| is_digit(byte) || b"QqKRBNPkrbnp.".contains(&byte);
    let rest = &text.bytes[start..];
    if word.is_empty()
        || !matches!(rest.get(word.len()), Some(b'/' | b' '))
        || !all(word, is_in_rank)
    {
        return None;
    }
    let mut ranks: Vec<&[u8]> = Vec::new();
    let mut length = 0;
    while ranks.len() <= Size::MAX && (length == 0 || rest.get(length - 1) == Some(&b'/')) {
        let rank = &rest[length..length + prefix_length(&rest[length..], is_in_rank)];
        if rank.is_empty() {
            break;
        }
        ranks.push(rank);
        length += rank.len() + 1;
    }
    let (position, after) = rest.split_at(length - 1);
    let has_side = matches!(
        after,
        [b' ' | b'_', b'w' | b'b', b' ' | b'_', b'-' | b'K', ..]
    );
    let is_empty = ranks.len() > 2
        && ranks
            .iter()
            .all(|rank| parse(rank) == Some((ranks.len() as i32, rank.len())));
    if !(any(position, is_queen) && (ranks.len() > 1 || has_side) || is_empty) {
        return None;
    }
    let tail = if has_side {
        skip_leading(&after[2..], b" _-KQkq0123456789")
    } else {
        after
    };
    let end = text.bytes.len() - tail.len();
    let (span, n) = (Span::new(start, end), ranks.len());
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(ranks) {
        let mut found = 0;
        for part in rank.chunk_by(|&one, &next| is_digit(one) && is_digit(next)) {
            queens.extend(is_queen(part[0]).then_some([row, found as u32]));
            found += parse(part).map_or(1, |(empty, _)| empty.min(99) as usize);
        }
        if found != n {
            let of = Unit::Squares;
            proposal.add_fault(span, Confidence::Whole, Cause::Ragged { found, n, of });
            return Some(end);
        }
    }
    proposal.add(span, n, Confidence::Whole, &mut queens);
    Some(end)
}
