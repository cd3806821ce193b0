//! Finds numbers with repeating separators, regardless of the wording and punctuation.
//!
//! A separator is all the text between two numbers. If the same separator follows every number, the
//! numbers are a list: `1, 3, 0, 2`. If the separators repeat every two or three numbers, they are
//! records: `(0,1) (1,3)`, `Q_3 = 8`, `x_0_6 = 1`.

use super::proposal::{Proposals, Recognizer};
use super::table::{MAX_SEPARATOR_LENGTH, Separator, Table, opener_before};
use super::{lists, records, sat};
use crate::error::{Cause, MAX_LISTED, ReadError};
use crate::text::number::{self, Number};
use crate::text::plain::{Text, mentions};
use std::collections::VecDeque;

/// Enough for the largest board as alternating rows and columns, plus a label.
const LONGEST_LIST: usize = 2 * MAX_LISTED + 1;

/// The separators that a table repeats.
#[derive(Clone, Copy)]
struct Pattern {
    width: usize,
    /// The separators after a record's first and second numbers.
    within: [Separator; 2],
    between: Separator,
    /// A bracket opens before the first number.
    is_opened: bool,
}

#[derive(Default)]
pub struct Tables {
    /// The upcoming numbers, each with the separator before it.
    ahead: VecDeque<(Separator, Number)>,
    /// The offset at which the last number in `ahead` ends.
    scanned: usize,
    /// The pattern of the table being read.
    pattern: Option<Pattern>,
    taken: Vec<Number>,
    lists: lists::Lists,
    model: sat::Model,
}

impl Tables {
    /// Takes the numbers that start before `until`, and proposes the tables that they complete.
    pub fn advance(
        &mut self,
        text: &Text,
        until: usize,
        proposals: &mut Proposals,
    ) -> Result<(), ReadError> {
        while let Some(next) = self.next_before(text, until) {
            match self.pattern {
                Some(pattern) if self.continues(pattern, 0) => {
                    if pattern.width == 1 && self.taken.len() == LONGEST_LIST {
                        return Err(Cause::TooLarge.at(text.line(self.taken[0].span.start)));
                    }
                    self.take(pattern.width, proposals);
                }
                _ => {
                    self.end_table(text, proposals);
                    let pattern = self.pattern_at(text, next);
                    self.take(pattern.width, proposals);
                    self.pattern = Some(pattern);
                }
            }
        }
        if until >= text.bytes.len() {
            self.end_table(text, proposals);
            self.model.take(None, proposals.by(Recognizer::Sat));
        }
        Ok(())
    }

    fn next_before(&mut self, text: &Text, until: usize) -> Option<Number> {
        // Limit the look-ahead, so that a long text without numbers is not scanned in one step.
        let near = &text.bytes[..until
            .saturating_add(MAX_SEPARATOR_LENGTH)
            .min(text.bytes.len())];
        if self.ahead.is_empty()
            && (self.scanned >= until || number::next(near, self.scanned).is_none())
        {
            self.scanned = self.scanned.max(until);
            return None;
        }
        // Look ahead far enough for two records of three numbers and the start of a list after
        // them.
        while self.ahead.len() < 9 && self.scanned < text.bytes.len() {
            let Some(next) = number::next(&text.bytes, self.scanned) else {
                self.scanned = text.bytes.len();
                break;
            };
            let last = self
                .ahead
                .back()
                .map(|last| last.1)
                .or(self.taken.last().copied());
            let end = last.map_or(0, |last| last.span.end as usize);
            self.ahead.push_back((
                Separator::of(&text.bytes[end..next.span.start as usize]),
                next,
            ));
            self.scanned = next.span.end as usize;
        }
        let next = self.ahead.front().map(|next| next.1);
        next.filter(|next| (next.span.start as usize) < until)
    }

    /// Returns the separator before the number at `index` in `ahead`.
    fn separator(&self, index: usize) -> Separator {
        self.ahead
            .get(index)
            .map_or_else(Separator::default, |next| next.0)
    }

    fn take(&mut self, count: usize, proposals: &mut Proposals) {
        for (_, number) in self.ahead.drain(..count) {
            self.model.take(Some(number), proposals.by(Recognizer::Sat));
            self.taken.push(number);
        }
    }

    fn end_table(&mut self, text: &Text, proposals: &mut Proposals) {
        let Some(Pattern { width, within, .. }) = self.pattern.take() else {
            return;
        };
        let table = Table {
            text,
            numbers: &self.taken,
            width,
            separator: within[0],
        };
        lists::digits(&table, proposals);
        match width {
            1 => self.lists.recognize(&table, proposals),
            _ => records::recognize(&table, proposals),
        }
        self.taken.clear();
    }

    /// Returns the pattern of the table that starts at the next number. A lone number or pair gets
    /// a pattern that never continues.
    fn pattern_at(&self, text: &Text, first: Number) -> Pattern {
        let list = Pattern {
            width: 1,
            within: [self.separator(1), self.separator(2)],
            between: self.separator(1),
            is_opened: opener_before(text, first.span.start).is_some(),
        };
        let separator = list.between;
        if separator.is_like(self.separator(2), list.is_opened) && !separator.assigns {
            return list;
        }
        let repeated = [2, 3].map(|width| Pattern {
            width,
            between: self.separator(width),
            ..list
        });
        let is_repeated = |pattern: &Pattern| {
            pattern.is_well_formed()
                && !self.is_coincidence(*pattern)
                && self.continues(*pattern, pattern.width)
        };
        let second = self.ahead.get(1).map_or(first.span, |next| next.1.span);
        let is_named = separator.has_letter && mentions(text.get(first.span.to(second)), &["col"]);
        let is_joined = is_named || separator.is_plain() && !separator.has_bracket;
        let is_pair = is_joined && separator.lines == 0 && !self.starts_list(1);
        repeated.into_iter().find(is_repeated).unwrap_or(Pattern {
            width: if is_pair { 2 } else { 1 },
            between: Separator::default(),
            ..list
        })
    }

    /// Returns whether a pattern matches only by coincidence. Any two records have some separator
    /// between them, as in `[[0, 1]], "blocked": [[4, 4], [2, 2]]`.
    fn is_coincidence(
        &self,
        Pattern {
            width,
            within,
            between,
            ..
        }: Pattern,
    ) -> bool {
        let next = self.separator(2 * width);
        between.has_letter
            && next.has_comma
            && next.is_plain()
            && within[0].is_like(self.separator(2 * width + 1), false)
    }

    /// Returns whether the number at `index` in `ahead` starts a list within a line.
    fn starts_list(&self, index: usize) -> bool {
        let separator = self.separator(index + 1);
        separator.is_plain()
            && separator.lines == 0
            && separator.is_like(self.separator(index + 2), false)
    }

    /// Returns whether another record of this pattern starts at `index` in `ahead`.
    fn continues(&self, pattern: Pattern, index: usize) -> bool {
        let Pattern {
            width,
            within,
            between,
            is_opened,
        } = pattern;
        let actual = self.separator(index);
        if width == 1 {
            // The number may be bound more tightly to those after it.
            let next = self.separator(index + 1);
            let is_loose =
                !is_opened && (between.lines > 0 || between.has_letter || between.has_bracket);
            let is_next_tight = next.is_plain() && next.lines == 0 && !next.has_bracket;
            return actual.is_like(between, is_opened) && !(is_loose && is_next_tight);
        }
        // One queen per line, with any wording.
        let is_worded = within[0].has_letter || is_opened && between.has_letter;
        let is_line = is_worded && between.lines == 1 && actual.lines == 1;
        // The record may be the first of several on its line.
        let next = self.separator(index + width);
        let is_next_tight = between.lines > 0
            && next.lines == 0
            && next.is_plain()
            && within[0].is_like(self.separator(index + width + 1), false);
        (is_line || between.is_like(actual, between.has_comma))
            && (between.has_comma || !is_next_tight)
            && (1..width).all(|at| within[at - 1].is_like(self.separator(index + at), false))
            && !(0..width).any(|at| self.starts_list(index + at))
    }
}

impl Pattern {
    /// Returns whether the separators within a record bind at least as tightly as the separator
    /// between records.
    fn is_well_formed(self) -> bool {
        let Self {
            within, between, ..
        } = self;
        let is_bare = !between.has_letter && !between.has_comma && between.lines == 0;
        let is_backwards = between.assigns && is_bare && !within[0].assigns;
        !is_backwards
            && within[..self.width - 1]
                .iter()
                .all(|separator| separator.lines <= between.lines)
    }
}
