//! Classifies plain bytes and the cells of a grid.

/// Stands for any letter outside ASCII.
pub const LETTER: u8 = b'z';
/// From here up, a byte stands for a symbol such as ■.
pub const FIRST_SYMBOL: u8 = 0x80;

/// What a grid has on one square, or beside a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Nothing but whitespace between two dividers.
    Void,
    Mark(u8),
    Number(u16),
}

impl Cell {
    pub const QUEEN: Self = Self::Mark(b'Q');
    pub const DOT: Self = Self::Mark(b'.');

    pub fn of(byte: u8) -> Self {
        match byte {
            b' ' => Self::Void,
            b'q' => Self::QUEEN,
            b'0'..=b'9' => Self::Number((byte - b'0').into()),
            _ => Self::Mark(byte),
        }
    }

    /// Returns whether the cell is clearly an empty square, so a row of them is not a separator
    /// line.
    pub fn is_plainly_empty(self) -> bool {
        matches!(self, Self::DOT | Self::Void | Self::Number(0))
    }

    /// Returns whether the cell can never be a queen. The one exception is a 0 among void cells.
    pub fn is_blank(self) -> bool {
        matches!(
            self,
            Self::Void | Self::Number(0) | Self::Mark(b'.' | b'_' | b'-' | b'F')
        )
    }
}

pub fn is_queen(byte: u8) -> bool {
    matches!(byte, b'Q' | b'q')
}

/// Returns whether this byte is commonly used to draw a square.
pub fn is_mark(byte: u8) -> bool {
    static IS_MARK: [bool; 128] = table_of(b"Qq._-01*#XxOo@+~");
    IS_MARK
        .get(usize::from(byte))
        .is_none_or(|&is_mark| is_mark)
}

/// Builds a lookup table of which ASCII bytes are in `bytes`.
const fn table_of(bytes: &[u8]) -> [bool; 128] {
    let [first, rest @ ..] = bytes else {
        return [false; 128];
    };
    let mut table = table_of(rest);
    table[*first as usize] = true;
    table
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic()
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

pub fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

pub fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b')' | b'}')
}

pub fn is_in_word(byte: u8) -> bool {
    static IS_PUNCTUATION: [bool; 128] = table_of(b"\"'`,:;<=>|\\()[]{}");
    byte > b' ' && IS_PUNCTUATION.get(usize::from(byte)) != Some(&true)
}

pub fn count_matching(bytes: &[u8], holds: impl Fn(u8) -> bool) -> usize {
    bytes.iter().filter(|&&byte| holds(byte)).count()
}

/// Counts the leading bytes that satisfy `holds`.
pub fn prefix_length(bytes: &[u8], holds: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| holds(byte)).count()
}

pub fn all(bytes: &[u8], holds: impl Fn(u8) -> bool) -> bool {
    prefix_length(bytes, holds) == bytes.len()
}

pub fn any(bytes: &[u8], holds: impl Fn(u8) -> bool) -> bool {
    bytes.iter().any(|&byte| holds(byte))
}

pub fn is_uniform<T: PartialEq>(items: &[T]) -> bool {
    items.iter().all(|item| *item == items[0])
}
