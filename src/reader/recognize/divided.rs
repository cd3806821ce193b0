//! Parses a line of squares between dividers, where an empty square may be blank: `|   | Q |`,
//! `,Q,,`.

use crate::text::marks::{Cell, any, is_mark, is_queen, is_uniform};
use crate::text::number::{GAP, named, parse};

const DIVIDERS: &[u8] = b"|\t;,]";
/// The widest cell that can be one padded queen. A wider cell with a queen in it is a whole row.
const MAX_PADDED: usize = 3;

/// Returns the cells of a line, if the line is a row with dividers.
pub fn row(line: &[u8]) -> Option<Vec<Cell>> {
    DIVIDERS.iter().find_map(|&divider| {
        let pieces = line.split(|&byte| byte == divider);
        let mut cells: Vec<Cell> = pieces
            .map(|piece| cell(piece, divider))
            .collect::<Option<_>>()?;
        let is_outside = |cell: &Cell| matches!(cell, Cell::Void | Cell::Number(_));
        let has_voids = |cells: &[Cell]| cells.contains(&Cell::Void);
        match cells[..] {
            // Text outside the frame can only be a label.
            [first, .., last]
                if divider == b'|'
                    && [first, last].contains(&Cell::Void)
                    && [first, last].iter().all(is_outside) =>
            {
                cells.pop();
                cells.remove(0);
            }
            _ if divider == b']' => drop(cells.pop()),
            _ => {
                // If a row draws its empty squares explicitly, the dividers around it are only
                // indentation.
                let is_filled = |cell: &Cell| *cell != Cell::Void;
                let start = cells.iter().position(is_filled).unwrap_or(0);
                let end = cells.iter().rposition(is_filled).map_or(0, |at| at + 1);
                if end > start + 2 && !has_voids(&cells[start..end]) {
                    cells = cells[start..end].to_vec();
                }
            }
        }
        (cells.len() > 2).then_some(cells)
    })
}

fn cell(piece: &[u8], divider: u8) -> Option<Cell> {
    let content = match (piece.trim_ascii(), divider) {
        ([b'[', content @ ..], b']') | ([b'"', content @ .., b'"'], _) => content.trim_ascii(),
        (content, _) => content,
    };
    let is_drawn = divider == b'|' && !content.contains(&b' ');
    match content {
        [] => Some(Cell::Void),
        _ if number(content).is_some() => number(content),
        [mark] if is_mark(*mark) || mark.is_ascii_uppercase() => Some(Cell::of(*mark)),
        b"--" | b"__" => Some(Cell::Mark(content[0])),
        _ if is_drawn && any(content, is_queen) => {
            let padding: Vec<u8> = content
                .iter()
                .copied()
                .filter(|&byte| !is_queen(byte))
                .collect();
            let is_padded = padding.len() + 1 == content.len() && is_uniform(&padding);
            let is_short = content.len() <= MAX_PADDED || padding.first() != Some(&b'.');
            (is_padded && is_short).then_some(Cell::QUEEN)
        }
        // A shaded square. Dashes are a separator line between two rows instead.
        [shade, ..] if is_drawn && is_uniform(content) && !b"-=".contains(shade) => {
            (!shade.is_ascii_alphanumeric() || is_mark(*shade)).then_some(Cell::DOT)
        }
        _ => None,
    }
}

/// Returns the cell for a word that is a single number, in any notation.
pub fn number(word: &[u8]) -> Option<Cell> {
    let value = match (named(word), word) {
        (Some(value), _) => value,
        // Digits such as 0100 are a row, not a number.
        (_, [b'0' | b'1', b'0' | b'1', b'0' | b'1', ..]) if !word.contains(&b'.') => return None,
        _ => {
            parse(word)
                .filter(|&(_, length)| matches!(word[length..], [] | [b'.']))?
                .0
        }
    };
    match value {
        GAP => Some(Cell::DOT),
        _ if named(word).is_some() => Some(Cell::Mark([b'F', b'T'][value as usize])),
        _ => u16::try_from(value).ok().map(Cell::Number),
    }
}
