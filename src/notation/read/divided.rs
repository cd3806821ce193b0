//! A line of squares between dividers, where an empty one may be only room: `|   | Q |`, `,Q,,`.

use super::marks::{Cell, any, is_mark, is_queen, is_uniform};
use super::number::{GAP, named, parse};

const DIVIDERS: &[u8] = b"|\t;,]";
/// A wider cell with a queen in it is a whole row.
const MAX_PADDED: usize = 3;

/// The cells of a line, if it is such a row.
pub fn row(line: &[u8]) -> Option<Vec<Cell>> {
    DIVIDERS.iter().find_map(|&divider| {
        let pieces = line.split(|&byte| byte == divider);
        let mut cells: Vec<Cell> = pieces
            .map(|piece| cell(piece, divider))
            .collect::<Option<_>>()?;
        let is_outside = |cell: &Cell| matches!(cell, Cell::Void | Cell::Number(_));
        let has_voids = |cells: &[Cell]| cells.contains(&Cell::Void);
        match cells[..] {
            // What is outside a frame is at most a label.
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
                // Dividers around a row that draws its empty squares are only indentation.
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
        // A shaded square. Dashes are a rule between two rows.
        [shade, ..] if is_drawn && is_uniform(content) && !b"-=".contains(shade) => {
            (!shade.is_ascii_alphanumeric() || is_mark(*shade)).then_some(Cell::DOT)
        }
        _ => None,
    }
}

/// The cell for a word that is one number, however it is spelled.
pub fn number(word: &[u8]) -> Option<Cell> {
    let value = match (named(word), word) {
        (Some(value), _) => value,
        // Such as 0100, which is a row.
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
