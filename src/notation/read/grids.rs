//! Reads rows of marks as square boards.

use super::description::{Choice, Form, Marks};
use super::error::{Cause, ReadError, Unit};
use super::marks::{FILLED, LABEL, all, is_blank, is_digit, is_mark, is_queen, is_uniform};
use super::reading::Reading;
use super::run::{Context, Kind, Run, Runs};
use crate::board::Square;

/// The rows that leave no doubt that the text has a grid, if it has one.
/// `rivals` is how many runs speak for another notation.
pub fn evidence(runs: &Runs, rivals: usize) -> Vec<usize> {
    // Beside a word, `Q 4` is part of a sentence.
    let is_row = |run: &Run| {
        run.kind == Kind::Row && run.len > if run.context == Context::Loose { 3 } else { 1 }
    };
    let with_queens = runs.select(&|run| is_row(run) && run.has_queen);
    if !with_queens.is_empty() {
        return with_queens;
    }
    let mixed = runs.select(&|run| {
        (is_row(run) || runs.is_binary(run))
            && run.context != Context::Loose
            && run.len > 2
            && !is_uniform(runs.values(run))
    });
    match mixed[..] {
        [] if rivals == 0 => runs.select(&|run| {
            is_row(run) && run.is_firm() && all(runs.values(run), |byte| byte == b'.')
        }),
        // One list of 0 and 1 alone is a wrong board, not a row.
        [only] if runs.select(&|run| runs.is_binary(run)) == [only] => Vec::new(),
        _ if mixed.len() > 2 * rivals => mixed,
        _ => Vec::new(),
    }
}

pub fn read(runs: &mut Runs, evident: &[usize], choices: &[Choice]) -> Result<Reading, ReadError> {
    drop_labels(runs, evident);
    let n = runs.usual_length(evident);
    let mut reading = Reading::new(n, &runs.list[evident[0]])?;
    let mut uses = [0u32; 128];
    for &at in evident {
        runs.list[at].is_used = true;
        for &mark in runs.values(&runs.list[at]) {
            uses[usize::from(mark)] += 1;
        }
    }
    let rows = rows_of_boards(runs, n, &uses)?;

    let has_queens = uses[usize::from(b'Q')] + uses[usize::from(b'q')] > 0;
    let marks = (0..128).filter(|&mark| uses[usize::from(mark)] > 0 && !is_blank(mark));
    let rarest = marks.min_by_key(|&mark| uses[usize::from(mark)]);
    let queen = rarest.filter(|_| !has_queens).unwrap_or(b'Q');
    let mut has_full_board = false;
    for board in rows.chunks(n) {
        let mut count = 0;
        for (row, &at) in (0..).zip(board) {
            runs.list[at].is_used = true;
            for (col, &mark) in (0..).zip(runs.values(&runs.list[at])) {
                if mark == queen || is_queen(mark) {
                    reading.queens.push(Square::new(row, col));
                    count += 1;
                }
            }
        }
        has_full_board |= count == n;
        reading.end_board(runs.list[board[0]].line)?;
    }

    reading.description.form = if runs.has_fen { Form::Fen } else { Form::Grid };
    if queen != b'Q' {
        let mut is_blocked = matches!(queen, b'*' | b'#') && !has_full_board;
        if rows.len() == n {
            is_blocked ^= reading.offer(Choice::OtherMarks, choices);
        } else if is_blocked {
            return Err(runs.list[rows[n]].fault(Cause::SecondPuzzle));
        }
        let mark = if queen == FILLED { '■' } else { queen.into() };
        reading.description.marks = Some(if is_blocked {
            Marks::Blocked { mark }
        } else {
            Marks::Queen { mark }
        });
        if is_blocked {
            reading.block_queens();
        }
    } else if (0..128).any(|mark| uses[usize::from(mark)] > 0 && !is_blank(mark) && !is_queen(mark))
    {
        reading.description.marks = Some(Marks::Empty);
    }
    Ok(reading)
}

/// If one row has its number beside it, a 0 or a 1 at that end of another is a number too.
fn drop_labels(runs: &mut Runs, evident: &[usize]) {
    let (mut leads, mut trails) = (false, false);
    for &at in evident {
        let row = runs.values(&runs.list[at]);
        leads |= row.first() == Some(&LABEL);
        trails |= row.last() == Some(&LABEL);
    }
    for run in &mut runs.list {
        if run.kind == Kind::Row && run.len > 2 {
            if trails && is_digit(runs.values[(run.start + run.len - 1) as usize]) {
                run.len -= 1;
            }
            if leads && is_digit(runs.values[run.start as usize]) {
                run.drop_first();
            }
        }
    }
}

/// The rows of all the boards, without the rules and ornaments between them. The evident
/// ones are marked as used.
fn rows_of_boards(runs: &Runs, n: usize, uses: &[u32; 128]) -> Result<Vec<usize>, ReadError> {
    let is_known = |&mark: &u8| mark == b'.' || uses[usize::from(mark)] > 0;
    let candidates = runs.select(&|run| {
        let is_row = || run.kind == Kind::Row && run.len > 1 || runs.is_binary(run);
        run.is_used || is_row() && runs.values(run).iter().all(is_known)
    });
    let has_strange_mark = (0..128).any(|mark| uses[usize::from(mark)] > 0 && !is_mark(mark));
    let is_plain = |at: usize| is_uniform(runs.values(&runs.list[at]));
    let mut rows: Vec<usize> = Vec::new();
    for (index, &at) in candidates.iter().enumerate() {
        let run = &runs.list[at];
        let marks = runs.values(run);
        let is_evident = run.is_used;
        let done = rows.len() % n;
        let is_empty_row = run.is_firm() && matches!(marks[0], b'.' | b'0');
        if marks.len() != n {
            if is_evident || is_empty_row && done > 0 {
                let (found, of) = (marks.len(), Unit::Squares);
                return Err(run.fault(Cause::Ragged { found, n, of }));
            }
            continue;
        }
        if has_strange_mark && !all(marks, is_mark) {
            return Err(run.fault(Cause::StrangeMark));
        }
        if done == 0 && !is_evident && !is_empty_row {
            // A line of dashes is a rule if a whole board, or nothing, follows it.
            let ahead = &candidates[index..];
            let rules = ahead.iter().take(n).take_while(|&&at| is_plain(at)).count();
            let is_last = rules == ahead.len() && !rows.is_empty();
            let board = ahead.get(rules..rules + n);
            if (1..n).contains(&rules)
                && board.map_or(is_last, |board| !board.iter().any(|&at| is_plain(at)))
            {
                continue;
            }
        }
        // The rows of one board are evenly spaced.
        let board = &rows[rows.len() - done..];
        if let [first, second, ..] = *board {
            let place = |at: usize| runs.list[at].place;
            if run.place - place(board[done - 1]) > place(second) - place(first) {
                return Err(runs.list[first].fault(Cause::NotSquare));
            }
        }
        rows.push(at);
    }
    match rows.get(rows.len() / n * n) {
        Some(&at) => Err(runs.list[at].fault(Cause::NotSquare)),
        None => Ok(rows),
    }
}
