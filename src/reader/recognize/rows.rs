//! Finds what may be the rows of a grid: `.Q..`, `. Q . .`, `[0, 1, 0, 0]` or `|   | Q |`.

use super::divided;
use super::grids::{self, Row, Rows};
use super::proposal::Proposal;
use crate::text::marks::{
    Cell, all, any, count_matching, is_closer, is_digit, is_in_word, is_mark,
};
use crate::text::marks::{is_opener, is_queen, is_uniform, prefix_length};
use crate::text::plain::{Span, Text, first_line, last_byte_except, skip_leading};

/// The distance that a closing bracket adds between two rows. A line break adds 1.
const BRACKET_GAP: u32 = 2;
/// Rows are grouped into boards in batches of this size, so that a huge text takes little memory.
const BATCH: usize = 4096;
/// No grid within the limit on a text's length has longer rows.
const LONGEST_ROW: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Word {
    span: Span,
    /// `None` if the word is several squares with no separators.
    cell: Option<Cell>,
    /// The separator between this word and the previous one.
    separator: u8,
}

#[derive(Default)]
pub struct Scanner {
    pub at: usize,
    rows: Rows,
    /// The current [`Row::place`], which grows with each closing bracket and each line. Boards are
    /// farther apart than their rows.
    place: u32,
    /// The words since the last bracket, line end or word of prose.
    phrase: Vec<Word>,
    separator: u8,
    is_opened: bool,
    is_beside_prose: bool,
}

impl Scanner {
    /// Proposes the boards that start before `until`, or buffers their rows for the next call.
    pub fn advance(&mut self, text: &Text, until: usize, proposal: &mut Proposal) {
        let bytes = &text.bytes;
        while self.at < until.min(bytes.len()) {
            let is_line_start = self.at == 0 || bytes[self.at - 1] == b'\n';
            let line = is_line_start.then(|| self.divided_line(text)).flatten();
            self.at += line.unwrap_or_else(|| self.step(text));
            if self.rows.list.len() >= BATCH && self.rows.ends_before(self.place) {
                grids::recognize(text, std::mem::take(&mut self.rows), proposal);
            }
        }
        if self.at >= bytes.len() {
            self.end_phrase(text);
            grids::recognize(text, std::mem::take(&mut self.rows), proposal);
        }
    }

    fn divided_line(&mut self, text: &Text) -> Option<usize> {
        let rest = &text.bytes[self.at..];
        let line = first_line(&rest[..rest.len().min(LONGEST_ROW)]);
        let is_whole = line.len() < LONGEST_ROW && !self.is_opened;
        let cells = is_whole.then(|| divided::row(line)).flatten()?;
        self.push_row(Span::new(self.at, self.at + line.len()), &cells, true);
        self.place += 1;
        Some(line.len() + 1)
    }

    /// Consumes the next token and returns its length.
    fn step(&mut self, text: &Text) -> usize {
        let (before, rest) = text.bytes.split_at(self.at);
        match rest[0] {
            b' ' | b'\t' => {}
            b'\n' => self.end_line(text),
            b'"' | b'\'' if !before.last().copied().is_some_and(is_in_word) => {
                return self.quoted(text, rest);
            }
            separator @ (b',' | b';') => self.separator = separator,
            b':' | b'=' | b'|' | b'>' => {
                self.is_beside_prose |= rest[0] != b'|';
                self.end_phrase(text);
                self.is_beside_prose = false;
            }
            byte if is_opener(byte) || is_closer(byte) => {
                self.is_beside_prose &= self.phrase.is_empty() || !self.is_opened;
                self.end_phrase(text);
                (self.is_opened, self.is_beside_prose) = (is_opener(byte), false);
                self.place += BRACKET_GAP * u32::from(is_closer(byte));
            }
            byte if is_in_word(byte) => {
                let length = prefix_length(rest, is_in_word);
                self.word(text, Span::new(self.at, self.at + length));
                return length;
            }
            _ => {}
        }
        1
    }

    fn end_line(&mut self, text: &Text) {
        let last = last_byte_except(&text.bytes[..self.at], b" \t");
        let next = skip_leading(&text.bytes[self.at + 1..], b" \t").first();
        let wraps = last.is_some_and(|last| last == b',' || is_opener(last))
            || next.copied().is_some_and(is_closer);
        if !(wraps && self.is_opened) {
            self.end_phrase(text);
            self.is_opened &= wraps;
        }
        self.place += u32::from(!wraps || last == Some(b'\n'));
        self.is_beside_prose = false;
    }

    /// Consumes a quoted string. Quotes only matter when they enclose squares that include spaces.
    fn quoted(&mut self, text: &Text, rest: &[u8]) -> usize {
        let length = prefix_length(&rest[1..], |byte| byte == b' ' || is_mark(byte));
        if rest.get(1 + length) != Some(&rest[0]) || length == 0 {
            return 1;
        }
        let span = Span::new(self.at + 1, self.at + 1 + length);
        match text.get(span) {
            b" " => self.push_word(text, span, Some(Cell::Void)),
            content if content.contains(&b' ') => self.push_word(text, span, None),
            _ => self.word(text, span),
        }
        length + 2
    }

    fn word(&mut self, text: &Text, span: Span) {
        let word = text.get(span);
        let is_named = matches!(skip_leading(text.after(span), b" "), [b'=', ..])
            || matches!(text.after(span), [b'[' | b'(', ..]) && matches!(word, [b'A'..=b'z']);
        let marks = count_matching(word, is_mark);
        let blanks = || count_matching(word, |byte| Cell::of(byte).is_blank());
        let cell = divided::number(word);
        match word {
            _ if is_named => {}
            _ if cell.is_some() => return self.push_word(text, span, cell),
            [mark] if marks == 1 || mark.is_ascii_uppercase() => {
                return self.push_word(text, span, Some(Cell::of(*mark)));
            }
            // A numbered queen, such as `Q3`.
            [b'Q', b'1'..=b'9', digits @ ..] if digits.len() < 2 && all(digits, is_digit) => {
                return self.push_word(text, span, Some(Cell::QUEEN));
            }
            _ if is_other(word) => {}
            // A row with one typo is still a row, so that the error can point to it.
            _ if marks == word.len() || marks + 1 == word.len() && blanks() > 1 => {
                return self.push_word(text, span, None);
            }
            _ if all(word, |byte| b"TF".contains(&byte)) => {
                return self.push_word(text, span, None);
            }
            _ => {}
        }
        self.is_beside_prose = true;
        self.end_phrase(text);
    }

    fn push_word(&mut self, text: &Text, span: Span, cell: Option<Cell>) {
        let separator = std::mem::take(&mut self.separator);
        if let [.., one, other] = self.phrase[..] {
            // Detect the wider gap between two boards side by side, whether their squares are left-
            // or right-aligned.
            let is_wider = span.start - other.span.end > other.span.start - one.span.end
                && span.start - other.span.start > other.span.start - one.span.start
                && span.end - other.span.end > other.span.end - one.span.end;
            let is_apart = is_wider && !self.is_opened && self.phrase.len() > 2;
            if separator != other.separator || is_apart || self.phrase.len() == LONGEST_ROW {
                self.end_phrase(text);
            }
        }
        self.phrase.push(Word {
            span,
            cell,
            separator,
        });
    }

    fn end_phrase(&mut self, text: &Text) {
        let mut words = std::mem::take(&mut self.phrase);
        let joined = || words.iter().filter(|word| word.cell.is_none());
        let are_few = 2 * joined().count() < words.len();
        // Whether a word is one wide square, as in `-- Q -- --` or `.. Q. .. ..`. In `. Q. .`, the
        // `Q.` is two squares.
        let is_wide = |word: &Word| match text.get(word.span) {
            b"--" | b"__" | b"---" | b"___" => true,
            word => word.len() == 2 && !are_few,
        };
        let are_squares = are_few || words.len() > 2 && joined().all(is_wide);
        if are_squares || words.len() == 1 && words[0].cell == Some(Cell::QUEEN) {
            let mut cells = Vec::new();
            for word in &words {
                match word.cell {
                    Some(cell) => cells.push(cell),
                    None if is_wide(word) => cells.push(wide_square(text.get(word.span))),
                    None => cells.extend(squares(text.get(word.span))),
                }
            }
            let span = words[0].span.to(words[words.len() - 1].span);
            // `Q1 Q2 Q3 Q4` is a list of names, not a row.
            if !is_uniform(&cells) || !any(text.get(span), |byte| (b'2'..=b'9').contains(&byte)) {
                self.push_row(span, &cells, true);
            }
        } else {
            for word in joined() {
                self.push_row(word.span, &squares(text.get(word.span)), false);
            }
        }
        words.clear();
        (self.phrase, self.separator) = (words, 0);
    }

    fn push_row(&mut self, span: Span, cells: &[Cell], is_spaced: bool) {
        let has_queen = cells.contains(&Cell::QUEEN);
        // Next to prose, a short row such as `Q 4` is part of a sentence.
        let least = match (self.is_beside_prose, has_queen) {
            (true, _) if has_queen || is_spaced => 4,
            (true, _) => return,
            (false, true) => 1,
            (false, false) => 2,
        };
        let is_large = |cell: &&Cell| matches!(cell, Cell::Number(2..));
        let inner = cells
            .get(1..cells.len().saturating_sub(1))
            .unwrap_or_default();
        let is_list = inner.iter().any(|cell| is_large(&cell))
            && cells.iter().filter(|cell| !cell.is_blank()).count() > 1
            || cells.len() == 3
                && cells[..2] == [Cell::Number(0), Cell::Number(1)]
                && is_large(&&cells[2]);
        if cells.len() >= least && !is_list {
            let row = Row {
                span,
                cells: 0..0,
                place: self.place,
                is_spaced,
                is_in_list: self.is_opened,
            };
            self.rows.push(row, cells);
        }
    }
}

fn wide_square(word: &[u8]) -> Cell {
    if any(word, is_queen) {
        Cell::QUEEN
    } else {
        Cell::of(word[0])
    }
}

/// Splits a word into cells. In a quoted row, spaces are either separators or empty squares.
fn squares(word: &[u8]) -> Vec<Cell> {
    let has_voids = all(word, |byte| byte == b' ' || is_queen(byte));
    let marks = word.iter().filter(|&&byte| byte != b' ' || has_voids);
    marks.map(|&byte| Cell::of(byte)).collect()
}

/// Returns whether a word made of marks is really a name, a number or a separator line: `Q_1`,
/// `x10`, `#1`, `0.01`, `1-1` or `+---+`.
fn is_other(word: &[u8]) -> bool {
    let is_index = |byte: u8| byte == b'_' || is_digit(byte);
    match word {
        [b'Q' | b'q' | b'x' | b'X', b'_' | b'1'..=b'9', ..] => {
            all(&word[1..], is_index) && any(word, is_digit) && (word[1] == b'_' || word.len() < 4)
        }
        [b'#', rest @ ..] if all(rest, is_digit) => rest.len() < 3,
        [b'0'..=b'9', b'.' | b'-', b'0'..=b'9', ..] => true,
        _ => word.contains(&b'+') && word.contains(&b'-') && !any(word, is_queen),
    }
}
