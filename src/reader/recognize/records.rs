//! Recognizes records of two or three numbers: coordinate pairs with any wording, and indexed
//! assignments.

use super::lists::{column_of, is_apart};
use super::proposal::{Confidence, MIN_SIGNIFICANT_SIZE, Proposal, Proposals, Recognizer};
use super::table::{Table, is_closed, opener_before};
use super::totals;
use crate::error::Cause;
use crate::text::marks::{any, is_letter};
use crate::text::number::{GAP, OTHER, is_permutation};
use crate::text::plain::{Span, last_byte_except, mentions};
use nqueens_core::board::{Place, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Row,
    Column,
}

pub fn recognize(table: &Table, proposals: &mut Proposals) {
    if totals::is_table(table) {
        return totals::add(table, proposals);
    }
    let records = table.numbers.chunks_exact(table.width);
    let spans = records.map(|record| record[0].span.to(record[table.width - 1].span));
    let located = |first: usize| {
        // Examine the last record, because no heading comes before it.
        let last = table.numbers.len() - table.width + first;
        let is_swapped = axis(table.lead(last)) == Some(Axis::Column)
            && axis(table.lead(last + 1)) != Some(Axis::Column);
        let [row, col] = if is_swapped { [1, 0] } else { [0, 1] };
        let places = table.column(first + row).zip(table.column(first + col));
        spans.clone().zip(places.map(Place::from))
    };
    if table.width == 3 {
        let is_counted = table
            .column(0)
            .is_sorted_by(|one, next| one.wrapping_add(1) == *next);
        let is_binary = table.column(2).all(|value| value < 2);
        if is_binary && !(is_counted && axis(table.lead(2)).is_some()) {
            let squares: Vec<_> = located(0).zip(table.column(2)).collect();
            binary_variables(&squares, proposals.by(Recognizer::Pairs));
        } else if is_counted {
            pairs(table, &located(1).collect::<Vec<_>>(), proposals);
        }
    } else if !assignments(table, proposals) && !two_columns(table, proposals) {
        pairs(table, &located(0).collect::<Vec<_>>(), proposals);
    }
}

/// Returns the axis named by the last word before a number. People disagree on x and y, so those
/// are ignored.
fn axis(lead: &[u8]) -> Option<Axis> {
    let mut words = lead.rsplit(|&byte| !is_letter(byte));
    let word = words.find(|word| !word.is_empty())?.to_ascii_lowercase();
    match &word[..] {
        b"r" | b"i" | b"row" | b"rank" => Some(Axis::Row),
        b"c" | b"j" | b"f" | b"file" | [b'c', b'o', b'l', ..] => Some(Axis::Column),
        _ => None,
    }
}

/// Recognizes an assignment such as `Q_3 = 8` for every row, in any order. The rows may count from
/// 0 while the columns count from 1.
fn assignments(table: &Table, proposals: &mut Proposals) -> bool {
    let (lead, size) = (table.lead(0), table.numbers.len() / 2);
    let is_field = matches!(last_byte_except(lead, b" "), Some(b'=' | b':'));
    // An array called `col` holds columns, whereas "Column 2:" identifies one column.
    let is_column = axis(lead) == Some(Axis::Column) && lead.ends_with(b" ");
    let is_name = any(lead, is_letter) && !is_field && !is_column;
    let names_both = axis(lead).is_some() && axis(table.lead(1)).is_some();
    let has_zero = table.column(1).any(|value| value == 0);
    let fits = |value: u32| value as i32 == GAP || (value as usize) < size + usize::from(!has_zero);
    let is_assigned =
        is_name && !names_both && (table.separator.assigns || table.separator.has_letter);
    if !is_assigned
        || size < MIN_SIGNIFICANT_SIZE
        || !table.column(1).all(fits)
        || !is_permutation(table.column(0))
    {
        return false;
    }
    let first = table.column(0).min().unwrap_or_default();
    let entries = table.column(0).zip(table.column(1));
    let entry = |(row, col): (u32, u32)| [row - first, column_of(col as i32)];
    let mut queens = entries.map(entry).collect();
    (proposals.by(Recognizer::Assignments)).add(table.span(), size, Confidence::Whole, &mut queens);
    true
}

/// Treats a text that is only `[1, 0]` as a whole board of two rows, not as one square.
fn two_columns(table: &Table, proposals: &mut Proposals) -> bool {
    let (span, text) = (table.span(), table.text);
    let is_all = text.bytes[..span.start as usize].trim_ascii() == b"["
        && text.after(span).trim_ascii() == b"]";
    let [first, second] = table.numbers else {
        return false;
    };
    let is_list = is_all && first.value.max(second.value) < 2;
    if is_list {
        let mut queens = vec![[0, column_of(first.value)], [1, column_of(second.value)]];
        (proposals.by(Recognizer::List)).add(span, 2, Confidence::Apart, &mut queens);
    }
    is_list
}

/// Recognizes binary variables such as `x_0_6 = 1`. Variables that are 0 may be omitted.
fn binary_variables(squares: &[((Span, Place), u32)], proposal: &mut Proposal) {
    let all = || squares.iter().map(|&((_, place), _)| place);
    let mut queens: Vec<Place> = all()
        .zip(squares)
        .filter(|(_, set)| set.1 == 1)
        .map(|(at, _)| at)
        .collect();
    let size = extent(all());
    if size >= MIN_SIGNIFICANT_SIZE && 2 * squares.len() > size {
        let span = squares[0].0.0.to(squares[squares.len() - 1].0.0);
        proposal.add(span, size, Confidence::Whole, &mut queens);
    }
}

fn pairs(table: &Table, squares: &[(Span, Place)], proposals: &mut Proposals) {
    let (text, span) = (table.text, table.span());
    let is_square = |&(_, place): &(Span, Place)| place.iter().all(|&line| line < OTHER as u32);
    let near = &text.bytes[(span.start as usize).saturating_sub(30)..span.start as usize];
    let key = near
        .rsplit(|byte| b"])".contains(byte))
        .next()
        .unwrap_or(near);
    let proposal = proposals.by(Recognizer::Pairs);
    if !squares.iter().all(is_square) {
        return;
    }
    let is_opened = opener_before(text, span.start).is_some();
    if is_opened && mentions(key, &["diag"]) && any(key, |byte| byte == b'[') {
        return proposal.add_fault(span, Confidence::Whole, Cause::Diagonals);
    }
    if mentions(key, &["blocks", "blocked"]) {
        proposal.usually_counts_from_one = mentions(key, &["blocks"]);
        return proposal.blocked.extend(squares);
    }
    // "Solution 1/2" and `solve(8, 0)` are not squares.
    let lead = table.lead(0);
    let is_meant = !any(lead, is_letter) || mentions(key, &["queen", "init", "pinned"]);
    let is_enclosed = is_opened && is_closed(text, span);
    let names_both = axis(lead)
        .zip(axis(table.lead(1)))
        .is_some_and(|(one, other)| one != other);
    let is_small = extent(squares.iter().map(|square| square.1)) <= Size::MAX;
    let is_apart = is_enclosed && lead.ends_with(b"[") || is_apart(text, span, is_enclosed);
    add_squares(
        squares,
        (names_both || is_meant && is_apart) && (is_small || is_enclosed),
        proposal,
    );
}

/// Returns the size of the smallest board that holds these places.
pub fn extent(places: impl Iterator<Item = Place>) -> usize {
    let lines = places.flatten();
    let (least, most) = lines.fold((1, 0), |(least, most), line| {
        (line.min(least), line.max(most))
    });
    most as usize + usize::from(least == 0)
}

/// Groups individually listed queens into boards.
pub fn add_squares(squares: &[(Span, Place)], is_apart: bool, proposal: &mut Proposal) {
    let size = extent(squares.iter().map(|square| square.1));
    // To split boards with no gap between them, require a queen in every row or in every column.
    let is_board = |board: &[(Span, Place)]| {
        let axis = |axis: usize| is_permutation(board.iter().map(|square| square.1[axis]));
        // A search that tries each square of a row in turn also lists every column.
        let is_one_row = board.iter().all(|square| square.1[0] == board[0].1[0]);
        board.len() == size && (axis(0) || axis(1) && !is_one_row)
    };
    let is_cut = size >= MIN_SIGNIFICANT_SIZE && squares.chunks(size).all(is_board);
    for board in squares.chunks(if is_cut { size } else { squares.len() }) {
        let span = board[0].0.to(board[board.len() - 1].0);
        let mut queens: Vec<Place> = board.iter().map(|square| square.1).collect();
        if 2 * queens.len() > 3 * size + 2 {
            proposal.add_fault(span, Confidence::Loose, Cause::TooManyQueens);
        } else if is_board(board) && size > 2 {
            proposal.add(span, size, Confidence::Whole, &mut queens);
        } else if is_apart || queens.len() > 2 && 2 * queens.len() > size {
            proposal.add(span, size, Confidence::Apart, &mut queens);
        }
    }
}
