//! Finds numbers whose surroundings repeat, whatever the words and the punctuation.
//!
//! What stands between two numbers is their glue. Where the glue repeats after every number, they
//! are a list: `1, 3, 0, 2`. After every second or third they are records: `(0,1) (1,3)`,
//! `Q_3 = 8`, `x_0_6 = 1`.

use super::error::{Cause, MAX_LISTED, ReadError};
use super::marks::{is_closer, is_letter, is_opener};
use super::number::{self, Number};
use super::proposal::{Proposals, Recogniser};
use super::text::{Span, Text, last_but, mentions, skipping};
use super::{lists, records, sat};
use std::collections::VecDeque;

const LONGEST_GLUE: usize = 100;
/// The largest board, as a row and a column by turns, and a label.
const LONGEST_LIST: usize = 2 * MAX_LISTED + 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glue {
    /// Of all but the spaces, line ends, quotes and digits. `None` if the glue is too long to be any.
    hash: Option<u32>,
    pub lines: u8,
    pub has_letter: bool,
    pub has_bracket: bool,
    pub has_comma: bool,
    /// It has `=` or `:`.
    pub assigns: bool,
}

impl Glue {
    pub fn of(bytes: &[u8]) -> Self {
        let mut glue = Self::default();
        if bytes.len() > LONGEST_GLUE {
            return glue;
        }
        let mut hash = 0u32;
        for &byte in bytes {
            match byte {
                b' ' | b'\t' | b'"' | b'\'' | b'0'..=b'9' => {}
                b'\n' => glue.lines += 1,
                _ => {
                    hash = hash.wrapping_mul(31).wrapping_add(byte.into());
                    glue.has_letter |= is_letter(byte);
                    glue.has_bracket |= is_opener(byte) || is_closer(byte);
                    glue.has_comma |= byte == b',';
                    glue.assigns |= matches!(byte, b'=' | b':');
                }
            }
        }
        // Indented JSON gives each bracket a line.
        let max_lines = if glue.has_bracket && glue.has_comma && !glue.has_letter {
            3
        } else {
            2
        };
        glue.hash = (glue.lines <= max_lines).then_some(hash);
        glue
    }

    /// Where lines may wrap, one line end makes no difference.
    pub fn is_like(self, other: Self, may_wrap: bool) -> bool {
        let wraps = may_wrap && self.lines.max(other.lines) == 1;
        self.hash.is_some() && self.hash == other.hash && (self.lines == other.lines || wraps)
    }

    pub fn is_short(self) -> bool {
        self.hash.is_some()
    }

    fn is_plain(self) -> bool {
        self.hash.is_some() && !self.has_letter && !self.assigns
    }
}

/// Numbers in records of equal width. A list has records of one.
pub struct Table<'a> {
    pub text: &'a Text,
    pub numbers: &'a [Number],
    pub width: usize,
    /// After the first number.
    pub glue: Glue,
}

impl Table<'_> {
    pub fn span(&self) -> Span {
        self.numbers[0]
            .span
            .to(self.numbers[self.numbers.len() - 1].span)
    }

    /// What comes before the number at this index, back to the line's start or another number.
    pub fn lead(&self, index: usize) -> &[u8] {
        let lead = self.text.lead(self.numbers[index].span.start);
        lead.rsplit(u8::is_ascii_digit).next().unwrap_or(lead)
    }

    pub fn column(&self, column: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
        let records = self.numbers.chunks_exact(self.width);
        records.map(move |record| record[column].value as u32)
    }
}

/// The bracket that opens just before an offset, if any.
pub fn opener_before(text: &Text, at: u32) -> Option<u8> {
    last_but(&text.bytes[..at as usize], b" \t\n\"'|").filter(|&byte| is_opener(byte))
}

/// Whether a bracket closes just after a span.
pub fn is_closed(text: &Text, span: Span) -> bool {
    let after = skipping(text.after(span), b" \t\n\"'|,;.");
    after.first().copied().is_some_and(is_closer)
}

/// The glues that a table repeats.
#[derive(Clone, Copy)]
struct Pattern {
    width: usize,
    /// After a record's first number and its second.
    within: [Glue; 2],
    between: Glue,
    /// A bracket opens before the first number.
    is_opened: bool,
}

#[derive(Default)]
pub struct Tables {
    /// The next numbers, each with the glue before it.
    ahead: VecDeque<(Glue, Number)>,
    /// Where the last of them ends.
    scanned: usize,
    /// The table under way.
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
                Some(pattern) if self.goes_on(pattern, 0) => {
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
            self.model.take(None, proposals.by(Recogniser::Sat));
        }
        Ok(())
    }

    fn next_before(&mut self, text: &Text, until: usize) -> Option<Number> {
        // A text without numbers must not be gone through in one step.
        let near = &text.bytes[..until.saturating_add(LONGEST_GLUE).min(text.bytes.len())];
        if self.ahead.is_empty()
            && (self.scanned >= until || number::next(near, self.scanned).is_none())
        {
            self.scanned = self.scanned.max(until);
            return None;
        }
        // Two records of three, and the start of a list after them.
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
            self.ahead
                .push_back((Glue::of(&text.bytes[end..next.span.start as usize]), next));
            self.scanned = next.span.end as usize;
        }
        let next = self.ahead.front().map(|next| next.1);
        next.filter(|next| (next.span.start as usize) < until)
    }

    /// The glue before the number that is so many ahead.
    fn glue(&self, index: usize) -> Glue {
        self.ahead
            .get(index)
            .map_or_else(Glue::default, |next| next.0)
    }

    fn take(&mut self, count: usize, proposals: &mut Proposals) {
        for (_, number) in self.ahead.drain(..count) {
            self.model.take(Some(number), proposals.by(Recogniser::Sat));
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
            glue: within[0],
        };
        lists::digits(&table, proposals);
        match width {
            1 => self.lists.recognise(&table, proposals),
            _ => records::recognise(&table, proposals),
        }
        self.taken.clear();
    }

    /// That of the table which starts at the next number. A lone number or pair never goes on.
    fn pattern_at(&self, text: &Text, first: Number) -> Pattern {
        let list = Pattern {
            width: 1,
            within: [self.glue(1), self.glue(2)],
            between: self.glue(1),
            is_opened: opener_before(text, first.span.start).is_some(),
        };
        let glue = list.between;
        if glue.is_like(self.glue(2), list.is_opened) && !glue.assigns {
            return list;
        }
        let repeated = [2, 3].map(|width| Pattern {
            width,
            between: self.glue(width),
            ..list
        });
        let is_repeated = |pattern: &Pattern| {
            pattern.is_sound() && !self.is_chance(*pattern) && self.goes_on(*pattern, pattern.width)
        };
        let second = self.ahead.get(1).map_or(first.span, |next| next.1.span);
        let is_named = glue.has_letter && mentions(text.get(first.span.to(second)), &["col"]);
        let is_joined = is_named || glue.is_plain() && !glue.has_bracket;
        let is_pair = is_joined && glue.lines == 0 && !self.starts_list(1);
        repeated.into_iter().find(is_repeated).unwrap_or(Pattern {
            width: if is_pair { 2 } else { 1 },
            between: Glue::default(),
            ..list
        })
    }

    /// Any two records have some glue between them: `[[0, 1]], "blocked": [[4, 4], [2, 2]]`.
    fn is_chance(
        &self,
        Pattern {
            width,
            within,
            between,
            ..
        }: Pattern,
    ) -> bool {
        let next = self.glue(2 * width);
        between.has_letter
            && next.has_comma
            && next.is_plain()
            && within[0].is_like(self.glue(2 * width + 1), false)
    }

    /// Whether the number that is so many ahead starts a list within a line.
    fn starts_list(&self, index: usize) -> bool {
        let glue = self.glue(index + 1);
        glue.is_plain() && glue.lines == 0 && glue.is_like(self.glue(index + 2), false)
    }

    /// Whether another record of this pattern starts so many numbers ahead.
    fn goes_on(&self, pattern: Pattern, index: usize) -> bool {
        let Pattern {
            width,
            within,
            between,
            is_opened,
        } = pattern;
        let actual = self.glue(index);
        if width == 1 {
            // The number may be bound more tightly to those after it.
            let next = self.glue(index + 1);
            let is_loose =
                !is_opened && (between.lines > 0 || between.has_letter || between.has_bracket);
            let is_next_tight = next.is_plain() && next.lines == 0 && !next.has_bracket;
            return actual.is_like(between, is_opened) && !(is_loose && is_next_tight);
        }
        // A queen to a line, in any words.
        let is_worded = within[0].has_letter || is_opened && between.has_letter;
        let is_line = is_worded && between.lines == 1 && actual.lines == 1;
        // The record may be the first of several on its line.
        let next = self.glue(index + width);
        let is_next_tight = between.lines > 0
            && next.lines == 0
            && next.is_plain()
            && within[0].is_like(self.glue(index + width + 1), false);
        (is_line || between.is_like(actual, between.has_comma))
            && (between.has_comma || !is_next_tight)
            && (1..width).all(|at| within[at - 1].is_like(self.glue(index + at), false))
            && !(0..width).any(|at| self.starts_list(index + at))
    }
}

impl Pattern {
    /// Whether the glues within a record bind at least as tightly as the one between two.
    fn is_sound(self) -> bool {
        let Self {
            within, between, ..
        } = self;
        let is_bare = !between.has_letter && !between.has_comma && between.lines == 0;
        let is_backwards = between.assigns && is_bare && !within[0].assigns;
        !is_backwards
            && within[..self.width - 1]
                .iter()
                .all(|glue| glue.lines <= between.lines)
    }
}
