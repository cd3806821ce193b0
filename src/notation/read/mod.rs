//! Reads boards from text as programs and people write them.
//!
//! Several recognisers each go through the text, and propose boards with the spans that these
//! explain. A proposal is accepted if it is coherent and leaves nothing unexplained that looks like
//! a board. docs/architecture.md has the design.

mod cells;
mod chess;
mod choose;
mod claims;
mod clean;
mod damage;
mod description;
mod divided;
mod error;
mod grids;
mod keywords;
mod leftovers;
mod likeness;
mod lists;
mod marks;
mod number;
mod numbering;
mod pictures;
mod proposal;
mod reading;
mod records;
mod roles;
mod rows;
mod sat;
mod selection;
mod settle;
mod statements;
mod steps;
mod tables;
mod text;
mod tokens;
mod totals;

pub use description::{Choice, Description, Form, Marks, SlotZero};
pub use error::{Cause, MAX_BOARDS, MAX_BYTES, MAX_LISTED, MAX_NESTING, ReadError, Unit};
pub use reading::Reading;
pub use text::Passage;

use crate::board::Size;
use claims::Claims;
use leftovers::Coverage;
use proposal::{Grade, Proposals, Recogniser};
use selection::Selection;
use text::Span;

/// What is known of a text beforehand.
#[derive(Clone, Debug)]
pub struct Options {
    pub choices: Vec<Choice>,
    /// The size that was asked for, which settles doubtful readings.
    pub size: Option<u32>,
    pub max_size: u32,
    /// The answer is a number, and boards count for nothing.
    pub wants_count: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            size: None,
            max_size: Size::MAX as u32,
            wants_count: false,
        }
    }
}

impl Options {
    /// Why there can be no board of this size.
    fn refusal_of(&self, size: u32) -> Option<Cause> {
        match size {
            0 => Some(Cause::OffBoard { n: 0 }),
            _ if size <= self.max_size => None,
            _ if self.max_size as usize == Size::MAX => Some(Cause::TooWide),
            _ => Some(Cause::TooLarge),
        }
    }

    fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }
}

/// Reads a whole text, into a reading for each size of board.
pub fn read(text: &str, options: &Options) -> Result<Vec<Reading>, ReadError> {
    let mut reader = Reader::default();
    reader.add(text)?;
    reader.finish(options)
}

/// The first line that shows an error or starts a stack trace.
pub fn error_line(text: &str) -> Option<u32> {
    let (mut plain, mut statements) = (text::Text::default(), statements::Statements::default());
    plain.add(text).ok()?;
    statements.advance(&plain, usize::MAX);
    statements.crash.map(|span| plain.line(span.start))
}

/// Reads a long text in short steps: `add` all of it, `scan` while there is more, and `finish`.
#[derive(Default)]
pub struct Reader {
    text: text::Text,
    cleaner: clean::Cleaner,
    /// How far the recognisers have come. Each may be a little beyond.
    scanned: usize,
    statements: statements::Statements,
    tables: tables::Tables,
    rows: rows::Scanner,
    chess: chess::Chess,
    picture_at: usize,
    proposals: Proposals,
}

impl Reader {
    pub fn add(&mut self, text: &str) -> Result<(), ReadError> {
        self.text.add(text)
    }

    /// Scans about so many bytes more, and gives the share that is done.
    pub fn scan(&mut self, bytes: usize) -> Result<f64, ReadError> {
        let length = self.text.bytes.len();
        if self.cleaner.at < length {
            let until = self.cleaner.at.saturating_add(bytes.saturating_mul(8));
            self.cleaner.advance(&mut self.text.bytes, until);
            return Ok(0.0);
        }
        let until = self.scanned.saturating_add(bytes).min(length);
        let (text, proposals) = (&self.text, &mut self.proposals);
        self.tables.advance(text, until, proposals)?;
        self.statements.advance(text, until);
        self.chess.advance(text, until, proposals);
        self.rows
            .advance(text, until, proposals.by(Recogniser::Grid));
        self.picture_at = pictures::advance(
            text,
            self.picture_at,
            until,
            proposals.by(Recogniser::Picture),
        );
        self.scanned = until;
        Ok((until + 1) as f64 / (length + 1) as f64)
    }

    pub fn finish(mut self, options: &Options) -> Result<Vec<Reading>, ReadError> {
        while self.scanned < self.text.bytes.len() {
            self.scan(usize::MAX)?;
        }
        let selection = Selection::new(&self.statements, &self.proposals);
        let mut readings = match options.wants_count {
            true => vec![self.count(options, &selection)?],
            false => self.boards(options, &selection)?,
        };
        let crash = self.statements.crash;
        for reading in &mut readings {
            reading.crash_line = crash.map(|span| self.text.line(span.start));
        }
        Ok(readings)
    }

    fn boards(&self, options: &Options, selection: &Selection) -> Result<Vec<Reading>, ReadError> {
        let arbiter = choose::Arbiter {
            text: &self.text,
            options,
            statements: &self.statements,
            proposals: &self.proposals,
            selection,
            comments: &self.cleaner.comments,
        };
        let result = arbiter.choose();
        let mut readings = damage::blame(&self.text, &result).map_or(result, Err)?;
        let spans = readings.iter().flat_map(Reading::spans).collect();
        let boards = Coverage::new(&self.text, spans);
        let claims = Claims::new(&self.statements, &|span| boards.touches(span));
        let is_only = readings.len() == 1;
        for reading in &mut readings {
            reading.stated_total = claims.total_of(reading, is_only);
            let mentioned = &self.statements.mentioned_sizes[..];
            reading.names_other_size =
                is_only && matches!(mentioned, &[size] if size > 3 && size != reading.size);
            let is_start = |span: Span| self.statements.starts.contains(span.start);
            reading.is_only_start = !reading.is_empty() && reading.spans().all(is_start);
        }
        Ok(readings)
    }

    fn count(&self, options: &Options, selection: &Selection) -> Result<Reading, ReadError> {
        let mentioned = &self.statements.mentioned_sizes;
        let size = (options.size.or(self.statements.only_size()))
            .or(mentioned.first().copied().filter(|_| mentioned.len() == 1));
        let size = size
            .filter(|size| (1..=options.max_size).contains(size))
            .ok_or(ReadError::NoSize)?;
        let finds = self.proposals.finds().filter(|find| {
            find.grade >= Grade::Apart && find.size > 1 && find.size == size
                || find.fault == Some(Cause::Totals)
        });
        let finds: Vec<_> = finds.collect();
        let spans_of = |grade| {
            let finds = finds.iter().filter(|find| find.grade >= grade);
            Coverage::new(&self.text, finds.map(|find| find.span).collect())
        };
        let (boards, solutions) = (spans_of(Grade::Loose), spans_of(Grade::Solution));
        let listed = self.proposals.totals.iter().find(|&&(n, _)| n == size);
        let claims = Claims::new(&self.statements, &|span| boards.touches(span));
        let mut reading = match (listed, claims.count(Some(size))) {
            (Some(&(_, count)), _) => Reading::of_count(size, count.into()),
            (None, Ok(claim)) => {
                let own = claim
                    .size
                    .filter(|size| (1..=options.max_size).contains(size));
                let mut reading = Reading::of_count(own.unwrap_or(size), claim.count as f64);
                reading.is_doubtful = claims.has_unknown_label();
                reading
            }
            (None, Err(ReadError::NoCount)) if self.statements.crash.is_some() => {
                let mut reading = Reading::new(size);
                reading.description.form = Form::Nothing;
                reading
            }
            (None, Err(error)) => return Err(error),
        };
        reading.description.has_expected = !self.statements.expected.0.is_empty();
        // A wrong board beside the count is part of the answer too.
        let wrong = finds.iter().filter(|find| {
            find.fault.is_none() && selection.is_answer(find) && !solutions.touches(find.span)
        });
        let first = wrong.map(|find| find.span.start).min();
        reading.unexplained_line = first.map(|start| self.text.line(start));
        Ok(reading)
    }
}
