//! Groups evenly spaced rows into square boards.

use super::cells::add_board;
use super::proposal::{Confidence, MIN_SIGNIFICANT_SIZE, Proposal};
use crate::error::{Cause, Unit};
use crate::text::marks::{Cell, is_mark, is_uniform};
use crate::text::plain::{Span, Text};
use nqueens_core::board::Size;
use std::ops::Range;

#[derive(Clone)]
pub struct Row {
    pub span: Span,
    pub cells: Range<u32>,
    /// The row's position. The difference between two positions measures how far apart the rows
    /// are.
    pub place: u32,
    /// Whether the row has separators between its squares.
    pub is_spaced: bool,
    pub is_in_list: bool,
}

#[derive(Default)]
pub struct Rows {
    pub list: Vec<Row>,
    cells: Vec<Cell>,
}

impl Rows {
    pub fn push(&mut self, row: Row, cells: &[Cell]) {
        let start = self.cells.len() as u32;
        self.cells.extend(cells);
        let cells = start..self.cells.len() as u32;
        self.list.push(Row { cells, ..row });
    }

    /// Returns whether a row at `place` would be too far away to share a board with the previous
    /// rows.
    pub fn ends_before(&self, place: u32) -> bool {
        matches!(&self.list[..], [.., one, last] if place - last.place > (last.place - one.place).max(1))
    }

    fn cells(&self, row: &Row) -> &[Cell] {
        &self.cells[row.cells.start as usize..row.cells.end as usize]
    }
}

pub fn recognize(text: &Text, mut rows: Rows, proposal: &mut Proposal) {
    unstack_side_by_side(&mut rows);
    let mut rest = &rows.list[..];
    while !rest.is_empty() {
        let count = evenly_spaced(&rows, rest);
        let count = solution_with_gaps(text, &rows, rest, count).unwrap_or(count);
        RowGroup::of(text, &rows, &rest[..count]).propose(proposal);
        rest = &rest[count..];
    }
}

/// Returns the size of a solution that starts with the first `few` rows and continues after a stray
/// blank line.
fn solution_with_gaps(text: &Text, all: &Rows, rows: &[Row], few: usize) -> Option<usize> {
    let n = rows[0].cells.len();
    let board = rows.get(..n).filter(|_| few < n && n <= Size::MAX)?;
    let mut trial = Proposal::default();
    RowGroup::of(text, all, board).propose(&mut trial);
    matches!(&trial.candidates[..], [only] if only.confidence == Confidence::Solution).then_some(n)
}

/// Returns how many rows at the start are evenly spaced. A stray row before a board forms its own
/// group.
fn evenly_spaced(all: &Rows, rows: &[Row]) -> usize {
    let gap = |at: usize| rows[at].place.abs_diff(rows[at - 1].place);
    let look = |at: usize| (rows[at].cells.len(), rows[at].is_spaced);
    let is_rule = is_uniform(all.cells(&rows[0])) && !is_empty_row(all.cells(&rows[0]));
    if rows.len() > 1 && is_rule && look(0) != look(1) {
        return 1;
    }
    let count = (2..rows.len()).find(|&at| gap(at) != gap(1));
    match count {
        Some(2) if look(0) != look(1) && look(1) == look(2) => 1,
        Some(at) if gap(at) < gap(1) => at - 1,
        _ => count.unwrap_or(rows.len()),
    }
}

/// Reorders the rows of n×n boards that are printed side by side, so that each board's rows are
/// consecutive.
fn unstack_side_by_side(rows: &mut Rows) {
    let mut start = 0;
    while let Some(first) = rows.list.get(start) {
        let rest = &rows.list[start..];
        let on_line = |rows: &[Row]| {
            rows.iter()
                .take_while(|row| row.place == rows[0].place)
                .count()
        };
        let (across, n, place) = (on_line(rest), first.cells.len(), first.place);
        let block = rest.get(..across.saturating_mul(n)).filter(|block| {
            let fits = |(at, row): (usize, &Row)| {
                row.place as usize == place as usize + at / across
                    && row.cells.len() == n
                    && !row.is_in_list
            };
            across > 1 && n > 2 && block.iter().enumerate().all(fits)
        });
        let Some(block) = block else {
            start += across;
            continue;
        };
        let board_after_board = (0..across).flat_map(|board| block[board..].iter().step_by(across));
        let mut unstacked: Vec<Row> = board_after_board.cloned().collect();
        // With n boards side by side, each line could also be one whole board.
        if across != n
            || count_plausible_boards(rows, &unstacked, n) > count_plausible_boards(rows, block, n)
        {
            unstacked.iter_mut().for_each(|row| row.place = place);
            rows.list[start..][..unstacked.len()].clone_from_slice(&unstacked);
        }
        start += across * n;
    }
}

/// Counts the boards that have no repeated row.
fn count_plausible_boards(rows: &Rows, boards: &[Row], n: usize) -> usize {
    let is_plausible = |board: &&[Row]| {
        (1..n).all(|at| {
            board[..at]
                .iter()
                .all(|row| rows.cells(row) != rows.cells(&board[at]))
        })
    };
    boards.chunks(n).filter(is_plausible).count()
}

/// Rows that may be one board, or several without a gap.
struct RowGroup<'a> {
    text: &'a Text,
    rows: Vec<(&'a Row, &'a [Cell])>,
    has_queen: bool,
}

impl<'a> RowGroup<'a> {
    fn of(text: &'a Text, all: &'a Rows, rows: &'a [Row]) -> Self {
        Self::new(text, rows.iter().map(|row| (row, all.cells(row))).collect())
    }

    fn new(text: &'a Text, rows: Vec<(&'a Row, &'a [Cell])>) -> Self {
        let has_queen = rows.iter().any(|(_, cells)| cells.contains(&Cell::QUEEN));
        Self {
            text,
            rows,
            has_queen,
        }
    }

    /// Returns whether a row must belong to a board, and cannot be a separator line, a heading or a
    /// count.
    fn is_board_row(&self, cells: &[Cell]) -> bool {
        match self.has_queen {
            true => cells.contains(&Cell::QUEEN),
            false => cells.len() > 2 && !is_uniform(cells),
        }
    }

    fn propose(mut self, proposal: &mut Proposal) {
        while !self.rows.is_empty() {
            let rest = self.split_off_other_size();
            Self::new(self.text, self.rows).propose_alike(proposal);
            self = Self::new(self.text, rest);
        }
    }

    /// Keeps the leading complete boards if rows of another length follow them, and returns the
    /// remaining rows.
    fn split_off_other_size(&mut self) -> Vec<(&'a Row, &'a [Cell])> {
        let width = self.rows[0].1.len();
        let alike = self
            .rows
            .iter()
            .take_while(|row| row.1.len() == width)
            .count();
        let is_whole = alike.is_multiple_of(width) && self.is_board_row(self.rows[0].1);
        // Splitting again and again would take quadratic time.
        let is_short = self.rows.len() < 1000;
        self.rows.split_off(if is_whole && is_short {
            alike
        } else {
            self.rows.len()
        })
    }

    fn propose_alike(&self, proposal: &mut Proposal) {
        let mut widths: Vec<u32> = Vec::new();
        for (row, cells) in &self.rows {
            widths.extend(self.is_board_row(cells).then_some(row.cells.len() as u32));
        }
        let board_rows = widths.len();
        let width = most_frequent(&widths).map_or(self.rows[0].1.len(), |width| width as usize);
        if let Err((span, cause)) = self.add_boards(width, proposal) {
            let is_drawn = match self.has_queen {
                true => width > 2 || board_rows > 1,
                false => board_rows > 1,
            };
            if is_drawn {
                let span = span.to(self.rows[self.rows.len() - 1].0.span);
                let span = Span {
                    end: span.end.max(span.start),
                    ..span
                };
                proposal.add_fault(span, Confidence::Whole, cause);
            }
        }
    }

    fn add_boards(&self, width: usize, proposal: &mut Proposal) -> Result<(), (Span, Cause)> {
        let mut rows = Vec::new();
        for (at, &(row, cells)) in self.rows.iter().enumerate() {
            let is_inner = at > 0 && at + 1 < self.rows.len();
            if cells.len() == width {
                rows.push((row, cells));
            } else if self.is_board_row(cells) || is_inner && is_empty_row(cells) {
                let (found, n, of) = (cells.len(), width, Unit::Squares);
                return Err((row.span, Cause::Ragged { found, n, of }));
            }
        }
        let first = rows[0].0.span;
        let mut without_rules = rows.clone();
        without_rules.retain(|(_, cells)| self.is_board_row(cells) || is_empty_row(cells));
        // Also try without a spreadsheet's empty rows.
        let mut without_voids = rows.clone();
        without_voids.retain(|(_, cells)| cells.iter().any(|&cell| cell != Cell::Void));
        for rows in [&without_rules, &rows, &without_voids] {
            if let Some(squares) = square_columns(rows, width) {
                let board_of = |rows: &[(&Row, &[Cell])]| {
                    let cells = rows.iter().flat_map(|row| &row.1[squares.clone()]);
                    (
                        rows[0].0.span.to(rows[rows.len() - 1].0.span),
                        cells.copied().collect::<Vec<_>>(),
                    )
                };
                for board in rows.chunks(squares.len()) {
                    self.check_marks(board)?;
                    let (span, cells) = board_of(board);
                    add_board(self.text, span, &cells, proposal);
                }
                let (row, _) = rows[0];
                proposal.has_character_lists |=
                    self.has_queen && row.is_spaced && row.is_in_list && width > 1;
                return Ok(());
            }
        }
        // Each line may hold a whole flattened matrix.
        let n = width.isqrt();
        let is_flat = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|cell| !cell.is_blank())
                .count()
                .abs_diff(n)
                < 2
        };
        if n * n != width || n < MIN_SIGNIFICANT_SIZE || !rows.iter().all(|row| is_flat(row.1)) {
            return Err((
                first,
                if width > Size::MAX && rows.len() == 1 {
                    Cause::TooWide
                } else {
                    Cause::NotSquare
                },
            ));
        }
        for (row, cells) in rows {
            add_board(self.text, row.span, cells, proposal);
        }
        Ok(())
    }

    /// In a grid that uses Q, reports an unusual character as a typo.
    fn check_marks(&self, board: &[(&Row, &[Cell])]) -> Result<(), (Span, Cause)> {
        let is_strange = |cell: &Cell| matches!(*cell, Cell::Mark(mark) if !is_mark(mark));
        let is_marked = |row: &&(&Row, &[Cell])| self.has_queen && row.1.iter().any(is_strange);
        match board.iter().filter(is_marked).collect::<Vec<_>>()[..] {
            [first, ref others @ ..] if others.len() + 1 < board.len() => {
                Err((first.0.span, Cause::StrangeMark))
            }
            _ => Ok(()),
        }
    }
}

/// Returns whether a row has only plainly empty squares. Other uniform rows could be separator
/// lines.
fn is_empty_row(cells: &[Cell]) -> bool {
    let squares = &cells[usize::from(matches!(cells[0], Cell::Number(1..)))..];
    squares.iter().all(|cell| cell.is_plainly_empty())
}

/// Returns the most frequent value. Ties go to the value that reaches that count first.
pub fn most_frequent(values: &[u32]) -> Option<u32> {
    let mut votes: Vec<(u32, usize)> = Vec::new();
    let mut best = (values.first().copied()?, 0);
    for run in values.chunk_by(|one, next| one == next) {
        let known = votes.iter().take(64).position(|vote| vote.0 == run[0]);
        let at = known.unwrap_or_else(|| {
            votes.push((run[0], 0));
            votes.len() - 1
        });
        votes[at].1 += run.len();
        best = if votes[at].1 > best.1 {
            votes[at]
        } else {
            best
        };
    }
    Some(best.0)
}

/// Returns the range of columns that forms square boards once the row labels are removed.
fn square_columns(rows: &[(&Row, &[Cell])], width: usize) -> Option<Range<usize>> {
    [(1, 1), (1, 0), (0, 1), (0, 0)]
        .into_iter()
        .find_map(|(before, after)| {
            let n = width
                .checked_sub(before + after)
                .filter(|&n| n > 2 || n == width)?;
            let counts = |column: usize| {
                rows.chunks(n).all(|board| {
                    let label = |at: usize| match board[at].1[column] {
                        Cell::Number(number) => i32::from(number),
                        Cell::Mark(letter @ b'A'..=b'Z') => i32::from(letter),
                        _ => -9,
                    };
                    let step = label(1) - label(0);
                    step.abs() == 1 && (1..n).all(|at| label(at) - label(at - 1) == step)
                })
            };
            let fits = !rows.is_empty() && rows.len().is_multiple_of(n);
            (fits && (before == 0 || counts(0)) && (after == 0 || counts(width - 1)))
                .then(|| before..before + n)
        })
}
