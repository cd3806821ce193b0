//! Converts a text's own row and column numbers to zero-based squares.

use super::reading::Reading;
use crate::description::{Choice, Form, SlotZero};
use crate::error::Cause;
use crate::options::Options;
use crate::recognize::proposal::{Candidate, Confidence, NO_COLUMN, Proposal};
use crate::text::number::is_permutation;
use crate::text::plain::Span;
use nqueens_core::board::Place;

pub struct Numbering {
    form: Form,
    size: u32,
    /// The number that the text uses for the first row and the first column.
    base: u32,
    /// How many entries at the start of each list are not columns.
    skipped: u32,
    is_transposed: bool,
}

impl Numbering {
    /// Infers the numbering, and records its assumptions in `reading`.
    pub fn of(
        proposal: &Proposal,
        candidates: &[&Candidate],
        skipped: u32,
        options: &Options,
        reading: &mut Reading,
    ) -> Result<Self, (Span, Cause)> {
        let (form, size) = (reading.description.form, reading.size);
        let mut numbering = Self {
            form,
            size,
            base: (form == Form::ChessSquares).into(),
            skipped,
            is_transposed: false,
        };
        let transposed = match form {
            Form::ColumnOfEachRow => Form::RowOfEachColumn,
            Form::RowColumnPairs => Form::ColumnRowPairs,
            _ => return Ok(numbering),
        };
        numbering.is_transposed = size > 1 && reading.offer(Choice::Transposed, options);
        if numbering.is_transposed {
            reading.description.form = transposed;
        }
        let holding = |value| numbering.holding(proposal, candidates, value);
        let is_one = match (holding(0), holding(size)) {
            (Some(_), Some(span)) => return Err((span, Cause::MixedBases)),
            (None, None) if reading.description.slot_zero.is_none() => {
                proposal.usually_counts_from_one ^ reading.offer(Choice::OtherBase, options)
            }
            (zero, _) => zero.is_none(),
        };
        numbering.base = is_one.into();
        reading.description.base = Some(is_one.into());
        Ok(numbering)
    }

    /// Returns where the text first uses `value` as a row or column number.
    fn holding(&self, proposal: &Proposal, candidates: &[&Candidate], value: u32) -> Option<Span> {
        // In a list of columns, the row numbers are implicit.
        let written = usize::from(self.form == Form::ColumnOfEachRow);
        let holds = |place: &Place| place[written..].contains(&value);
        let is_in = |candidate: &&&Candidate| {
            proposal.queens(candidate)[self.skipped as usize..]
                .iter()
                .any(holds)
        };
        let blocked = proposal.blocked.iter().find(|at| holds(&at.1));
        let candidate = candidates.iter().find(is_in);
        candidate
            .map(|candidate| candidate.span)
            .or(blocked.map(|at| at.0))
    }

    pub fn square(&self, [row, col]: Place) -> Result<Place, Cause> {
        let row = match self.form {
            Form::ChessSquares => self.size.wrapping_sub(row),
            Form::ColumnOfEachRow => row - self.skipped,
            _ => row.wrapping_sub(self.base),
        };
        let col = col.wrapping_sub(self.base);
        match row.max(col) < self.size {
            true if self.is_transposed => Ok([col, row]),
            true => Ok([row, col]),
            false => Err(Cause::OffBoard {
                n: self.size as usize,
            }),
        }
    }

    pub fn board(&self, entries: &[Place]) -> Result<Vec<Place>, Cause> {
        let entries = entries[self.skipped as usize..].iter();
        let queens = entries.filter(|entry| entry[1] != NO_COLUMN);
        queens.map(|&queen| self.square(queen)).collect()
    }
}

/// Returns how many entries to skip in each list. A list may start with its own sequence number, or
/// with the unused slot 0 of an array.
pub fn entries_to_skip(
    proposal: &Proposal,
    candidates: &mut Vec<&Candidate>,
    options: &Options,
    reading: &mut Reading,
) -> u32 {
    if reading.description.form != Form::ColumnOfEachRow || reading.size == 1 {
        return 0;
    }
    let entries = |candidate: &Candidate| proposal.queens(candidate).iter().map(|entry| entry[1]);
    let head = |candidate: &Candidate| proposal.queens(candidate)[0][1];
    let are_numbered = |candidates: &[&Candidate]| {
        let are_boards = |from| {
            candidates
                .iter()
                .take(2)
                .all(|candidate| is_permutation(entries(candidate).skip(from)))
        };
        let counts_up =
            candidates.is_sorted_by(|one, next| head(one).wrapping_add(1) == head(next));
        candidates.len() > 1 && counts_up && !are_boards(0) && are_boards(1)
    };
    // A table may also have a header row of column numbers.
    if candidates[0].confidence == Confidence::Apart
        && are_numbered(&candidates[1..])
        && !are_numbered(candidates)
    {
        candidates.remove(0);
    }
    if are_numbered(candidates) {
        reading.description.is_numbered = true;
        return 1;
    }
    let is_unused = |candidate: &&Candidate| {
        matches!(head(candidate), 0 | NO_COLUMN) && entries(candidate).skip(1).all(|col| col != 0)
    };
    let is_one_too_long = options.size == Some(reading.size - 1);
    let is_doubtful = is_one_too_long || candidates.len() > 1 && options.size != Some(reading.size);
    if !is_doubtful || !candidates.iter().all(is_unused) {
        return 0;
    }
    let skips = is_one_too_long ^ reading.offer(Choice::OtherBase, options);
    reading.description.slot_zero = Some(if skips {
        SlotZero::Skipped
    } else {
        SlotZero::Kept
    });
    skips.into()
}
