//! Runs the stages in order: clean the text, recognize candidates, and choose a reading.

use crate::choose::claims::Claims;
use crate::choose::leftovers::Coverage;
use crate::choose::reading::Reading;
use crate::choose::selection::Selection;
use crate::choose::{arbiter, damage};
use crate::description::Form;
use crate::error::{Cause, ReadError};
use crate::options::Options;
use crate::recognize::proposal::{Confidence, Proposals, Recognizer};
use crate::recognize::{chess, pictures, rows, statements, table_scanner};
use crate::text::clean;
use crate::text::plain::{Span, Text};

/// Reads a whole text and returns one reading for each board size.
pub fn read(text: &str, options: &Options) -> Result<Vec<Reading>, ReadError> {
    let mut reader = Reader::default();
    reader.add(text)?;
    reader.finish(options)
}

/// Returns the first line that shows an error or starts a stack trace.
pub fn error_line(text: &str) -> Option<u32> {
    let (mut plain, mut statements) = (Text::default(), statements::Statements::default());
    plain.add(text).ok()?;
    statements.advance(&plain, usize::MAX);
    statements.crash.map(|span| plain.line(span.start))
}

/// Reads a long text incrementally. Call `add` with all of it, `scan` until it is done, and then
/// `finish`.
#[derive(Default)]
pub struct Reader {
    text: Text,
    cleaner: clean::Cleaner,
    /// The offset that all recognizers have reached. Each may be slightly past it.
    scanned: usize,
    statements: statements::Statements,
    tables: table_scanner::Tables,
    rows: rows::Scanner,
    chess: chess::Chess,
    picture_at: usize,
    proposals: Proposals,
    settlements: Option<arbiter::Settlements>,
}

impl Reader {
    pub fn add(&mut self, text: &str) -> Result<(), ReadError> {
        self.text.add(text)
    }

    /// Scans about `bytes` more bytes, and returns the fraction that is done.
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
            .advance(text, until, proposals.by(Recognizer::Grid));
        self.picture_at = pictures::advance(
            text,
            self.picture_at,
            until,
            proposals.by(Recognizer::Picture),
        );
        self.scanned = until;
        Ok((until + 1) as f64 / (length + 1) as f64)
    }

    /// Does the first half of the work of `finish`, which must then get the same options.
    pub fn settle(&mut self, options: &Options) -> Result<(), ReadError> {
        while self.scanned < self.text.bytes.len() {
            self.scan(usize::MAX)?;
        }
        if self.settlements.is_none() && !options.wants_count {
            let selection = Selection::new(&self.statements, &self.proposals);
            self.settlements = Some(self.arbiter(options, &selection).settle_all());
        }
        Ok(())
    }

    pub fn finish(mut self, options: &Options) -> Result<Vec<Reading>, ReadError> {
        self.settle(options)?;
        let settlements = self.settlements.take();
        let selection = Selection::new(&self.statements, &self.proposals);
        let mut readings = match settlements {
            Some(settled) => self.boards(self.arbiter(options, &selection).choose(settled))?,
            None => vec![self.count(options, &selection)?],
        };
        let crash = self.statements.crash;
        for reading in &mut readings {
            reading.crash_line = crash.map(|span| self.text.line(span.start));
        }
        Ok(readings)
    }

    fn arbiter<'a>(
        &'a self,
        options: &'a Options,
        selection: &'a Selection,
    ) -> arbiter::Arbiter<'a> {
        arbiter::Arbiter {
            text: &self.text,
            options,
            statements: &self.statements,
            proposals: &self.proposals,
            selection,
            comments: &self.cleaner.comments,
        }
    }

    /// Adds what the text states in words to the chosen readings.
    fn boards(&self, result: Result<Vec<Reading>, ReadError>) -> Result<Vec<Reading>, ReadError> {
        let mut readings = damage::encoding_error(&self.text, &result).map_or(result, Err)?;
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
        let candidates = self.proposals.candidates().filter(|candidate| {
            candidate.confidence >= Confidence::Apart
                && candidate.size > 1
                && candidate.size == size
                || candidate.fault == Some(Cause::Totals)
        });
        let candidates: Vec<_> = candidates.collect();
        let spans_of = |confidence| {
            let candidates = candidates
                .iter()
                .filter(|candidate| candidate.confidence >= confidence);
            Coverage::new(
                &self.text,
                candidates.map(|candidate| candidate.span).collect(),
            )
        };
        let (boards, solutions) = (spans_of(Confidence::Loose), spans_of(Confidence::Solution));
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
        let wrong = candidates.iter().filter(|candidate| {
            candidate.fault.is_none()
                && selection.is_answer(candidate)
                && !solutions.touches(candidate.span)
        });
        let first = wrong.map(|candidate| candidate.span.start).min();
        reading.unexplained_line = first.map(|start| self.text.line(start));
        Ok(reading)
    }
}
