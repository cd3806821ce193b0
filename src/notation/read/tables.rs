//! Finds numbers whose surroundings repeat, whatever the words and the punctuation.
//!
//! What stands between two numbers is their glue. Where the glue repeats after every number, they
//! are a list: `1, 3, 0, 2`. After every second or third they are records: `(0,1) (1,3)`,
//! `Q_3 = 8`, `x_0_6 = 1`.

use super::error::{Cause, MAX_LISTED, ReadError};
use super::marks::{is_closer, is_letter, is_opener};
use super::number::{self, Number};
use super::proposal::{Proposals, Recogniser};
use super::text::{Span, Text, last_but, skipping};
use super::{lists, records, sat};
use std::collections::VecDeque;

const LONGEST_GLUE: usize = 100;
/// The largest board, as a row and a column by turns, and a label.
const LONGEST_LIST: usize = 2 * MAX_LISTED + 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Glue {
    /// Of all but the spaces, line ends and quotes. `None` if the glue is too long to be any.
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
                b' ' | b'\t' | b'"' | b'\'' => {}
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
        glue.hash = (glue.lines < 3).then_some(hash);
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

#[derive(Default)]
pub struct Tables {
    pub at: usize,
    /// The next numbers, each with the glue before it.
    ahead: VecDeque<(Glue, Number)>,
    /// Where the last of them ends.
    scanned: usize,
    taken: Vec<Number>,
    lists: lists::Lists,
    model: sat::Model,
}

impl Tables {
    /// Proposes what starts before `until`.
    pub fn advance(
        &mut self,
        text: &Text,
        until: usize,
        proposals: &mut Proposals,
    ) -> Result<(), ReadError> {
        while self.at < until.min(text.bytes.len()) {
            // A text without numbers must not be gone through in one step.
            let near = &text.bytes[..until.saturating_add(LONGEST_GLUE).min(text.bytes.len())];
            if self.ahead.is_empty()
                && self.scanned < until
                && number::next(near, self.scanned).is_none()
            {
                (self.at, self.scanned) = (until, until);
                break;
            }
            self.look_ahead(text);
            let Some(&(_, first)) = self.ahead.front() else {
                self.at = text.bytes.len();
                break;
            };
            let glue = self.glue(1);
            let width = self.take_table(text, first)?;
            let numbers = &self.taken[..];
            let table = Table {
                text,
                numbers,
                width,
                glue,
            };
            for number in numbers {
                self.model
                    .take(Some(*number), proposals.by(Recogniser::Sat));
                lists::digits(text, number.span, proposals);
            }
            match width {
                1 => self.lists.recognise(&table, proposals),
                _ => records::recognise(&table, proposals),
            }
            self.at = table.span().end as usize;
        }
        if self.at >= text.bytes.len() {
            self.model.take(None, proposals.by(Recogniser::Sat));
        }
        Ok(())
    }

    fn look_ahead(&mut self, text: &Text) {
        // Two records of three, and the start of a list after them.
        while self.ahead.len() < 9 && self.scanned < text.bytes.len() {
            let Some(next) = number::next(&text.bytes, self.scanned) else {
                self.scanned = text.bytes.len();
                break;
            };
            let glue = Glue::of(&text.bytes[self.scanned..next.span.start as usize]);
            self.ahead.push_back((glue, next));
            self.scanned = next.span.end as usize;
        }
    }

    /// The glue before the number that is so many ahead.
    fn glue(&self, index: usize) -> Glue {
        self.ahead
            .get(index)
            .map_or_else(Glue::default, |next| next.0)
    }

    fn take(&mut self, text: &Text, count: usize) {
        self.taken
            .extend(self.ahead.drain(..count).map(|next| next.1));
        self.look_ahead(text);
    }

    /// Whether the number that is so many ahead starts a list within a line.
    fn starts_list(&self, index: usize) -> bool {
        let glue = self.glue(index + 1);
        glue.is_plain() && glue.lines == 0 && glue.is_like(self.glue(index + 2), false)
    }

    /// Takes the table that starts at the next number, or else that number, and gives its width.
    fn take_table(&mut self, text: &Text, first: Number) -> Result<usize, ReadError> {
        self.taken.clear();
        let is_opened = opener_before(text, first.span.start).is_some();
        let glue = self.glue(1);
        if glue.is_like(self.glue(2), is_opened) && !glue.assigns {
            self.take(text, 1);
            while self.glue(0).is_like(glue, is_opened) && !self.belongs_to_next(glue, is_opened) {
                if self.taken.len() == LONGEST_LIST {
                    return Err(Cause::TooLarge.at(text.line(first.span.start)));
                }
                self.take(text, 1);
            }
            return Ok(1);
        }
        for width in [2, 3] {
            let pattern = [1, 2, width].map(|index| self.glue(index));
            // As between two fields: `[[0, 1]], "blocked": [[4, 4], [2, 2]]`.
            let is_chance = pattern[2].has_letter
                && self.glue(2 * width).has_comma
                && self.glue(2 * width).is_plain()
                && pattern[0].is_like(self.glue(2 * width + 1), false);
            if !is_chance
                && is_record(pattern, width)
                && self.repeats(pattern, width, width, is_opened)
            {
                self.take(text, width);
                while self.repeats(pattern, width, 0, is_opened) {
                    self.take(text, width);
                }
                return Ok(width);
            }
        }
        let is_pair = glue.is_plain() && glue.lines == 0 && !glue.has_bracket;
        let width = if is_pair && !self.starts_list(1) {
            2
        } else {
            1
        };
        self.take(text, width);
        Ok(width)
    }

    /// Whether the next number is bound more tightly to those after it than to this list.
    fn belongs_to_next(&self, glue: Glue, is_opened: bool) -> bool {
        let next = self.glue(1);
        let is_tighter = glue.lines > 0 || glue.has_letter || glue.has_bracket;
        is_tighter && !is_opened && next.is_plain() && next.lines == 0 && !next.has_bracket
    }

    /// Whether another record like this starts so many numbers ahead.
    fn repeats(&self, pattern: [Glue; 3], width: usize, index: usize, is_opened: bool) -> bool {
        let (between, actual) = (pattern[2], self.glue(index));
        // A queen to a line, in any words.
        let is_worded = pattern[0].has_letter || is_opened && between.has_letter;
        let is_line = is_worded && between.lines == 1 && actual.lines == 1;
        (is_line || between.is_like(actual, between.has_comma))
            && (1..width).all(|at| pattern[at - 1].is_like(self.glue(index + at), false))
            && !(0..width).any(|at| self.starts_list(index + at))
    }
}

/// Whether the glues within a record bind at least as tightly as the one between two.
fn is_record([first, second, between]: [Glue; 3], width: usize) -> bool {
    let is_backwards = between.assigns
        && !first.assigns
        && !between.has_letter
        && !between.has_comma
        && between.lines == 0;
    first.lines <= between.lines && (width == 2 || second.lines <= between.lines) && !is_backwards
}
