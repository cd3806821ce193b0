//! Makes readings of one recogniser's finds: settles which are boards, and of what sizes.

use super::description::{Choice, Description, Form, Marks};
use super::error::{Cause, ReadError, Unit};
use super::grids::commonest;
use super::marks::{any, is_in_word, is_letter};
use super::number::is_permutation;
use super::numbering::{self, Numbering};
use super::proposal::{Find, Grade, MIN_TELLING, Proposal, Recogniser};
use super::reading::Reading;
use super::records::extent;
use super::text::{Span, Text, first_line, skipping};
use super::{Options, steps};
use crate::board::sort_places;

/// Where a few squares do not show the board's size.
const CHESSBOARD: u32 = 8;

/// A proposal as boards, by size, and the text that it accounts for.
pub struct Settled {
    pub readings: Vec<Reading>,
    pub explained: Vec<Span>,
}

pub struct Settler<'a> {
    pub text: &'a Text,
    pub options: &'a Options,
    /// The size that the text states.
    pub stated: Option<u32>,
    pub recogniser: Recogniser,
    pub proposal: &'a Proposal,
}

/// Finds that make boards of one size.
struct Group<'a> {
    finds: Vec<&'a Find>,
    size: u32,
    is_guessed: bool,
}

impl<'a> Settler<'a> {
    pub fn settle(&self, mut finds: Vec<&'a Find>) -> Result<Settled, ReadError> {
        let best = finds.iter().map(|find| find.grade).max();
        let is_decisive = |find: &&&Find| Some(find.grade) == best || find.grade >= Grade::Whole;
        for find in finds.iter().filter(is_decisive) {
            if let Some(cause) = find.fault {
                return Err(self.error(find.span, cause));
            }
            if let Some(dots) = self.dots_after(find) {
                return Err(self.error(dots, Cause::CutShort));
            }
        }
        finds.retain(|find| find.fault.is_none());
        let mut explained: Vec<Span> = self.proposal.blocked.iter().map(|at| at.0).collect();
        let heading = finds.first().filter(|find| self.is_heading(find));
        explained.extend(heading.map(|find| find.span));
        let answers = steps::answers(self.text, self.proposal, &finds);
        let mut steps = None;
        let groups = if let Some(answers) = answers {
            steps = Some(finds.len() as u32);
            explained.extend(finds.iter().map(|find| find.span));
            let size = finds.iter().map(|find| find.size).max().unwrap_or_default();
            vec![Group::of(answers, size)]
        } else {
            let groups = match self.recogniser.form() {
                Form::RowColumnPairs | Form::ChessSquares => self.by_extent(finds),
                _ => self.by_size(&finds)?,
            };
            let kept = groups.iter().flat_map(|group| &group.finds);
            explained.extend(kept.map(|find| find.span));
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

    /// Three dots that go on where a board ends. At n = 3 they are an empty row.
    fn dots_after(&self, find: &Find) -> Option<Span> {
        let after = self.text.after(find.span);
        let rest = skipping(after, b" \"',|])\n");
        let between = &after[..after.len() - rest.len()];
        let goes_on =
            between.iter().any(|byte| b",|".contains(byte)) || first_line(between) == b" ";
        let is_dots = rest.starts_with(b"...") && !rest.get(3).copied().is_some_and(is_in_word);
        let is_row = find.size == 3 && self.recogniser == Recogniser::Grid;
        let start = self.text.bytes.len() - rest.len();
        (is_dots && goes_on && !is_row).then(|| Span::new(start, start + 3))
    }

    /// A board of another size is one of several sizes, or a damaged one, or no board at all.
    fn by_size(&self, finds: &[&'a Find]) -> Result<Vec<Group<'a>>, ReadError> {
        let best = finds.iter().map(|find| find.grade.min(Grade::Whole)).max();
        let trusted = finds.iter().filter(|find| Some(find.grade) >= best);
        let usual = commonest(&trusted.map(|find| find.size).collect::<Vec<_>>());
        let mut groups: Vec<Group> = usual
            .map(|size| Group::of(Vec::new(), size))
            .into_iter()
            .collect();
        let is_list = self.recogniser.form() == Form::ColumnOfEachRow;
        for &find in finds {
            let (found, n) = (find.size as usize, groups[0].size as usize);
            let columns = self.proposal.queens(find).iter().map(|queen| queen[1]);
            let is_board =
                !is_list || found == 1 || found >= MIN_TELLING && is_permutation(columns);
            if let Some(group) = groups.iter_mut().find(|group| group.size == find.size) {
                group.finds.push(find);
            } else if is_board && find.grade >= Grade::Whole {
                groups.push(Group::of(vec![find], find.size));
            } else if self.is_ragged(find, n) {
                let of = Unit::Numbers;
                return Err(self.error(find.span, Cause::Ragged { found, n, of }));
            }
        }
        Ok(groups)
    }

    /// Whether it is a list with some numbers too few or too many for a board of size n.
    fn is_ragged(&self, find: &Find, n: usize) -> bool {
        let found = find.size as usize;
        let is_close = match find.grade {
            Grade::Loose => false,
            Grade::Apart => found.abs_diff(n) == 1,
            _ => 2 * found > n,
        };
        self.recogniser == Recogniser::List && is_close && !self.is_heading(find)
    }

    /// `0 1 2 3`, above a table's columns.
    fn is_heading(&self, find: &Find) -> bool {
        let columns = self.proposal.queens(find).iter().map(|entry| entry[1]);
        let is_first =
            self.recogniser == Recogniser::List && find.span == self.proposal.finds[0].span;
        is_first && columns.is_sorted_by(|one, next| one.wrapping_add(1) == *next)
    }

    /// Squares that are given one by one show their board's size only by how far they reach.
    fn by_extent(&self, mut finds: Vec<&'a Find>) -> Vec<Group<'a>> {
        let count = |find: &Find| self.proposal.queens(find).len() as u32;
        let fullest = finds
            .iter()
            .map(|find| count(find))
            .max()
            .unwrap_or_default();
        finds.retain(|find| find.grade >= Grade::Whole || 2 * count(find) >= fullest);
        let is_whole = |find: &&Find| find.grade >= Grade::Whole && count(find) == find.size;
        let are_whole = !finds.is_empty() && finds.iter().all(is_whole);
        if are_whole && finds.iter().any(|find| find.size != finds[0].size) {
            return self.by_size(&finds).unwrap_or_default();
        }
        let queens = finds.iter().flat_map(|find| self.proposal.queens(find));
        let blocked = self.proposal.blocked.iter().map(|at| &at.1);
        let drawn = finds.iter().map(|find| find.size).max().unwrap_or_default();
        let reach = drawn.max(extent(queens.chain(blocked).copied()) as u32);
        let wanted = self
            .options
            .size
            .filter(|&size| size >= reach && !(are_whole && reach > 3));
        let is_sized = 2 * fullest > reach || are_whole;
        let size = self.stated.or(wanted).or(is_sized.then_some(reach));
        vec![Group {
            finds,
            size: size.unwrap_or(reach.max(CHESSBOARD)),
            is_guessed: size.is_none(),
        }]
    }

    fn read(&self, mut group: Group<'a>) -> Result<Reading, ReadError> {
        let spans = group.finds.iter().map(|find| find.span);
        let first = spans
            .chain(self.proposal.blocked.iter().map(|at| at.0))
            .next();
        let mut reading = Reading::new(group.size);
        reading.description.form = self.recogniser.form();
        reading.description.is_size_guessed = group.is_guessed;
        let locate = |(span, cause)| self.error(span, cause);
        let skipped =
            numbering::entries_to_skip(self.proposal, &mut group.finds, self.options, &mut reading);
        reading.size -= skipped;
        if let Some(cause) = self.options.refusal_of(reading.size) {
            return Err(locate((first.unwrap_or_default(), cause)));
        }
        let numbering = Numbering::of(
            self.proposal,
            &group.finds,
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
        for find in &group.finds {
            if !self.text.are_siblings(previous, find.span) {
                label = label_of(self.text.between(previous, find.span));
            }
            previous = find.span;
            let queens = numbering.board(self.proposal.queens(find));
            let queens = queens.map_err(|cause| self.error(find.span, cause))?;
            reading.add(find.span, self.text.passage(find.span), label, queens);
        }
        let are_siblings = |one: &&Find, next: &&Find| self.text.are_siblings(one.span, next.span);
        reading.is_one_list = group.finds.is_sorted_by(are_siblings);
        reading.is_doubtful = (group.finds.iter()).all(|find| find.grade == Grade::Loose);
        self.settle_marks(&group, &mut reading)?;
        if reading.size == 1
            && matches!(
                self.recogniser,
                Recogniser::Grid | Recogniser::List | Recogniser::Fen
            )
        {
            reading.description = Description {
                form: Form::LoneQueen,
                ..Description::default()
            };
        }
        Ok(reading)
    }

    /// Stars are blocked squares, unless there are as many as a board has queens.
    fn settle_marks(&self, group: &Group, reading: &mut Reading) -> Result<(), ReadError> {
        reading.description.marks = self.proposal.marks;
        reading.description.has_character_lists = self.proposal.has_character_lists;
        let Some(Marks::Queen { mark }) = self.proposal.marks else {
            return Ok(());
        };
        let has_full_board =
            (0..reading.len()).any(|at| reading.board(at).len() == reading.size as usize);
        let mut is_blocked = matches!(mark, '*' | '#') && !has_full_board;
        match group.finds[..] {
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

/// A hash of the letters in the last line of `before` that has any.
fn label_of(before: &[u8]) -> u32 {
    let mut lines = before.rsplit(|&byte| byte == b'\n');
    let line = lines.find(|line| any(line, is_letter)).unwrap_or_default();
    let letters = line.iter().filter(|&&byte| is_letter(byte));
    letters.fold(0, |hash, &byte| hash.wrapping_mul(31) ^ u32::from(byte))
}

impl<'a> Group<'a> {
    fn of(finds: Vec<&'a Find>, size: u32) -> Self {
        Self {
            finds,
            size,
            is_guessed: false,
        }
    }
}
