//! Distinguishes queens from the other marks on a drawn board.

use super::proposal::{Confidence, MIN_SIGNIFICANT_SIZE, Proposal};
use crate::description::Marks;
use crate::text::marks::Cell;
use crate::text::plain::{Span, Text};
use nqueens_core::board::Place;

/// Proposes the board that these n × n cells draw.
pub fn add_board(text: &Text, span: Span, cells: &[Cell], proposal: &mut Proposal) {
    let n = cells.len().isqrt();
    if let Some(inner) = within_frame(cells, n) {
        return add_board(text, span, &inner, proposal);
    }
    let is_mostly_void =
        || 2 * cells.iter().filter(|&&cell| cell == Cell::Void).count() > cells.len();
    let has_voids = cells.contains(&Cell::Void) && is_mostly_void();
    // Queens may be drawn as their sequence numbers, which may start at 0 if the other cells are
    // void.
    let mark_of = |cell: &Cell| match *cell {
        Cell::Number(number) if number > 0 || has_voids => Some(b'1'),
        Cell::Mark(mark) if !cell.is_blank() => Some(mark),
        _ => None,
    };
    let marks: Vec<u8> = cells.iter().filter_map(mark_of).collect();
    let queen = queen_among(&marks, cells.len());
    let squares = (0..)
        .zip(cells)
        .filter(|(_, cell)| queen.is_some() && mark_of(cell) == queen);
    let mut queens: Vec<Place> = squares
        .map(|(at, _)| [at / n as u32, at % n as u32])
        .collect();

    let is_quoted = || matches!(text.lead(span.start).last(), Some(b'"' | b'\''));
    let is_dotted = || cells.iter().all(|cell| cell.is_plainly_empty());
    let confidence = match queen {
        Some(b'Q') if n > 1 || is_quoted() => Confidence::Whole,
        Some(b'Q') => Confidence::Loose,
        Some(_) if n > 2 && queens.len().abs_diff(n) < 2 => Confidence::Whole,
        Some(_) if n > 2 => Confidence::Apart,
        None if is_dotted() && (n > 2 || cells[0] == Cell::DOT) => Confidence::Apart,
        None if n > 2 && !proposal.candidates.is_empty() => Confidence::Loose,
        _ => return,
    };
    // The first board with the highest confidence determines what the marks mean.
    if queen.is_some() && Some(confidence) > proposal.marks_confidence {
        proposal.marks_confidence = Some(confidence);
        proposal.marks = match queen {
            Some(b'Q') => (marks.len() > queens.len()).then_some(Marks::Empty),
            mark => mark.map(|mark| Marks::Queen {
                mark: text.character(mark),
            }),
        };
    }
    proposal.add(span, n, confidence, &mut queens);
}

/// Returns the mark for a queen: Q if it occurs, and otherwise the rarest mark.
fn queen_among(marks: &[u8], squares: usize) -> Option<u8> {
    if marks.contains(&b'Q') {
        return Some(b'Q');
    }
    let mut uses = [0; 256];
    marks.iter().for_each(|&mark| uses[usize::from(mark)] += 1);
    let rarest = marks
        .iter()
        .copied()
        .min_by_key(|&mark| uses[usize::from(mark)]);
    // If there are no blanks, a mark that fills half the board represents its empty squares.
    rarest.filter(|&mark| marks.len() < squares || 2 * uses[usize::from(mark)] + 1 < squares)
}

/// Returns the cells inside a border drawn with one mark, if that mark occurs only in the border.
fn within_frame(cells: &[Cell], n: usize) -> Option<Vec<Cell>> {
    let frame = Some(cells[0]).filter(|&cell| !cell.is_blank() && cell != Cell::QUEEN)?;
    let is_edge = |at: usize| {
        [at / n, at % n]
            .iter()
            .any(|&line| line == 0 || line == n - 1)
    };
    let is_framed = (0..cells.len()).all(|at| is_edge(at) == (cells[at] == frame));
    let inner = cells.iter().copied().filter(|&cell| cell != frame);
    (n >= MIN_SIGNIFICANT_SIZE + 2 && is_framed).then(|| inner.collect())
}
