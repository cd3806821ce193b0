//! Recognizes a list of numbers, which may be the column of each row or may only look like it.

use super::proposal::{
    Confidence, MIN_SIGNIFICANT_SIZE, NO_COLUMN, Proposals, Recognizer, is_solution,
};
use super::table::{Table, is_closed, opener_before};
use super::totals;
use crate::error::Cause;
use crate::text::marks::{all, any, is_digit, is_in_word, is_letter};
use crate::text::number::{GAP, Number, is_permutation};
use crate::text::plain::{Span, Text, first_line, last_byte_except, skip_leading};
use nqueens_core::board::Place;

/// A longer board would have two-digit column numbers.
const MAX_DIGITS: usize = 10;

#[derive(Default)]
pub struct Lists {
    /// The row of each entry, from a heading such as `row_2,row_0,row_1`.
    rows: Vec<u32>,
    has_lone_queen: bool,
}

impl Lists {
    pub fn recognize(&mut self, table: &Table, proposals: &mut Proposals) {
        let Table { text, numbers, .. } = *table;
        if table.separator.has_letter && numbers.len() > 1 {
            return self.heading(table);
        }
        match numbers {
            [only] => self.lone_queen(text, *only, proposals),
            [_, _] => {}
            // Three numbers on separate lines are a size, a count and a time.
            [_, _, _] if table.separator.lines > 0 && !table.separator.has_comma => {}
            _ if is_lone_queen_repeated(table) => {
                for number in numbers {
                    let mut queens = vec![[0, number.value as u32]];
                    (proposals.by(Recognizer::List)).add(
                        number.span,
                        1,
                        Confidence::Apart,
                        &mut queens,
                    );
                }
            }
            // Ignore R's column names, `[,1] [,2] [,3]`.
            _ if table.lead(0).ends_with(b"[,") => {}
            _ if totals::is_list(table) => totals::add(table, proposals),
            _ => {
                true_literals(table, proposals);
                flat_pairs(table, proposals);
                self.columns(table, proposals);
            }
        }
    }

    fn heading(&mut self, table: &Table) {
        let is_first_line = table.text.line(table.span().start) == 1;
        if is_first_line && table.separator.has_comma && is_permutation(table.column(0)) {
            let first = table.column(0).min().unwrap_or_default();
            self.rows = table.column(0).map(|row| row - first).collect();
        }
    }

    fn columns(&self, table: &Table, proposals: &mut Proposals) {
        let Table { text, numbers, .. } = *table;
        let span = table.span();
        let is_opened = opener_before(text, span.start).is_some();
        let is_enclosed = is_opened && is_closed(text, span);
        let proposal = proposals.by(Recognizer::List);
        let has_wrapped = table.separator.lines == 0 && text.get(span).contains(&b'\n');
        let is_last = skip_leading(text.after(span), b" \t\n,").is_empty();
        let has_dots = skip_leading(text.after(span), b" ,|").starts_with(b"...");
        if is_opened && (has_dots || !is_enclosed && (has_wrapped || is_last)) {
            return proposal.add_fault(span, Confidence::Whole, Cause::CutShort);
        }
        let is_spelled = |number: &Number| text.get(number.span) == b"_";
        if numbers.iter().all(is_spelled) {
            return;
        }
        let is_apart = is_apart(text, span, is_enclosed);
        let is_labelled = !is_enclosed && any(text.lead(span.start), is_letter);
        let is_listed = is_enclosed && !table.separator.has_bracket
            || is_labelled
                && matches!(
                    last_byte_except(text.lead(span.start), b" "),
                    Some(b':' | b'=')
                );
        for board in boards_in(table) {
            let size = board.len();
            let fits = |number: &&Number| (GAP..=size as i32).contains(&number.value);
            let is_plausible = 2 * board.iter().filter(fits).count() > size;
            // The list could be a row of a matrix, or the header above its columns.
            let is_ambiguous = board.iter().all(|number| matches!(number.value, 0 | 1))
                || board.is_sorted_by(|one, next| one.value.checked_add(1) == Some(next.value))
                    && !is_listed;
            let confidence = match (is_apart, is_plausible) {
                (true, true) if !is_ambiguous => Confidence::Whole,
                (true, _) if is_plausible || !is_labelled => Confidence::Apart,
                (false, true) if size >= MIN_SIGNIFICANT_SIZE => Confidence::Loose,
                _ => continue,
            };
            let rows = Some(&self.rows).filter(|rows| rows.len() == size);
            let entry = |(index, number): (usize, &Number)| {
                let row = rows.map_or(index as u32, |rows| rows[index]);
                [row, column_of(number.value)]
            };
            let mut queens = board.iter().enumerate().map(entry).collect();
            proposal.add(
                board[0].span.to(board[size - 1].span),
                size,
                confidence,
                &mut queens,
            );
        }
    }

    /// Recognizes the solution for n = 1: `[0]`, `[1]`, or the first 0 or 1 on a line of its own.
    fn lone_queen(
        &mut self,
        text: &Text,
        Number { span, value }: Number,
        proposals: &mut Proposals,
    ) {
        let lead = text.lead(span.start);
        let outside = lead.trim_ascii_end().strip_suffix(b"[");
        let is_index = outside
            .and_then(<[u8]>::last)
            .copied()
            .is_some_and(is_in_word);
        let is_listed = outside.is_some() && !is_index && is_closed(text, span);
        let is_bare = lead.trim_ascii().is_empty() && is_line_end(text.after(span));
        if !matches!(text.get(span), b"0" | b"1") || !is_listed && (!is_bare || self.has_lone_queen)
        {
            return;
        }
        self.has_lone_queen = true;
        let is_after_list = outside.is_some_and(|lead| lead.trim_ascii_end().ends_with(b"],"));
        let is_before_list = skip_leading(text.after(span), b" ]").starts_with(b",")
            && matches!(skip_leading(text.after(span), b" ],\n"), [b'[', ..]);
        let confidence = if is_listed && (is_after_list || is_before_list) {
            Confidence::Whole
        } else {
            Confidence::Loose
        };
        (proposals.by(Recognizer::List)).add(span, 1, confidence, &mut vec![[0, value as u32]]);
    }
}

/// Matches `[0] [0] [0]`, but not the column vector `[1] [3] [0] [2]` or the indices in
/// `board[0][0][0]`.
fn is_lone_queen_repeated(table: &Table) -> bool {
    let is_all = |value| table.column(0).all(|other| other == value);
    table.separator.has_bracket && !any(table.lead(0), is_letter) && (is_all(0) || is_all(1))
}

/// Converts a list entry to a column. Any negative number other than -1 is off every board.
pub fn column_of(value: i32) -> u32 {
    if value == GAP {
        NO_COLUMN
    } else {
        (value as u32).min(i32::MAX as u32)
    }
}

fn is_line_end(after: &[u8]) -> bool {
    matches!(skip_leading(after, b" \t,;.|\"'`*"), [] | [b'\n', ..])
}

/// Returns whether a span is in brackets, or is alone on its line except for a label.
pub fn is_apart(text: &Text, span: Span, is_enclosed: bool) -> bool {
    let lead = text.lead(span.start);
    if is_enclosed {
        let is_call = matches!(lead, [.., name, b'('] if name.is_ascii_lowercase());
        return !is_call || lead.ends_with(b"List(");
    }
    let label = last_byte_except(lead, b" \t\"'`*");
    let is_after_label = label.is_none_or(|byte| b":=)]|>.-".contains(&byte));
    let after = text.after(span);
    is_after_label && (is_line_end(after) || skip_leading(after, b" ").starts_with(b"("))
}

/// Splits a list into boards. If the list is a sequence of permutations, possibly with a size
/// before it and a count after it, each permutation is a board. Otherwise the whole list is one.
fn boards_in<'a>(table: &Table<'a>) -> std::slice::Chunks<'a, Number> {
    let numbers = table.numbers;
    let is_board = |numbers: &[Number]| {
        let values = numbers.iter().map(|number| number.value as u32);
        numbers.len() >= MIN_SIGNIFICANT_SIZE && is_permutation(values)
    };
    let margins: &[_] = match table.separator.lines {
        0 => &[(0, 0)],
        _ => &[(0, 0), (1, 0), (0, 1), (1, 1)],
    };
    for &(before, after) in margins {
        let inner = &numbers[before..numbers.len() - after];
        let most = inner.iter().map(|number| number.value).max().unwrap_or(0) as usize;
        let size = most.saturating_add(inner.iter().any(|number| number.value == 0).into());
        if size > 0 && inner.len().is_multiple_of(size) && inner.chunks(size).all(is_board) {
            let is_even = inner.chunks(size).all(|board| board.len() == size);
            let has_size = before == 0 || numbers[0].value as usize == size;
            if is_even && has_size {
                return inner.chunks(size);
            }
        }
    }
    numbers.chunks(numbers.len())
}

/// Tries each number as a board with one digit per row. In a list long enough to have multi-digit
/// columns, the numbers are columns instead.
pub fn digits(table: &Table, proposals: &mut Proposals) {
    let length = |number: &Number| number.span.end - number.span.start;
    let is_mixed = table
        .numbers
        .iter()
        .any(|number| length(number) != length(&table.numbers[0]));
    if !is_mixed || table.numbers.len() < 1000 {
        for number in table.numbers {
            digit_board(table.text, number.span, proposals);
        }
    }
}

/// Recognizes a board such as `15863724`. Unless it is a permutation, it is far more likely a
/// count.
fn digit_board(text: &Text, span: Span, proposals: &mut Proposals) {
    let word = text.get(span);
    if !(MIN_SIGNIFICANT_SIZE..=MAX_DIGITS).contains(&word.len()) || !all(word, is_digit) {
        return;
    }
    let (lead, after) = (text.lead(span.start), text.after(span));
    let is_touched = [lead.last(), after.first()]
        .into_iter()
        .flatten()
        .any(|&byte| is_in_word(byte) && !(byte == b'.' && is_line_end(after)));
    let values = word.iter().map(|digit| u32::from(digit - b'0'));
    let fits = values.clone().all(|value| value as usize <= word.len());
    let is_bare =
        !any(lead, is_letter) && !any(first_line(&after[..after.len().min(60)]), is_letter);
    let confidence = match (is_permutation(values.clone()), is_bare) {
        _ if is_touched || !fits => return,
        (true, true) => Confidence::Whole,
        (false, true) => Confidence::Apart,
        (true, false) => Confidence::Loose,
        (false, false) => return,
    };
    let mut queens = (0..).zip(values).map(Place::from).collect();
    (proposals.by(Recognizer::Digits)).add(span, word.len(), confidence, &mut queens);
}

/// Recognizes alternating rows and columns, such as `1 1 2 5 3 8 …`.
fn flat_pairs(table: &Table, proposals: &mut Proposals) {
    let size = table.numbers.len() / 2;
    let pairs = Table { width: 2, ..*table };
    let is_on_board = table.column(0).all(|value| value as usize <= size);
    if size < MIN_SIGNIFICANT_SIZE || 2 * size != table.numbers.len() || !is_on_board {
        return;
    }
    let mut queens: Vec<Place> = pairs
        .column(0)
        .zip(pairs.column(1))
        .map(Place::from)
        .collect();
    let is_in_order = pairs.column(0).is_sorted_by(|one, next| one + 1 == *next);
    if is_in_order || is_solution(&queens) {
        (proposals.by(Recognizer::FlatPairs)).add(
            table.span(),
            size,
            Confidence::Apart,
            &mut queens,
        );
    }
}

/// Recognizes the numbers of the squares that hold a queen, counted from 1: `[2, 8, 9, 15]`.
fn true_literals(table: &Table, proposals: &mut Proposals) {
    let size = table.numbers.len() as u32;
    let square = |number: u32| [number.wrapping_sub(1) / size, number.wrapping_sub(1) % size];
    let squares = table.column(0).map(square);
    if size as usize >= MIN_SIGNIFICANT_SIZE
        && squares.clone().zip(0..).all(|([row, _], at)| row == at)
    {
        let mut queens: Vec<Place> = squares.collect();
        if is_solution(&queens) {
            (proposals.by(Recognizer::Sat)).add(
                table.span(),
                size as usize,
                Confidence::Whole,
                &mut queens,
            );
        }
    }
}
