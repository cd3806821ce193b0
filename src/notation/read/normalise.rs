//! Turns text as it was saved, typed or typeset into plain ASCII.

use super::error::{MAX_BYTES, MAX_NESTING, ReadError};
use super::marks::FILLED;

#[derive(Default)]
pub struct Plain {
    pub bytes: Vec<u8>,
    /// Where in `bytes` a character was lost in decoding.
    pub lost: Vec<u32>,
    taken: usize,
    nesting: usize,
    previous: char,
    /// Inside a terminal's colour code.
    is_escaped: bool,
}

impl Plain {
    /// The text may come in pieces, cut between any two characters.
    pub fn add(&mut self, text: &str) -> Result<(), ReadError> {
        self.taken += text.len();
        if self.taken > MAX_BYTES {
            return Err(ReadError::TooLong);
        }
        for c in text.chars() {
            if self.is_escaped || c == '\x1b' {
                self.is_escaped = !c.is_ascii_alphabetic() && c != '\n';
                if c != '\n' {
                    continue;
                }
            }
            match c {
                char::REPLACEMENT_CHARACTER => self.lost.push(self.bytes.len() as u32),
                // UTF-16 that was decoded as UTF-8: its byte order mark is lost, and NULs follow.
                '\0' if self.lost == [0, 1] => {
                    self.bytes.drain(..2);
                    self.lost.clear();
                }
                _ => {}
            }
            let Some(byte) = stand_in(c) else { continue };
            match byte {
                b'[' | b'(' | b'{' => self.nesting += 1,
                b']' | b')' | b'}' => self.nesting = self.nesting.saturating_sub(1),
                _ => {}
            }
            if self.nesting > MAX_NESTING {
                return Err(ReadError::TooDeep);
            }
            match (self.previous, c) {
                ('\r', '\n') => {}
                (_, '…' | '⋯') => self.bytes.extend(b"..."),
                (_, '→') => self.bytes.extend(b"->"),
                _ => self.bytes.push(byte),
            }
            self.previous = c;
        }
        Ok(())
    }
}

fn stand_in(c: char) -> Option<u8> {
    Some(match c {
        ' '..='~' | '\n' | '\t' => c as u8,
        char::REPLACEMENT_CHARACTER => b'.',
        '\0' | '\u{feff}' | '\u{ad}' | '\u{2060}' => return None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        ..' ' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '！'..='～' => (c as u32 - 0xfee0) as u8,
        '‘'..='‟' | '«' | '»' => b'"',
        '♕' | '♛' | '👑' | '👸' => b'Q',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '☐' | '◻' | '⬜' | '░' => {
            b'.'
        }
        '■' | '◼' | '⬛' | '█' | '▓' | '▒' | '●' | '★' => FILLED,
        '○' | '◦' => b'o',
        '×' | '✗' | '❌' => b'x',
        '‐'..='―' | '−' => b'-',
        '、' => b',',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'=',
        _ => b'?',
    })
}
