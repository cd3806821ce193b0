//! Goes through plain text once, cuts it into phrases, and leaves out prose and comments.

use super::axes::{Naming, axis, is_before_value};
use super::boxed::boxed_row;
use super::error::{Cause, ReadError};
use super::marks::{all, any, how_many, is_digit, is_mark};
use super::phrase::{Phrase, Token};
use super::run::{Context, Kind, MAX_RUNS, Runs, ZERO};
use super::word::{Word, classify, is_in_word, is_joined, prompt_start};

/// A line that is longer than this is not one boxed row.
const LONGEST_ROW: usize = 300;
/// The end of a `/*` is looked for no farther, or many of them would take quadratic time.
const LONGEST_COMMENT: usize = 1000;
/// How much farther apart a closing bracket sets two runs than a line end does.
const BRACKET_GAP: u32 = 2;

#[derive(Default)]
pub struct Scanner {
    pub runs: Runs,
    pub at: usize,
    lines_done: u32,
    line_start: usize,
    place: u32,
    brackets: Vec<u8>,
    tokens: Vec<Token>,
    /// What the phrase under way began after.
    context: Context,
    separator: u8,
    is_blocked: bool,
    is_after_n: bool,
    naming: Naming,
    has_output: bool,
    /// Inside NumPy's `np.int64(…)`, whose brackets mean nothing.
    is_wrapped: bool,
}

impl Scanner {
    /// Scans up to `end`, or a little past it.
    pub fn scan(&mut self, text: &[u8], end: usize) {
        while self.at < end.min(text.len()) {
            let rest = &text[self.at..];
            let boxed = self.at == self.line_start && self.brackets.is_empty();
            self.at += match boxed.then(|| self.boxed(text, rest)).flatten() {
                Some(length) => length,
                None => self.step(text, rest),
            };
        }
    }

    pub fn finish(&mut self, text: &[u8]) -> Result<(), ReadError> {
        match self.tokens[..] {
            _ if self.runs.list.len() >= MAX_RUNS => Err(ReadError::TooMany),
            [first, _, _, ..] if self.is_in_list() && matches!(first.word, Word::Number(_)) => {
                Err(Cause::CutShort.at(first.line))
            }
            _ => {
                self.end_phrase(text, Context::Bare);
                Ok(())
            }
        }
    }

    pub fn is_in_list(&self) -> bool {
        matches!(self.brackets.last(), Some(b'[' | b'{'))
    }

    fn line(&self) -> u32 {
        self.lines_done + 1
    }

    fn boxed(&mut self, text: &[u8], rest: &[u8]) -> Option<usize> {
        let start = &rest[..rest.len().min(LONGEST_ROW)];
        let line = start.split(|byte| b"\n%/".contains(byte)).next()?;
        let row = boxed_row(line).filter(|_| line.len() < LONGEST_ROW)?;
        let number = self.line();
        self.phrase(text).push(Kind::Row, number, &row);
        Some(line.len())
    }

    /// Takes what `rest` starts with, and gives its length.
    fn step(&mut self, text: &[u8], rest: &[u8]) -> usize {
        match rest {
            [b'\n', ..] => self.end_line(text),
            [b'/', b'*', ..] => {
                let end =
                    (3..rest.len().min(LONGEST_COMMENT)).find(|&at| rest[at - 1..=at] == *b"*/");
                return self.comment(text, end.map_or(first_line(rest), |end| &rest[..=end]));
            }
            [b'/', b'/', ..] | [b'%' | b'$', ..] => return self.comment(text, first_line(rest)),
            [b'#', b' ' | b'a'..=b'z' | b'A'..=b'Z', ..] if is_remark(rest) => {
                return self.comment(text, first_line(rest));
            }
            [b'"' | b'\'', after @ ..] => return self.quote(text, after),
            [b'\\', b'n', ..] => return 2,
            [b')', ..] if self.is_wrapped => self.is_wrapped = false,
            [opener @ (b'[' | b'(' | b'{'), after @ ..] => {
                let follows_word = self.at > 0 && text[self.at - 1].is_ascii_alphanumeric();
                self.end_phrase(text, Context::Bracketed);
                if follows_word {
                    self.context = Context::Arguments;
                }
                self.runs.has_empty_list |= after.first() == Some(&b']');
                self.brackets.push(*opener);
            }
            [b']' | b')' | b'}', ..] => {
                self.end_phrase(text, Context::Bare);
                self.brackets.pop();
                self.place += BRACKET_GAP;
            }
            [b'-', b'>', ..] => {
                self.separator = b'>';
                return 2;
            }
            [b':' | b'=', ..] => self.separator = b':',
            [separator @ (b',' | b';' | b'|' | b'\t'), ..] => self.separator = *separator,
            _ => {
                let length = rest.iter().take_while(|&&byte| is_in_word(byte)).count();
                let length =
                    length - usize::from(length > 1 && rest[length - 1..].starts_with(b"->"));
                if length > 0 {
                    return self.word(text, rest, length);
                }
            }
        }
        1
    }

    fn end_line(&mut self, text: &[u8]) {
        if self.context == Context::Loose && self.brackets.last() == Some(&b'(') {
            self.brackets.pop();
        }
        let goes_on = self.separator == b',' || self.tokens.is_empty();
        if self.brackets.is_empty() {
            self.end_phrase(text, Context::Bare);
            self.place += 1;
            self.is_after_n = false;
        } else if !goes_on || self.context == Context::Loose {
            self.end_phrase(text, Context::Bracketed);
        }
        self.lines_done += 1;
        self.line_start = self.at + 1;
    }

    fn comment(&mut self, text: &[u8], comment: &[u8]) -> usize {
        let squares = how_many(comment, |byte| {
            is_digit(byte) || matches!(byte, b'.' | b'Q')
        });
        if squares > 3 && squares > how_many(comment, |byte| byte.is_ascii_lowercase()) {
            let line = self.line();
            self.phrase(text).push(Kind::Comment, line, &[]);
        }
        self.lines_done += how_many(comment, |byte| byte == b'\n') as u32;
        // A line that is all comment does not part the lines around it.
        let is_whole_line = all(
            &text[self.line_start.max(self.at.saturating_sub(40))..self.at],
            |byte| byte == b' ',
        );
        if is_whole_line && text.get(self.at + comment.len()) == Some(&b'\n') {
            self.lines_done += 1;
            self.line_start = self.at + comment.len() + 1;
            return comment.len() + 1;
        }
        comment.len()
    }

    /// Quotes count only where they hold one row with spaces in it.
    fn quote(&mut self, text: &[u8], after: &[u8]) -> usize {
        let marks = after.iter().take(LONGEST_ROW);
        let length = marks.take_while(|&&byte| is_mark(byte)).count();
        let is_opening = self.at == 0 || !is_in_word(text[self.at - 1]);
        if !is_opening
            || after.get(length) != Some(&text[self.at])
            || !after[..length].contains(&b' ')
        {
            return 1;
        }
        let word = if length == 1 {
            Word::Mark(b' ')
        } else {
            Word::Row
        };
        self.push(text, word, self.at + 1, length);
        length + 2
    }

    fn word(&mut self, text: &[u8], rest: &[u8], length: usize) -> usize {
        let (spelling, after) = rest.split_at(length);
        let is_mark_beside = || {
            matches!(
                self.tokens.last(),
                Some(Token {
                    word: Word::Mark(_),
                    ..
                })
            ) || matches!(after, [b' ' | b'\t', b'-' | b'.' | b'_', ..])
        };
        let word = match classify(spelling) {
            // Among squares, Q3 is the third queen and not a square of file q.
            Word::Name(_) if matches!(spelling, [b'Q', b'1'..=b'9', ..]) && is_mark_beside() => {
                Word::Mark(b'Q')
            }
            Word::Mark(b'x' | b'X' | b'q' | b'Q') if after.starts_with(b"[") => Word::Prose,
            Word::Mark(b'x' | b'X')
                if (self.tokens.is_empty() || self.naming.first.is_some())
                    && is_before_value(after) =>
            {
                Word::Prose
            }
            word => word,
        };
        if matches!(word, Word::Prose | Word::Row) {
            match prompt_start(spelling, after) {
                Some(0) => self.end_phrase(text, Context::Bare),
                Some(start) => return self.word(text, rest, start),
                None => {}
            }
        }
        match word {
            Word::Fen => {
                self.end_phrase(text, Context::Bare);
                let line = self.line();
                self.phrase(text).fen(spelling, line);
                self.place += BRACKET_GAP;
            }
            Word::Prose if is_joined(spelling) => {
                let mut start = self.at;
                for (index, part) in spelling.split(|&byte| !is_digit(byte)).enumerate() {
                    if index > 0 {
                        self.separator = b'/';
                    }
                    self.push(text, classify(part), start, part.len());
                    start += part.len() + 1;
                }
            }
            // A FEN's side to move, castling and clocks.
            Word::Prose if length == 1 && after.starts_with(b" - -") => {
                let is_in_tail = |byte: &&u8| matches!(byte, b' ' | b'-' | b'0'..=b'9');
                let tail = after.iter().take_while(is_in_tail).count();
                let is_glued = after.get(tail).is_some_and(|&byte| is_in_word(byte));
                let last_space = after[..tail].iter().rposition(|&byte| byte == b' ');
                return length + last_space.filter(|_| is_glued).unwrap_or(tail);
            }
            Word::Prose if spelling.starts_with(b"np.int") && after.starts_with(b"(") => {
                self.is_wrapped = true;
                return length + 1;
            }
            Word::Prose if self.naming.joins(spelling, after, &mut self.tokens) => {
                (self.context, self.separator) = (Context::Bare, b',');
                let is_filler = |byte: &&u8| b" :=\"'".contains(byte);
                return length + after.iter().take_while(is_filler).count();
            }
            Word::Prose => self.prose(text, spelling, after),
            word => {
                let is_first = self.at == self.line_start && self.brackets.is_empty();
                self.push(text, word, self.at, length);
                // "1. " numbers an item, unless its neighbours are floats too.
                let next = after.iter().skip(1).take_while(|&&byte| is_in_word(byte));
                if is_first
                    && matches!(word, Word::Number(_))
                    && spelling.ends_with(b".")
                    && next.last() != Some(&b'.')
                {
                    self.separator = b':';
                }
            }
        }
        length
    }

    fn prose(&mut self, text: &[u8], spelling: &[u8], after: &[u8]) {
        // An array's name starts the next statement: `x[1]=2 x[2]=4`. So does a pair's first.
        let named = axis(spelling, after);
        let starts_next = after.starts_with(b"[") || named.is_some() && self.tokens.len() == 2;
        if !self.tokens.is_empty() && !starts_next {
            self.context = Context::Loose;
        }
        self.end_phrase(text, Context::Loose);
        self.naming.first = named;
        self.has_output |= spelling == b"Output";
        self.runs.is_expected |=
            self.has_output && spelling == b"Expected" && matches!(after, [b':' | b'\n', ..]);
        if spelling != b"be" {
            self.is_after_n = spelling.eq_ignore_ascii_case(b"n");
            self.runs.has_blocks |= spelling == b"blocks";
            self.is_blocked = matches!(spelling, b"blocks" | b"blocked" | b"Blocked");
        }
    }

    fn push(&mut self, text: &[u8], word: Word, start: usize, length: usize) {
        let is_name = |word| matches!(word, Word::Name(_));
        let separator = self.separator;
        if self
            .tokens
            .last()
            .is_some_and(|last| is_name(last.word) != is_name(word))
        {
            self.end_phrase(text, Context::Bare);
        }
        if self.tokens.is_empty() && separator == b':' {
            self.context = Context::Labelled;
        }
        self.tokens.push(Token {
            word,
            separator,
            line: self.line(),
            start: start as u32,
            end: (start + length) as u32,
        });
        self.separator = 0;
    }

    fn phrase<'a>(&'a mut self, text: &'a [u8]) -> Phrase<'a> {
        Phrase {
            text,
            context: self.context,
            is_blocked: self.is_blocked,
            is_in_list: self.is_in_list(),
            place: self.place,
            runs: &mut self.runs,
        }
    }

    fn end_phrase(&mut self, text: &[u8], next: Context) {
        let mut tokens = std::mem::take(&mut self.tokens);
        self.naming.finish(&mut tokens);
        if self.separator == b':' {
            self.context = Context::Loose;
        }
        match tokens[..] {
            [
                Token {
                    word: Word::Number(n),
                    ..
                },
            ] if self.is_after_n && self.context != Context::Bracketed => {
                self.runs.stated_size = Some(usize::from(n - ZERO));
            }
            _ => self.phrase(text).add(&tokens),
        }
        self.is_after_n &= tokens.is_empty() && next == Context::Loose;
        tokens.clear();
        (self.tokens, self.context, self.separator) = (tokens, next, 0);
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == b'\n').next().unwrap_or(text)
}

/// `#` is also a square, so it starts a comment only where more than squares follow.
fn is_remark(rest: &[u8]) -> bool {
    let start = first_line(&rest[..rest.len().min(LONGEST_ROW)]);
    let until_closed = start.split(|byte| b"\"']}".contains(byte)).next();
    any(until_closed.unwrap_or(start), |byte| {
        !is_mark(byte) && (byte.is_ascii_alphabetic() || matches!(byte, b'[' | b'('))
    }) || matches!(
        rest,
        [_, b' ', b'2'..=b'9', b' ' | b',', ..]
            | [_, b' ', b'0' | b'1', b' ' | b',', b'2'..=b'9', ..]
    )
}
