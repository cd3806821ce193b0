//! Weighs the proposals, and accepts one that leaves nothing unexplained if there is any.

use super::Options;
use super::claims::Claims;
use super::description::{Choice, Form};
use super::error::ReadError;
use super::leftovers::Coverage;
use super::likeness::Likeness;
use super::marks::{how_many, is_closer, is_letter, is_opener};
use super::number::{self, OTHER};
use super::proposal::{Find, Grade, Proposal, Proposals, Recogniser};
use super::reading::Reading;
use super::selection::Selection;
use super::settle::{Settled, Settler};
use super::statements::Statements;
use super::text::{Span, Text, last_but};
use crate::board::{Place, sort_places};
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

/// A proposal that has something to say, and what it comes to.
struct Candidate<'a> {
    recogniser: Recogniser,
    finds: Vec<&'a Find>,
    /// Whether it has a board of the size that was asked for, and its best find.
    rank: (bool, Grade),
    settled: Result<Settled, ReadError>,
}

impl<'a> Arbiter<'a> {
    /// The boards, in a reading for each size.
    pub fn choose(&self) -> Result<Vec<Reading>, ReadError> {
        let mut candidates = self.candidates();
        let Some(best) = candidates.iter().map(|each| each.rank).max() else {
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
        for (index, candidate) in candidates.iter().enumerate() {
            if let (true, Ok(settled)) = (candidate.rank == best, &candidate.settled) {
                rivals.push((index, self.unexplained(&candidates, index, settled)));
            }
        }
        let first = candidates
            .iter()
            .position(|each| each.rank == best)
            .unwrap_or_default();
        let complete = rivals
            .iter()
            .position(|(_, unexplained)| unexplained.is_empty());
        let (mut index, mut unexplained) = match (complete, &candidates[first].settled) {
            (None, Err(error)) => return Err(*error),
            _ => rivals.swap_remove(complete.unwrap_or(0)),
        };
        let other = self.alternative(&candidates, index, !unexplained.is_empty());
        if let Some((other, settled)) = other.filter(|_| self.options.has(Choice::OtherNotation)) {
            (index, unexplained) = (other, self.unexplained(&candidates, other, settled));
        }
        let has_alternative = other.is_some();
        let chosen = candidates.swap_remove(index);
        let mut readings = self.of_wanted_size(chosen.settled?.readings, &mut unexplained);
        let is_unclosed = chosen
            .finds
            .first()
            .is_some_and(|find| self.is_unclosed(find.span));
        for reading in &mut readings {
            reading
                .offers
                .extend(has_alternative.then_some(Choice::OtherNotation));
            reading.description.is_unclosed = is_unclosed;
            reading.description.is_flat = chosen.recogniser == Recogniser::FlatPairs;
            self.note_left_out(reading, &unexplained);
        }
        Ok(readings)
    }

    fn candidates(&self) -> Vec<Candidate<'a>> {
        let may_be_one_queen = self.may_be_one_queen();
        let counts = |find: &&Find| {
            let is_stray = find.size == 1 && find.grade == Grade::Loose && !may_be_one_queen;
            !is_stray && self.selection.is_answer(find)
        };
        let mut candidates = Vec::new();
        for (recogniser, proposal) in self.proposals.iter() {
            let finds: Vec<&Find> = proposal.finds.iter().filter(counts).collect();
            let puzzle = (!proposal.blocked.is_empty()).then_some(Grade::Whole);
            let Some(grade) = finds.iter().map(|find| find.grade).max().max(puzzle) else {
                continue;
            };
            let is_wanted = |find: &&Find| {
                Some(find.size) == self.options.size
                    && find.grade >= Grade::Apart
                    && find.grade == grade
            };
            let is_decisive = grade >= Grade::Whole || recogniser == Recogniser::FlatPairs;
            candidates.push(Candidate {
                recogniser,
                rank: (is_decisive && finds.iter().any(is_wanted), grade),
                settled: self.settle(recogniser, proposal, finds.clone()),
                finds,
            });
        }
        candidates
    }

    /// A lone 0, 1 or Q is a board only in a text that has next to nothing else.
    fn may_be_one_queen(&self) -> bool {
        let size = self.options.size.or(self.statements.only_size());
        let bytes = self.text.bytes.trim_ascii();
        let is_short = bytes.len() < 200 && how_many(bytes, is_letter) < 50;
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
        is_short
            && size.is_none_or(|size| size == 1)
            && has_one_queen()
            && whole.all(|(index, number)| index < 3 && matches!(number.value, 0 | 1))
    }

    fn settle(
        &self,
        recogniser: Recogniser,
        proposal: &'a Proposal,
        finds: Vec<&'a Find>,
    ) -> Result<Settled, ReadError> {
        if proposal.is_overfull() {
            return Err(ReadError::TooMany);
        }
        let settler = Settler {
            text: self.text,
            options: self.options,
            stated: self.statements.only_size(),
            recogniser,
            proposal,
        };
        settler.settle(finds)
    }

    /// What looks like a board, and is neither one of these nor one of them written another way.
    fn unexplained(&self, candidates: &[Candidate], index: usize, settled: &Settled) -> Vec<Span> {
        let own = Coverage::new(self.text, settled.explained.clone());
        let mut spans = settled.explained.clone();
        spans.extend(&self.selection.set_aside);
        let mut known: Option<HashSet<&[Place]>> = None;
        let mut unexplained = Vec::new();
        for (at, other) in candidates.iter().enumerate() {
            let is_open = |find: &&&Find| !own.touches(find.span);
            for find in other.finds.iter().filter(is_open) {
                let is_echo = at != index
                    && other.board_at(find.span).is_some_and(|board| {
                        let known = known.get_or_insert_with(|| boards_of(&settled.readings));
                        let mut turned: Vec<Place> =
                            board.iter().map(|&[row, col]| [col, row]).collect();
                        sort_places(&mut turned);
                        // A list may give the row of each column. For four queens that is just the other solution.
                        known.contains(board) || board.len() > 4 && known.contains(&turned[..])
                    });
                if is_echo || other.recogniser == Recogniser::Totals {
                    spans.push(find.span);
                } else if find.grade >= Grade::Whole {
                    unexplained.push(find.span);
                }
            }
        }
        let covered = Coverage::new(self.text, spans.clone());
        unexplained.retain(|&span| !covered.touches(span));
        spans.extend(&unexplained);
        let covered = Coverage::new(self.text, spans);
        // A grid is spelled too much like a rule, and a row of it gives itself away.
        let form = candidates[index].recogniser.form();
        let boards = settled.readings.iter().flat_map(Reading::spans);
        let likeness = (form != Form::Grid)
            .then(|| Likeness::of(self.text, boards, form == Form::ChessSquares));
        let size = settled.readings.iter().map(|reading| reading.size).max();
        unexplained.extend(covered.scraps(self.text, size.unwrap_or_default(), likeness.as_ref()));
        unexplained
    }

    /// Another reading that is worth offering.
    fn alternative<'b>(
        &self,
        candidates: &'b [Candidate],
        index: usize,
        is_doubtful: bool,
    ) -> Option<(usize, &'b Settled)> {
        let is_flat = |candidate: &Candidate| candidate.recogniser == Recogniser::FlatPairs;
        candidates.iter().enumerate().find_map(|(at, other)| {
            let is_rival = is_doubtful && other.rank.1 >= Grade::Whole
                || is_flat(other)
                || is_flat(&candidates[index]) && other.recogniser == Recogniser::List;
            Some((at, other.settled.as_ref().ok()?)).filter(|_| at != index && is_rival)
        })
    }

    /// Of several sizes, the one that was asked for. The text must announce any other size.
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

    /// Whether the list that holds the first board is still open where the text ends.
    fn is_unclosed(&self, first: Span) -> bool {
        let before = self.text.bytes[..first.start as usize].iter().rev();
        let opening = before.take_while(|&&byte| is_opener(byte) || b" \n\"'".contains(&byte));
        let mut depth = opening.filter(|byte| b"[{".contains(byte)).count();
        for &byte in &self.text.bytes[first.start as usize..] {
            if depth == 0 {
                return false;
            }
            depth += usize::from(is_opener(byte) && byte != b'(');
            depth -= usize::from(is_closer(byte) && byte != b')');
        }
        depth > 0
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

    /// An empty list, words to that effect, or an error are an answer if the size is known.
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
            let is_nested = |span: Span| last_but(self.text.lead(span.start), b" ,[]").is_none();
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
        let scraps = covered.scraps(self.text, size, None);
        self.note_left_out(&mut reading, &[&scraps, self.comments].concat());
        Ok(vec![reading])
    }
}

impl Candidate<'_> {
    /// The board that it has made of the find with this span.
    fn board_at(&self, span: Span) -> Option<&[Place]> {
        let readings = &self.settled.as_ref().ok()?.readings;
        readings.iter().find_map(|reading| reading.board_at(span))
    }
}

fn boards_of(readings: &[Reading]) -> HashSet<&[Place]> {
    let mut boards = HashSet::new();
    for reading in readings {
        boards.extend((0..reading.len()).map(|at| reading.board(at)));
    }
    boards
}
