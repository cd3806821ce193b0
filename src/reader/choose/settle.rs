//! Turns one recognizer's candidates into readings, by deciding which are boards and of what size.

use super::numbering::{self, Numbering};
use super::reading::Reading;
use super::steps;
use crate::description::{Choice, Description, Form, Marks};
use crate::error::{Cause, ReadError, Unit};
use crate::options::Options;
use crate::recognize::grids::most_frequent;
use crate::recognize::proposal::{
    Candidate, Confidence, MIN_SIGNIFICANT_SIZE, Proposal, Recognizer,
};
use crate::recognize::records::extent;
use crate::text::marks::{any, is_in_word, is_letter};
use crate::text::number::is_permutation;
use crate::text::plain::{Span, Text, first_line, skip_leading};
use nqueens_core::board::sort_places;

/// The default size when there are too few squares to infer one.
const CHESSBOARD: u32 = 8;

/// A proposal's readings, one per size, and the text that they account for.
pub struct Settled {
    pub readings: Vec<Reading>,
    pub explained: Vec<Span>,
}

pub struct Settler<'a> {
    pub text: &'a Text,
    pub options: &'a Options,
    /// The size that the text states.
    pub stated: Option<u32>,
    pub recognizer: Recognizer,
    pub proposal: &'a Proposal,
}

/// Candidates that form boards of one size.
struct Group<'a> {
    candidates: Vec<&'a Candidate>,
    size: u32,
    is_guessed: bool,
}

impl<'a> Settler<'a> {
    pub fn settle(&self, mut candidates: Vec<&'a Candidate>) -> Result<Settled, ReadError> {
        let best = candidates
            .iter()
            .map(|candidate| candidate.confidence)
            .max();
        let is_decisive = |candidate: &&&Candidate| {
            Some(candidate.confidence) == best || candidate.confidence >= Confidence::Whole
        };
        for candidate in candidates.iter().filter(is_decisive) {
            if let Some(cause) = candidate.fault {
                return Err(self.error(candidate.span, cause));
            }
            if let Some(dots) = self.dots_after(candidate) {
                return Err(self.error(dots, Cause::CutShort));
            }
        }
        candidates.retain(|candidate| candidate.fault.is_none());
        let mut explained: Vec<Span> = self.proposal.blocked.iter().map(|at| at.0).collect();
        let heading = candidates
            .first()
            .filter(|candidate| self.is_heading(candidate));
        explained.extend(heading.map(|candidate| candidate.span));
        let answers = steps::answers(self.text, self.proposal, &candidates);
        let mut steps = None;
        let groups = if let Some(answers) = answers {
            steps = Some(candidates.len() as u32);
            explained.extend(candidates.iter().map(|candidate| candidate.span));
            let size = candidates
                .iter()
                .map(|candidate| candidate.size)
                .max()
                .unwrap_or_default();
            vec![Group::of(answers, size)]
        } else {
            let groups = match self.recognizer.form() {
                Form::RowColumnPairs | Form::ChessSquares => self.by_extent(candidates),
                _ => self.by_size(&candidates)?,
            };
            let kept = groups.iter().flat_map(|group| &group.candidates);
            explained.extend(kept.map(|candidate| candidate.span));
            groups
        };
        let mut readings = Vec::new();
        for group in groups {
            let mut reading = self.read(group)?;
            reading.description.steps = steps;
            readings.push(reading);
        }
        Ok(Settled {
            readings,
            explained,
        })
    }

    fn error(&self, span: Span, cause: Cause) -> ReadError {
        cause.at(self.text.line(span.start))
    }

    /// Finds an ellipsis right after a board, which means that it was truncated. In a grid with n =
    /// 3, three dots are an empty row instead.
    fn dots_after(&self, candidate: &Candidate) -> Option<Span> {
        let after = self.text.after(candidate.span);
        let rest = skip_leading(after, b" \"',|])\n");
        let between = &after[..after.len() - rest.len()];
        let continues =
            between.iter().any(|byte| b",|".contains(byte)) || first_line(between) == b" ";
        let is_dots = rest.starts_with(b"...") && !rest.get(3).copied().is_some_and(is_in_word);
        let is_row = candidate.size == 3 && self.recognizer == Recognizer::Grid;
        let start = self.text.bytes.len() - rest.len();
        (is_dots && continues && !is_row).then(|| Span::new(start, start + 3))
    }

    /// Groups candidates by size. A candidate of an unusual size may be a board of another size, a
    /// damaged board, or not a board at all.
    fn by_size(&self, candidates: &[&'a Candidate]) -> Result<Vec<Group<'a>>, ReadError> {
        let best = candidates
            .iter()
            .map(|candidate| candidate.confidence.min(Confidence::Whole))
            .max();
        let trusted = candidates
            .iter()
            .filter(|candidate| Some(candidate.confidence) >= best);
        let usual = most_frequent(&trusted.map(|candidate| candidate.size).collect::<Vec<_>>());
        let mut groups: Vec<Group> = usual
            .map(|size| Group::of(Vec::new(), size))
            .into_iter()
            .collect();
        let is_list = self.recognizer.form() == Form::ColumnOfEachRow;
        for &candidate in candidates {
            let (found, n) = (candidate.size as usize, groups[0].size as usize);
            let columns = self.proposal.queens(candidate).iter().map(|queen| queen[1]);
            let is_board =
                !is_list || found == 1 || found >= MIN_SIGNIFICANT_SIZE && is_permutation(columns);
            if let Some(group) = groups.iter_mut().find(|group| group.size == candidate.size) {
                group.candidates.push(candidate);
            } else if is_board && candidate.confidence >= Confidence::Whole {
                groups.push(Group::of(vec![candidate], candidate.size));
            } else if self.is_ragged(candidate, n) {
                let of = Unit::Numbers;
                return Err(self.error(candidate.span, Cause::Ragged { found, n, of }));
            }
        }
        Ok(groups)
    }

    /// Returns whether the candidate is a list with slightly too few or too many numbers for a
    /// board of size `n`.
    fn is_ragged(&self, candidate: &Candidate, n: usize) -> bool {
        let found = candidate.size as usize;
        let is_close = match candidate.confidence {
            Confidence::Loose => false,
            Confidence::Apart => found.abs_diff(n) == 1,
            _ => 2 * found > n,
        };
        self.recognizer == Recognizer::List && is_close && !self.is_heading(candidate)
    }

    /// Returns whether the candidate is a table's header row, such as `0 1 2 3`.
    fn is_heading(&self, candidate: &Candidate) -> bool {
        let columns = self.proposal.queens(candidate).iter().map(|entry| entry[1]);
        let is_first = self.recognizer == Recognizer::List
            && candidate.span == self.proposal.candidates[0].span;
        is_first && columns.is_sorted_by(|one, next| one.wrapping_add(1) == *next)
    }

    /// Groups candidates that list individual squares, whose board size can only be inferred from
    /// their largest coordinates.
    fn by_extent(&self, mut candidates: Vec<&'a Candidate>) -> Vec<Group<'a>> {
        let count = |candidate: &Candidate| self.proposal.queens(candidate).len() as u32;
        let fullest = candidates
            .iter()
            .map(|candidate| count(candidate))
            .max()
            .unwrap_or_default();
        candidates.retain(|candidate| {
            candidate.confidence >= Confidence::Whole || 2 * count(candidate) >= fullest
        });
        let is_whole = |candidate: &&Candidate| {
            candidate.confidence >= Confidence::Whole && count(candidate) == candidate.size
        };
        let are_whole = !candidates.is_empty() && candidates.iter().all(is_whole);
        if are_whole
            && candidates
                .iter()
                .any(|candidate| candidate.size != candidates[0].size)
        {
            return self.by_size(&candidates).unwrap_or_default();
        }
        let queens = candidates
            .iter()
            .flat_map(|candidate| self.proposal.queens(candidate));
        let blocked = self.proposal.blocked.iter().map(|at| &at.1);
        let drawn = candidates
            .iter()
            .map(|candidate| candidate.size)
            .max()
            .unwrap_or_default();
        let reach = drawn.max(extent(queens.chain(blocked).copied()) as u32);
        let wanted = self
            .options
            .size
            .filter(|&size| size >= reach && !(are_whole && reach > 3));
        let is_sized = 2 * fullest > reach || are_whole;
        let size = self.stated.or(wanted).or(is_sized.then_some(reach));
        vec![Group {
            candidates,
            size: size.unwrap_or(reach.max(CHESSBOARD)),
            is_guessed: size.is_none(),
        }]
    }

    fn read(&self, mut group: Group<'a>) -> Result<Reading, ReadError> {
        let spans = group.candidates.iter().map(|candidate| candidate.span);
        let first = spans
            .chain(self.proposal.blocked.iter().map(|at| at.0))
            .next();
        let mut reading = Reading::new(group.size);
        reading.description.form = self.recognizer.form();
        reading.description.is_size_guessed = group.is_guessed;
        let locate = |(span, cause)| self.error(span, cause);
        let skipped = numbering::entries_to_skip(
            self.proposal,
            &mut group.candidates,
            self.options,
            &mut reading,
        );
        reading.size -= skipped;
        if let Some(cause) = self.options.refusal_of(reading.size) {
            return Err(locate((first.unwrap_or_default(), cause)));
        }
        let numbering = Numbering::of(
            self.proposal,
            &group.candidates,
            skipped,
            self.options,
            &mut reading,
        )
        .map_err(locate)?;
        for &(span, place) in &self.proposal.blocked {
            reading.blocked.push(
                numbering
                    .square(place)
                    .map_err(|cause| self.error(span, cause))?,
            );
        }
        sort_places(&mut reading.blocked);
        let (mut previous, mut label) = (Span::default(), 0);
        for candidate in &group.candidates {
            if !self.text.are_siblings(previous, candidate.span) {
                label = label_of(self.text.between(previous, candidate.span));
            }
            previous = candidate.span;
            let queens = numbering.board(self.proposal.queens(candidate));
            let queens = queens.map_err(|cause| self.error(candidate.span, cause))?;
            reading.add(
                candidate.span,
                self.text.passage(candidate.span),
                label,
                queens,
            );
        }
        let are_siblings =
            |one: &&Candidate, next: &&Candidate| self.text.are_siblings(one.span, next.span);
        reading.is_one_list = group.candidates.is_sorted_by(are_siblings);
        reading.is_doubtful =
            (group.candidates.iter()).all(|candidate| candidate.confidence == Confidence::Loose);
        self.settle_marks(&group, &mut reading)?;
        if reading.size == 1
            && matches!(
                self.recognizer,
                Recognizer::Grid | Recognizer::List | Recognizer::Fen
            )
        {
            reading.description = Description {
                form: Form::LoneQueen,
                ..Description::default()
            };
        }
        Ok(reading)
    }

    /// Treats `*` and `#` as blocked squares, unless a board has exactly n of them.
    fn settle_marks(&self, group: &Group, reading: &mut Reading) -> Result<(), ReadError> {
        reading.description.marks = self.proposal.marks;
        reading.description.has_character_lists = self.proposal.has_character_lists;
        let Some(Marks::Queen { mark }) = self.proposal.marks else {
            return Ok(());
        };
        let has_full_board =
            (0..reading.len()).any(|at| reading.board(at).len() == reading.size as usize);
        let mut is_blocked = matches!(mark, '*' | '#') && !has_full_board;
        match group.candidates[..] {
            [_] => is_blocked ^= reading.offer(Choice::OtherMarks, self.options),
            [_, second, ..] if is_blocked => {
                return Err(self.error(second.span, Cause::SecondPuzzle));
            }
            _ => {}
        }
        if is_blocked {
            reading.description.marks = Some(Marks::Blocked { mark });
            reading.block_queens();
        }
        Ok(())
    }
}

/// Returns a hash of the letters in the last line of `before` that has any.
fn label_of(before: &[u8]) -> u32 {
    let mut lines = before.rsplit(|&byte| byte == b'\n');
    let line = lines.find(|line| any(line, is_letter)).unwrap_or_default();
    let letters = line.iter().filter(|&&byte| is_letter(byte));
    letters.fold(0, |hash, &byte| hash.wrapping_mul(31) ^ u32::from(byte))
}

impl<'a> Group<'a> {
    fn of(candidates: Vec<&'a Candidate>, size: u32) -> Self {
        Self {
            candidates,
            size,
            is_guessed: false,
        }
    }
}
