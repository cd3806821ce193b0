//! Compares the proposals, and prefers one that leaves no part of the text unexplained.

use super::claims::Claims;
use super::leftovers::Coverage;
use super::reading::Reading;
use super::selection::Selection;
use super::settle::{Settled, Settler};
use super::similarity::Similarity;
use crate::description::{Choice, Form};
use crate::error::ReadError;
use crate::options::Options;
use crate::recognize::proposal::{Candidate, Confidence, Proposal, Proposals, Recognizer};
use crate::recognize::statements::Statements;
use crate::text::marks::{count_matching, is_letter, is_opener};
use crate::text::number::{self, OTHER};
use crate::text::plain::{Span, Text, last_byte_except};
use nqueens_core::board::{Place, sort_places};
use std::collections::HashSet;

pub struct Arbiter<'a> {
    pub text: &'a Text,
    pub options: &'a Options,
    pub statements: &'a Statements,
    pub proposals: &'a Proposals,
    pub selection: &'a Selection<'a>,
    /// Comments that look like boards.
    pub comments: &'a [Span],
}

/// Whether a proposal has a board of the requested size, and its candidates' best confidence.
type Rank = (bool, Confidence);

pub type Settlements = Vec<Result<Settled, ReadError>>;

/// A proposal with at least one usable candidate, and the readings that it produces.
struct Interpretation<'a> {
    recognizer: Recognizer,
    candidates: Vec<&'a Candidate>,
    rank: Rank,
    settled: Result<Settled, ReadError>,
}

impl<'a> Arbiter<'a> {
    /// Turns each usable proposal into readings. This is about half of the work of choosing.
    pub fn settle_all(&self) -> Settlements {
        let settle =
            |(recognizer, proposal, candidates, _)| self.settle(recognizer, proposal, candidates);
        self.usable_proposals().into_iter().map(settle).collect()
    }

    /// Returns the boards, with one reading for each size.
    pub fn choose(&self, settlements: Settlements) -> Result<Vec<Reading>, ReadError> {
        let proposals = self.usable_proposals().into_iter().zip(settlements);
        let mut interpretations: Vec<_> = proposals
            .map(
                |((recognizer, _, candidates, rank), settled)| Interpretation {
                    recognizer,
                    candidates,
                    rank,
                    settled,
                },
            )
            .collect();
        let Some(best) = interpretations.iter().map(|each| each.rank).max() else {
            let is_overfull = self
                .proposals
                .iter()
                .any(|(_, proposal)| proposal.is_overfull());
            return if is_overfull {
                Err(ReadError::TooMany)
            } else {
                self.no_boards()
            };
        };
        let mut rivals = Vec::new();
        for (index, interpretation) in interpretations.iter().enumerate() {
            if let (true, Ok(settled)) = (interpretation.rank == best, &interpretation.settled) {
                rivals.push((index, self.unexplained(&interpretations, index, settled)));
            }
        }
        let first = interpretations
            .iter()
            .position(|each| each.rank == best)
            .unwrap_or_default();
        let complete = rivals
            .iter()
            .position(|(_, unexplained)| unexplained.is_empty());
        let (mut index, mut unexplained) = match (complete, &interpretations[first].settled) {
            (None, Err(error)) => return Err(*error),
            _ => rivals.swap_remove(complete.unwrap_or(0)),
        };
        let other = self.alternative(&interpretations, index, !unexplained.is_empty());
        if let Some((other, settled)) = other.filter(|_| self.options.has(Choice::OtherNotation)) {
            (index, unexplained) = (other, self.unexplained(&interpretations, other, settled));
        }
        let has_alternative = other.is_some();
        let chosen = interpretations.swap_remove(index);
        let mut readings = self.of_wanted_size(chosen.settled?.readings, &mut unexplained);
        let is_unclosed = chosen
            .candidates
            .first()
            .is_some_and(|candidate| self.is_unclosed(candidate.span));
        for reading in &mut readings {
            reading
                .offers
                .extend(has_alternative.then_some(Choice::OtherNotation));
            reading.description.is_unclosed = is_unclosed;
            reading.description.is_flat = chosen.recognizer == Recognizer::FlatPairs;
            self.note_left_out(reading, &unexplained);
        }
        Ok(readings)
    }

    fn usable_proposals(&self) -> Vec<(Recognizer, &'a Proposal, Vec<&'a Candidate>, Rank)> {
        let may_be_one_queen = self.may_be_one_queen();
        let counts = |candidate: &&Candidate| {
            let is_stray = candidate.size == 1
                && candidate.confidence == Confidence::Loose
                && !may_be_one_queen;
            !is_stray && self.selection.is_answer(candidate)
        };
        let mut usable = Vec::new();
        for (recognizer, proposal) in self.proposals.iter() {
            let candidates: Vec<&Candidate> = proposal.candidates.iter().filter(counts).collect();
            let puzzle = (!proposal.blocked.is_empty()).then_some(Confidence::Whole);
            let Some(confidence) = candidates
                .iter()
                .map(|candidate| candidate.confidence)
                .max()
                .max(puzzle)
            else {
                continue;
            };
            let is_wanted = |candidate: &&Candidate| {
                Some(candidate.size) == self.options.size
                    && candidate.confidence >= Confidence::Apart
                    && candidate.confidence == confidence
            };
            let is_decisive =
                confidence >= Confidence::Whole || recognizer == Recognizer::FlatPairs;
            let rank = (is_decisive && candidates.iter().any(is_wanted), confidence);
            usable.push((recognizer, proposal, candidates, rank));
        }
        usable
    }

    /// Returns whether a lone 0, 1 or Q can be a board, which requires a text with almost nothing
    /// else.
    fn may_be_one_queen(&self) -> bool {
        let size = self.options.size.or(self.statements.only_size());
        let bytes = self.text.bytes.trim_ascii();
        let is_short = bytes.len() < 200 && count_matching(bytes, is_letter) < 50;
        if !is_short {
            return false;
        }
        let first = |at: u32| number::next(bytes, at as usize);
        let numbers = std::iter::successors(first(0), |last| first(last.span.end));
        let mut whole = numbers.filter(|number| number.value != OTHER).enumerate();
        let has_one_queen = || {
            bytes
                .split(|&byte| !is_letter(byte))
                .filter(|&word| word == b"Q")
                .count()
                < 2
        };
        size.is_none_or(|size| size == 1)
            && has_one_queen()
            && whole.all(|(index, number)| index < 3 && matches!(number.value, 0 | 1))
    }

    fn settle(
        &self,
        recognizer: Recognizer,
        proposal: &'a Proposal,
        candidates: Vec<&'a Candidate>,
    ) -> Result<Settled, ReadError> {
        if proposal.is_overfull() {
            return Err(ReadError::TooMany);
        }
        let settler = Settler {
            text: self.text,
            options: self.options,
            stated: self.statements.only_size(),
            recognizer,
            proposal,
        };
        settler.settle(candidates)
    }

    /// Returns the spans that look like boards but are neither boards of `settled` nor the same
    /// boards in another notation.
    fn unexplained(
        &self,
        interpretations: &[Interpretation],
        index: usize,
        settled: &Settled,
    ) -> Vec<Span> {
        let own = Coverage::new(self.text, settled.explained.clone());
        let mut spans = settled.explained.clone();
        spans.extend(&self.selection.set_aside);
        let mut known: Option<HashSet<&[Place]>> = None;
        let mut unexplained = Vec::new();
        for (at, other) in interpretations.iter().enumerate() {
            let is_open = |candidate: &&&Candidate| !own.touches(candidate.span);
            for candidate in other.candidates.iter().filter(is_open) {
                let is_echo = at != index
                    && other.board_at(candidate.span).is_some_and(|board| {
                        let known = known.get_or_insert_with(|| boards_of(&settled.readings));
                        let mut turned: Vec<Place> =
                            board.iter().map(|&[row, col]| [col, row]).collect();
                        sort_places(&mut turned);
                        // A list may give the row of each column. For four queens, the transposed
                        // board is the other solution, so it is not a repeat.
                        known.contains(board) || board.len() > 4 && known.contains(&turned[..])
                    });
                if is_echo || other.recognizer == Recognizer::Totals {
                    spans.push(candidate.span);
                } else if candidate.confidence >= Confidence::Whole {
                    unexplained.push(candidate.span);
                }
            }
        }
        let covered = Coverage::new(self.text, spans.clone());
        unexplained.retain(|&span| !covered.touches(span));
        spans.extend(&unexplained);
        let covered = Coverage::new(self.text, spans);
        // Skip the similarity test for grids: separator lines would match, and a stray grid row is
        // recognizable without it.
        let form = interpretations[index].recognizer.form();
        let boards = settled.readings.iter().flat_map(Reading::spans);
        let similarity = (form != Form::Grid)
            .then(|| Similarity::of(self.text, boards, form == Form::ChessSquares));
        let size = settled.readings.iter().map(|reading| reading.size).max();
        unexplained.extend(covered.unexplained_spans(
            self.text,
            size.unwrap_or_default(),
            similarity.as_ref(),
        ));
        unexplained
    }

    /// Returns another reading that is worth offering.
    fn alternative<'b>(
        &self,
        interpretations: &'b [Interpretation],
        index: usize,
        is_doubtful: bool,
    ) -> Option<(usize, &'b Settled)> {
        let is_flat =
            |interpretation: &Interpretation| interpretation.recognizer == Recognizer::FlatPairs;
        interpretations.iter().enumerate().find_map(|(at, other)| {
            let is_rival = is_doubtful && other.rank.1 >= Confidence::Whole
                || is_flat(other)
                || is_flat(&interpretations[index]) && other.recognizer == Recognizer::List;
            Some((at, other.settled.as_ref().ok()?)).filter(|_| at != index && is_rival)
        })
    }

    /// If there are several sizes, keeps only the requested one. Boards of another size count as
    /// unexplained unless the text mentions that size.
    fn of_wanted_size(
        &self,
        mut readings: Vec<Reading>,
        unexplained: &mut Vec<Span>,
    ) -> Vec<Reading> {
        let Some(at) = readings
            .iter()
            .position(|reading| Some(reading.size) == self.options.size)
        else {
            return readings;
        };
        let wanted = readings.swap_remove(at);
        readings.retain(|other| !self.statements.mentioned_sizes.contains(&other.size));
        unexplained.extend(readings.iter().flat_map(Reading::spans));
        vec![wanted]
    }

    /// Returns whether the list that holds the first board is still open where the text ends.
    fn is_unclosed(&self, first: Span) -> bool {
        let before = self.text.bytes[..first.start as usize].iter().rev();
        let opening = before.take_while(|&&byte| is_opener(byte) || b" \n\"'".contains(&byte));
        let mut depth = opening.filter(|byte| b"[{".contains(byte)).count();
        if depth == 0 {
            return false;
        }
        let chunks = self.text.bytes[first.start as usize..].chunks(8);
        for &byte in chunks.filter(|chunk| may_have_bracket(chunk)).flatten() {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' if depth == 1 => return false,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
        true
    }

    fn note_left_out(&self, reading: &mut Reading, unexplained: &[Span]) {
        reading.description.has_expected = !self.statements.expected.0.is_empty();
        reading.description.has_debug_output = self.selection.has_debug_output;
        let mut spans = [unexplained, self.comments].concat();
        Span::sort(&mut spans);
        reading.left_out = spans
            .into_iter()
            .map(|span| self.text.passage(span))
            .collect();
        reading.left_out.dedup_by_key(|passage| passage.line);
        let first = unexplained.iter().map(|span| span.start).min();
        reading.unexplained_line = first.map(|start| self.text.line(start));
    }

    /// Handles a text without boards. An empty list, a phrase such as "no solution", or an error
    /// counts as an answer if the size is known.
    fn no_boards(&self) -> Result<Vec<Reading>, ReadError> {
        let statements = self.statements;
        let bytes = self.text.bytes.trim_ascii();
        let last_line = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or(bytes);
        let is_nothing = matches!(
            last_line.trim_ascii(),
            b"None" | b"null" | b"-1" | b"[-1]" | b"false" | b"False"
        );
        let size = self.options.size.or(statements.only_size());
        let claim = Claims::new(statements, &|_| false).count(size).ok();
        let empty_list = statements.empty_list;
        let form = match empty_list {
            Some(_) => Form::EmptyList,
            None if is_nothing || claim.is_some_and(|claim| claim.count == 0) => Form::NoSolution,
            None if size.is_some() && (statements.crash.is_some() || !self.comments.is_empty()) => {
                Form::Nothing
            }
            None => return Err(ReadError::NoBoard),
        };
        let size = claim
            .and_then(|claim| claim.size)
            .or(statements.only_size());
        let size = size.or(self.options.size);
        let Some(size) = size.filter(|size| (1..=self.options.max_size).contains(size)) else {
            let is_nested =
                |span: Span| last_byte_except(self.text.lead(span.start), b" ,[]").is_none();
            return Err(match empty_list {
                Some(span) if is_nested(span) && bytes != b"[]" => ReadError::OnlyEmpty,
                None if is_nothing || bytes == b"0" => ReadError::NoBoard,
                _ => ReadError::NoSize,
            });
        };
        let mut reading = Reading::new(size);
        reading.description.form = form;
        let covered = Coverage::new(self.text, self.selection.set_aside.clone());
        // With no other board, one in a comment may be the answer.
        let unexplained_spans = covered.unexplained_spans(self.text, size, None);
        self.note_left_out(&mut reading, &[&unexplained_spans, self.comments].concat());
        Ok(vec![reading])
    }
}

impl Interpretation<'_> {
    /// Returns the board that was read from the candidate with this span.
    fn board_at(&self, span: Span) -> Option<&[Place]> {
        let readings = &self.settled.as_ref().ok()?.readings;
        readings.iter().find_map(|reading| reading.board_at(span))
    }
}

/// Tests eight bytes at once, because an answer may have millions. Square and curly brackets have
/// bits 3 and 6 set, which digits, punctuation and `Q` do not.
fn may_have_bracket(chunk: &[u8]) -> bool {
    chunk.try_into().map_or(true, |bytes| {
        let word = u64::from_le_bytes(bytes);
        word & (word >> 3) & 0x0808_0808_0808_0808 != 0
    })
}

fn boards_of(readings: &[Reading]) -> HashSet<&[Place]> {
    let mut boards = HashSet::new();
    for reading in readings {
        boards.extend((0..reading.len()).map(|at| reading.board(at)));
    }
    boards
}
