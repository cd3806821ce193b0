//! Normalizes saved, typed or typeset text to one plain byte per character.

use super::marks::{FIRST_SYMBOL, LETTER};
use crate::error::{MAX_BYTES, MAX_NESTING, ReadError};
use serde::Serialize;
use tsify::Tsify;

/// A range of the plain bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        let [start, end] = [start, end].map(|at| at as u32);
        Self { start, end }
    }

    pub fn sort(spans: &mut [Self]) {
        radsort::sort_by_key(spans, |span| span.start);
    }

    pub fn to(self, last: Self) -> Self {
        Self {
            end: last.end,
            ..self
        }
    }
}

/// A range of the original text, in UTF-16 code units, as JavaScript counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Passage {
    /// The line number, counting from 1.
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

#[derive(Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    /// Where a character was lost in decoding.
    pub lost: Vec<u32>,
    /// Where each line but the first starts.
    line_starts: Vec<u32>,
    /// Pairs of a plain offset and its source offset, recorded wherever their difference changes.
    shifts: Vec<[u32; 2]>,
    /// What the bytes from `FIRST_SYMBOL` up stand for.
    symbols: Vec<char>,
    /// The offset of each letter outside ASCII, and that letter.
    letters: Vec<(u32, char)>,
    /// The number of NULs, and the number of other control bytes that never occur in text.
    controls: [usize; 2],
    taken_bytes: usize,
    taken_units: u32,
    drift: u32,
    nesting: usize,
    has_words: bool,
    previous: char,
    /// Whether the position is inside a terminal's color escape sequence.
    is_escaped: bool,
}

impl Text {
    /// Appends a piece of text. Pieces may be split between any two characters.
    pub fn add(&mut self, piece: &str) -> Result<(), ReadError> {
        self.taken_bytes += piece.len();
        if self.taken_bytes > MAX_BYTES {
            return Err(ReadError::TooLong);
        }
        for c in piece.chars() {
            match c {
                // Fast path: most text is printable ASCII, which needs no conversion.
                ' '..='~' if !self.is_escaped => {
                    self.push(c as u8);
                    self.previous = c;
                }
                _ => self.take(c),
            }
            self.taken_units += c.len_utf16() as u32;
            if self.nesting > MAX_NESTING {
                return Err(ReadError::TooDeep);
            }
            if self.controls[0] > 0 && self.controls[1] > 1 {
                return Err(ReadError::NotText);
            }
        }
        Ok(())
    }

    fn take(&mut self, c: char) {
        if (self.is_escaped || c == '\x1b') && c != '\n' {
            self.is_escaped = !c.is_ascii_alphabetic();
            return;
        }
        self.is_escaped = false;
        self.controls[0] += usize::from(c == '\0');
        self.controls[1] += usize::from(matches!(c, '\x01'..='\x06' | '\x0e'..='\x19'));
        match (self.previous, c) {
            ('\r', '\n') => {}
            (_, '…' | '⋯') => b"...".iter().for_each(|&byte| self.push(byte)),
            (_, '→') => b"->".iter().for_each(|&byte| self.push(byte)),
            (_, char::REPLACEMENT_CHARACTER) => {
                self.lost.push(self.bytes.len() as u32);
                self.push(b'.');
            }
            // UTF-16 that was decoded as UTF-8: its byte order mark is lost, and NULs follow.
            (_, '\0') if self.lost == [0, 1] => {
                self.bytes[..2].fill(b' ');
                self.lost.clear();
            }
            _ if is_invisible(c) => return,
            _ => {
                let byte = plain_byte(c).unwrap_or_else(|| self.symbol(c));
                if byte == LETTER && !c.is_ascii() {
                    self.letters.push((self.bytes.len() as u32, c));
                }
                self.push(byte);
            }
        }
        self.previous = c;
    }

    fn push(&mut self, byte: u8) {
        let at = self.bytes.len() as u32;
        if self.taken_units.wrapping_sub(at) != self.drift {
            self.drift = self.taken_units.wrapping_sub(at);
            self.shifts.push([at, self.taken_units]);
        }
        self.bytes.push(byte);
        match byte {
            b'[' | b'(' | b'{' => self.nesting += 1,
            b']' | b')' | b'}' => self.nesting = self.nesting.saturating_sub(1),
            b'a'..=b'z' | b':' => self.has_words = true,
            b'\n' => {
                self.line_starts.push(at + 1);
                // Reset the nesting after prose, which can leave brackets open, as in "dead end
                // :(".
                if std::mem::take(&mut self.has_words) {
                    self.nesting = 0;
                }
            }
            _ => {}
        }
    }

    /// Returns the byte for a symbol. Any symbol may mark a square, so each gets its own byte until
    /// the bytes run out.
    fn symbol(&mut self, c: char) -> u8 {
        let known = self.symbols.iter().position(|&symbol| symbol == c);
        if known.is_none() && self.symbols.len() < usize::from(u8::MAX - FIRST_SYMBOL) {
            self.symbols.push(c);
        }
        FIRST_SYMBOL + known.unwrap_or(self.symbols.len() - 1) as u8
    }

    /// Returns the character that a byte stands for.
    pub fn character(&self, byte: u8) -> char {
        let index = byte.checked_sub(FIRST_SYMBOL);
        index.map_or(byte.into(), |index| self.symbols[usize::from(index)])
    }

    /// Returns the character at an offset as the keyword tables write it: in lower case, without an
    /// accent.
    pub fn letter(&self, at: usize) -> char {
        let byte = self.bytes.get(at).copied().unwrap_or(b'\n');
        let find = || {
            self.letters
                .binary_search_by_key(&(at as u32), |letter| letter.0)
        };
        let original = (byte == LETTER).then(find).and_then(Result::ok);
        match original.map_or(byte.into(), |index| self.letters[index].1) {
            'á' | 'Á' => 'a',
            'é' | 'É' => 'e',
            'í' | 'Í' => 'i',
            'ó' | 'Ó' => 'o',
            'ú' | 'Ú' => 'u',
            'ñ' | 'Ñ' => 'n',
            '"' => '\'',
            letter => letter.to_ascii_lowercase(),
        }
    }

    pub fn get(&self, span: Span) -> &[u8] {
        &self.bytes[span.start as usize..span.end as usize]
    }

    pub fn after(&self, span: Span) -> &[u8] {
        &self.bytes[span.end as usize..]
    }

    /// Returns the number of the line that holds this offset, counting from 1.
    pub fn line(&self, at: u32) -> u32 {
        self.line_starts.partition_point(|&start| start <= at) as u32 + 1
    }

    /// Returns the text before an offset on its line, limited to the nearest 60 bytes.
    pub fn lead(&self, at: u32) -> &[u8] {
        const ENOUGH: usize = 60;
        let near = &self.bytes[(at as usize).saturating_sub(ENOUGH)..at as usize];
        near.rsplit(|&byte| byte == b'\n').next().unwrap_or(near)
    }

    /// Returns whether two spans are adjacent items in one comma-separated list.
    pub fn are_siblings(&self, first: Span, second: Span) -> bool {
        let between = self.between(first, second);
        between.contains(&b',') && skip_leading(between, b" \n\"'[](){},").is_empty()
    }

    /// Returns the text between two spans, which is empty if they overlap.
    pub fn between(&self, first: Span, second: Span) -> &[u8] {
        let range = first.end as usize..second.start as usize;
        self.bytes.get(range).unwrap_or_default()
    }

    pub fn passage(&self, span: Span) -> Passage {
        let source = |at: u32| {
            let before = self.shifts.partition_point(|&[plain, _]| plain <= at);
            let [plain, source] = before.checked_sub(1).map_or([0, 0], |at| self.shifts[at]);
            source + (at - plain)
        };
        Passage {
            line: self.line(span.start),
            start: source(span.start),
            end: source(span.end).min(self.taken_units),
        }
    }
}

/// Returns the bytes up to the end of their first line.
pub fn first_line(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == b'\n').next().unwrap_or(bytes)
}

/// Returns `bytes` without any leading bytes that are in `these`.
pub fn skip_leading<'a>(bytes: &'a [u8], these: &[u8]) -> &'a [u8] {
    &bytes[bytes.iter().take_while(|byte| these.contains(byte)).count()..]
}

/// Returns the last byte that is not one of `these`.
pub fn last_byte_except(bytes: &[u8], these: &[u8]) -> Option<u8> {
    bytes.iter().rfind(|byte| !these.contains(byte)).copied()
}

/// Returns whether `bytes` contains any of these words or word prefixes, ignoring case.
pub fn mentions(bytes: &[u8], words: &[&str]) -> bool {
    let has = |word: &&str| {
        let mut windows = bytes.windows(word.len());
        windows.any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
    };
    words.iter().any(has)
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\0' | '\u{feff}' | '\u{ad}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}'
    ) || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// Returns the plain byte for a character, or `None` for a symbol that has no ASCII equivalent.
fn plain_byte(c: char) -> Option<u8> {
    Some(match c {
        ' '..='~' | '\n' | '\t' => c as u8,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        ..='\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '！'..='～' => (c as u32 - 0xfee0) as u8,
        '‘'..='‟' | '«' | '»' => b'"',
        '♕' | '♛' | '👑' | '👸' => b'Q',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '☐' | '◻' | '⬜' | '░' => {
            b'.'
        }
        '○' | '◦' => b'o',
        '×' | '✗' | '❌' => b'x',
        '‐'..='―' | '−' => b'-',
        '、' => b',',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'=',
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => return None,
        _ => LETTER,
    })
}
