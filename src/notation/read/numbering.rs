//! The way from a text's own numbers to squares that count from 0.

use super::Options;
use super::description::{Choice, Form, SlotZero};
use super::error::Cause;
use super::number::is_permutation;
use super::proposal::{Find, Grade, NO_COLUMN, Proposal};
use super::reading::Reading;
use super::text::Span;
use crate::board::Place;

pub struct Numbering {
    form: Form,
    size: u32,
    /// What stands for the first row and the first column.
    base: u32,
    /// The entries at the start of each list that are no columns.
    skipped: u32,
    is_transposed: bool,
}

impl Numbering {
    /// It notes in the reading what it has assumed.
    pub fn of(
        proposal: &Proposal,
        finds: &[&Find],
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
        let holding = |value| numbering.holding(proposal, finds, value);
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

    /// Where the text first has this number for a row or a column.
    fn holding(&self, proposal: &Proposal, finds: &[&Find], value: u32) -> Option<Span> {
        // A list's rows are not written down.
        let written = usize::from(self.form == Form::ColumnOfEachRow);
        let holds = |place: &Place| place[written..].contains(&value);
        let is_in = |find: &&&Find| {
            proposal.queens(find)[self.skipped as usize..]
                .iter()
                .any(holds)
        };
        let blocked = proposal.blocked.iter().find(|at| holds(&at.1));
        let find = finds.iter().find(is_in);
        find.map(|find| find.span).or(blocked.map(|at| at.0))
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

/// Lists may start with their own number, or with the unused slot 0 of an array.
pub fn entries_to_skip(
    proposal: &Proposal,
    finds: &mut Vec<&Find>,
    options: &Options,
    reading: &mut Reading,
) -> u32 {
    if reading.description.form != Form::ColumnOfEachRow || reading.size == 1 {
        return 0;
    }
    let entries = |find: &Find| proposal.queens(find).iter().map(|entry| entry[1]);
    let head = |find: &Find| proposal.queens(find)[0][1];
    let are_numbered = |finds: &[&Find]| {
        let are_boards = |from| {
            finds
                .iter()
                .take(2)
                .all(|find| is_permutation(entries(find).skip(from)))
        };
        let counts_up = finds.is_sorted_by(|one, next| head(one).wrapping_add(1) == head(next));
        finds.len() > 1 && counts_up && !are_boards(0) && are_boards(1)
    };
    // A table numbers its columns too.
    if finds[0].grade == Grade::Apart && are_numbered(&finds[1..]) && !are_numbered(finds) {
        finds.remove(0);
    }
    if are_numbered(finds) {
        reading.description.is_numbered = true;
        return 1;
    }
    let is_unused = |find: &&Find| {
        matches!(head(find), 0 | NO_COLUMN) && entries(find).skip(1).all(|col| col != 0)
    };
    let is_one_too_long = options.size == Some(reading.size - 1);
    let is_doubtful = is_one_too_long || finds.len() > 1 && options.size != Some(reading.size);
    if !is_doubtful || !finds.iter().all(is_unused) {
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
