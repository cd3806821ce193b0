//! Makes square boards of rows that are evenly spaced.

use super::cells::add_board;
use super::error::{Cause, Unit};
use super::marks::{Cell, is_mark, is_uniform};
use super::proposal::{Grade, MIN_TELLING, Proposal};
use super::text::{Span, Text};
use crate::board::Size;
use std::ops::Range;

#[derive(Clone)]
pub struct Row {
    pub span: Span,
    pub cells: Range<u32>,
    /// Two rows' places differ by how far apart they stand.
    pub place: u32,
    /// Something stands between its squares.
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

    /// Whether a row at this place would be too far on to share a board with the last ones.
    pub fn ends_before(&self, place: u32) -> bool {
        matches!(&self.list[..], [.., one, last] if place - last.place > (last.place - one.place).max(1))
    }

    fn cells(&self, row: &Row) -> &[Cell] {
        &self.cells[row.cells.start as usize..row.cells.end as usize]
    }
}

pub fn recognise(text: &Text, mut rows: Rows, proposal: &mut Proposal) {
    unstack_side_by_side(&mut rows);
    let mut rest = &rows.list[..];
    while !rest.is_empty() {
        let count = evenly_spaced(&rows, rest);
        let count = solution_with_gaps(text, &rows, rest, count).unwrap_or(count);
        Stretch::of(text, &rows, &rest[..count]).propose(proposal);
        rest = &rest[count..];
    }
}

/// The size of a solution that starts with these few rows, and goes on after a stray blank line.
fn solution_with_gaps(text: &Text, all: &Rows, rows: &[Row], few: usize) -> Option<usize> {
    let n = rows[0].cells.len();
    let board = rows.get(..n).filter(|_| few < n && n <= Size::MAX)?;
    let mut trial = Proposal::default();
    Stretch::of(text, all, board).propose(&mut trial);
    matches!(&trial.finds[..], [only] if only.grade == Grade::Solution).then_some(n)
}

/// How many rows at the start stand equally far apart. A stray one before a board stands alone.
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

/// Where n lines each hold a row of several n×n boards, puts each board's rows together.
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
        // With n boards across, each line might as well be a board.
        if across != n || sound_boards(rows, &unstacked, n) > sound_boards(rows, block, n) {
            unstacked.iter_mut().for_each(|row| row.place = place);
            rows.list[start..][..unstacked.len()].clone_from_slice(&unstacked);
        }
        start += across * n;
    }
}

/// How many of these boards have no row twice.
fn sound_boards(rows: &Rows, boards: &[Row], n: usize) -> usize {
    let is_sound = |board: &&[Row]| {
        (1..n).all(|at| {
            board[..at]
                .iter()
                .all(|row| rows.cells(row) != rows.cells(&board[at]))
        })
    };
    boards.chunks(n).filter(is_sound).count()
}

/// Rows that may be one board, or several without a gap.
struct Stretch<'a> {
    text: &'a Text,
    rows: Vec<(&'a Row, &'a [Cell])>,
    has_queen: bool,
}

impl<'a> Stretch<'a> {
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

    /// Whether a row cannot be a rule, a heading or a count.
    fn is_telling(&self, cells: &[Cell]) -> bool {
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

    /// Keeps the first whole boards if rows of another length follow them, and gives the rest.
    fn split_off_other_size(&mut self) -> Vec<(&'a Row, &'a [Cell])> {
        let width = self.rows[0].1.len();
        let alike = self
            .rows
            .iter()
            .take_while(|row| row.1.len() == width)
            .count();
        let is_whole = alike.is_multiple_of(width) && self.is_telling(self.rows[0].1);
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
            widths.extend(self.is_telling(cells).then_some(row.cells.len() as u32));
        }
        let telling = widths.len();
        let width = commonest(&widths).map_or(self.rows[0].1.len(), |width| width as usize);
        if let Err((span, cause)) = self.add_boards(width, proposal) {
            let is_drawn = match self.has_queen {
                true => width > 2 || telling > 1,
                false => telling > 1,
            };
            if is_drawn {
                let span = span.to(self.rows[self.rows.len() - 1].0.span);
                let span = Span {
                    end: span.end.max(span.start),
                    ..span
                };
                proposal.add_fault(span, Grade::Whole, cause);
            }
        }
    }

    fn add_boards(&self, width: usize, proposal: &mut Proposal) -> Result<(), (Span, Cause)> {
        let mut rows = Vec::new();
        for (at, &(row, cells)) in self.rows.iter().enumerate() {
            let is_inner = at > 0 && at + 1 < self.rows.len();
            if cells.len() == width {
                rows.push((row, cells));
            } else if self.is_telling(cells) || is_inner && is_empty_row(cells) {
                let (found, n, of) = (cells.len(), width, Unit::Squares);
                return Err((row.span, Cause::Ragged { found, n, of }));
            }
        }
        let first = rows[0].0.span;
        let mut without_rules = rows.clone();
        without_rules.retain(|(_, cells)| self.is_telling(cells) || is_empty_row(cells));
        // A spreadsheet's empty rows.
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
        // A whole matrix on each line.
        let n = width.isqrt();
        let is_flat = |cells: &[Cell]| {
            cells
                .iter()
                .filter(|cell| !cell.is_blank())
                .count()
                .abs_diff(n)
                < 2
        };
        if n * n != width || n < MIN_TELLING || !rows.iter().all(|row| is_flat(row.1)) {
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

    /// Beside Q, a character that no grid is drawn with is a slip.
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

/// Other uniform rows may as well be rules.
fn is_empty_row(cells: &[Cell]) -> bool {
    let squares = &cells[usize::from(matches!(cells[0], Cell::Number(1..)))..];
    squares.iter().all(|cell| cell.is_plainly_empty())
}

/// The first that gets to be the most frequent.
pub fn commonest(values: &[u32]) -> Option<u32> {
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

/// The columns that are left of square boards once the rows' labels are taken off.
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
