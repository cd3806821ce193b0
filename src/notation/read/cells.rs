//! Tells the queens from the other marks on a drawn board.

use super::description::Marks;
use super::marks::Cell;
use super::proposal::{Grade, MIN_TELLING, Proposal};
use super::text::{Span, Text};
use crate::board::Place;

/// Proposes the board that these n × n cells draw.
pub fn add_board(text: &Text, span: Span, cells: &[Cell], proposal: &mut Proposal) {
    let n = cells.len().isqrt();
    if let Some(inner) = within_frame(cells, n) {
        return add_board(text, span, &inner, proposal);
    }
    let is_mostly_void =
        || 2 * cells.iter().filter(|&&cell| cell == Cell::Void).count() > cells.len();
    let has_voids = cells.contains(&Cell::Void) && is_mostly_void();
    // Queens may be drawn as their numbers, and among voids those may start at 0.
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
    let grade = match queen {
        Some(b'Q') if n > 1 || is_quoted() => Grade::Whole,
        Some(b'Q') => Grade::Loose,
        Some(_) if n > 2 && queens.len().abs_diff(n) < 2 => Grade::Whole,
        Some(_) if n > 2 => Grade::Apart,
        None if is_dotted() && (n > 2 || cells[0] == Cell::DOT) => Grade::Apart,
        None if n > 2 && !proposal.finds.is_empty() => Grade::Loose,
        _ => return,
    };
    // The first of the best boards says what the marks mean.
    if queen.is_some() && Some(grade) > proposal.marks_grade {
        proposal.marks_grade = Some(grade);
        proposal.marks = match queen {
            Some(b'Q') => (marks.len() > queens.len()).then_some(Marks::Empty),
            mark => mark.map(|mark| Marks::Queen {
                mark: text.character(mark),
            }),
        };
    }
    proposal.add(span, n, grade, &mut queens);
}

/// Q if there is one, and otherwise the rarest mark.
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
    // With no blanks, marks that fill half the board are its empty squares.
    rarest.filter(|&mark| marks.len() < squares || 2 * uses[usize::from(mark)] + 1 < squares)
}

/// The cells within a border of one mark, if the border alone has that mark.
fn within_frame(cells: &[Cell], n: usize) -> Option<Vec<Cell>> {
    let frame = Some(cells[0]).filter(|&cell| !cell.is_blank() && cell != Cell::QUEEN)?;
    let is_edge = |at: usize| {
        [at / n, at % n]
            .iter()
            .any(|&line| line == 0 || line == n - 1)
    };
    let is_framed = (0..cells.len()).all(|at| is_edge(at) == (cells[at] == frame));
    let inner = cells.iter().copied().filter(|&cell| cell != frame);
    (n >= MIN_TELLING + 2 && is_framed).then(|| inner.collect())
}
