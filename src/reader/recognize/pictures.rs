//! Recognizes a grid of fixed-width cells in which some or all empty squares are just spaces.
//!
//! A mark's column can only be inferred from its offset in the line, so the marks must fit a square
//! lattice.

use super::cells::add_board;
use super::proposal::{MIN_SIGNIFICANT_SIZE, Proposal};
use crate::text::marks::{Cell, all, is_digit, is_mark, prefix_length};
use crate::text::plain::{Span, Text, first_line};
use nqueens_core::board::Size;

/// A line of a picture, with each mark and its offset in the line.
struct Line {
    span: Span,
    marks: Vec<(usize, u8)>,
}

/// Proposes the boards that start before `until`, and returns the offset at which to resume.
pub fn advance(text: &Text, mut at: usize, until: usize, proposal: &mut Proposal) -> usize {
    let mut lines = Vec::new();
    while at < until.min(text.bytes.len()) || !lines.is_empty() {
        let line = first_line(text.bytes.get(at..).unwrap_or_default());
        let span = Span::new(at, at + line.len());
        at += line.len() + 1;
        match marks_of(line) {
            _ if is_rule(line) => {}
            Some(marks) if lines.len() <= Size::MAX => lines.push(Line { span, marks }),
            _ => add(text, &std::mem::take(&mut lines), proposal),
        }
    }
    at.min(text.bytes.len())
}

fn is_rule(line: &[u8]) -> bool {
    line.trim_ascii().len() > 2 && all(line, |byte| b"-+=| ".contains(&byte))
}

fn marks_of(line: &[u8]) -> Option<Vec<(usize, u8)>> {
    let indent = prefix_length(line, |byte| byte == b' ');
    let label = indent + prefix_length(&line[indent..], is_digit);
    let mut marks = Vec::new();
    for (at, &byte) in line.iter().enumerate().skip(label) {
        match byte {
            b' ' | b'\t' | b'|' => {}
            _ if is_mark(byte) && !is_digit(byte) && marks.len() < Size::MAX => {
                marks.push((at, byte))
            }
            _ => return None,
        }
    }
    (!marks.is_empty()).then_some(marks)
}

fn add(text: &Text, lines: &[Line], proposal: &mut Proposal) {
    let n = lines.len();
    let places = || {
        lines
            .iter()
            .flat_map(|line| line.marks.iter().map(|mark| mark.0))
    };
    let (Some(left), Some(right)) = (places().min(), places().max()) else {
        return;
    };
    let has_spaces = 2 * lines.iter().filter(|line| line.marks.len() < n).count() > n;
    let pitch = places().fold(0, |pitch, at| gcd(pitch, at - left));
    if n < MIN_SIGNIFICANT_SIZE || !has_spaces || right - left != pitch * (n - 1) || pitch == 0 {
        return;
    }
    let mut cells = vec![Cell::Void; n * n];
    for (row, line) in lines.iter().enumerate() {
        for &(at, mark) in &line.marks {
            cells[row * n + (at - left) / pitch] = Cell::of(mark);
        }
    }
    // Anything can be drawn with spaces, so require exactly one queen per row.
    let mut board = Proposal::default();
    let span = lines[0].span.to(lines[n - 1].span);
    add_board(text, span, &cells, &mut board);
    let rows = board
        .candidates
        .iter()
        .flat_map(|candidate| board.queens(candidate));
    if rows.map(|queen| queen[0]).eq(0..n as u32) {
        add_board(text, span, &cells, proposal);
    }
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 {
        one
    } else {
        gcd(other, one % other)
    }
}
