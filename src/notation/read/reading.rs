//! The boards of a text, and how they were read.

use super::description::{Choice, Description};
use super::error::{Cause, MAX_BOARDS, ReadError};
use super::run::{Run, Runs, ZERO};
use crate::board::{Size, Square, SquareSet};

#[derive(Clone, Debug)]
pub struct Reading {
    pub size: Size,
    pub blocked: SquareSet,
    pub description: Description,
    /// The choices that would read this text another way.
    pub offers: Vec<Choice>,
    /// Lines that look like boards and were left out.
    pub left_out: Vec<u32>,
    /// Whether a line was left out, or the lists may be one slot too long.
    pub is_doubtful: bool,
    /// All the boards' queens, end to end.
    pub(super) queens: Vec<Square>,
    /// For each board, its line and where its queens end.
    boards: Vec<[u32; 2]>,
}

impl Reading {
    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// A board's queens, in reading order.
    #[inline(never)]
    pub fn board(&self, index: usize) -> &[Square] {
        &self.queens[self.start_of(index)..self.start_of(index + 1)]
    }

    /// The line on which a board starts, from 1.
    pub fn line(&self, index: usize) -> u32 {
        self.boards[index][0]
    }

    pub(super) fn has_empty_board(&self) -> bool {
        (0..self.len()).any(|index| self.board(index).is_empty())
    }

    pub(super) fn new(n: usize, first: &Run) -> Result<Self, ReadError> {
        let cause = if n == 0 {
            Cause::OffBoard { n }
        } else {
            Cause::TooWide
        };
        Ok(Self::empty(Size::new(n).ok_or(first.fault(cause))?))
    }

    pub(super) fn empty(size: Size) -> Self {
        Self {
            size,
            blocked: SquareSet::empty(size),
            description: Description::default(),
            offers: Vec::new(),
            left_out: Vec::new(),
            is_doubtful: false,
            queens: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// Notes that there is this choice, and says whether it was made.
    pub(super) fn offer(&mut self, choice: Choice, choices: &[Choice]) -> bool {
        if !self.offers.contains(&choice) {
            self.offers.push(choice);
        }
        choices.contains(&choice)
    }

    /// What stands for the first line: 0 if the runs hold 0, and 1 if they hold n.
    pub(super) fn choose_base(
        &mut self,
        runs: &Runs,
        chosen: &[usize],
        usually_one: bool,
        choices: &[Choice],
    ) -> Result<u8, ReadError> {
        let holding = |value: u8| {
            let mut chosen = chosen.iter().map(|&at| &runs.list[at]);
            chosen.find(|run| runs.values(run).contains(&value))
        };
        let is_one = match (holding(ZERO), holding(ZERO + self.size.get() as u8)) {
            (Some(_), Some(run)) => return Err(run.fault(Cause::MixedBases)),
            (None, None) => usually_one ^ self.offer(Choice::OtherBase, choices),
            (zero, _) => zero.is_none(),
        };
        self.description.base = Some(is_one.into());
        Ok(ZERO + u8::from(is_one))
    }

    pub(super) fn square(
        &self,
        run: &Run,
        [row, col]: [usize; 2],
        is_transposed: bool,
    ) -> Result<Square, ReadError> {
        let (row, col) = if is_transposed {
            (col, row)
        } else {
            (row, col)
        };
        let n = self.size.get();
        self.size
            .square(row, col)
            .ok_or(run.fault(Cause::OffBoard { n }))
    }

    /// Makes a board of the queens that were added since the last one.
    pub(super) fn end_board(&mut self, line: u32) -> Result<(), ReadError> {
        if self.len() == MAX_BOARDS {
            return Err(ReadError::TooMany);
        }
        let start = self.start_of(self.len());
        if !self.queens[start..].is_sorted_by(|one, next| one < next) {
            let mut board = self.queens.split_off(start);
            board.sort_unstable();
            board.dedup();
            self.queens.extend(board);
        }
        self.boards.push([line, self.queens.len() as u32]);
        Ok(())
    }

    pub(super) fn block_queens(&mut self) {
        self.blocked = SquareSet::of(self.size, &self.queens);
        self.boards.clear();
    }

    fn start_of(&self, index: usize) -> usize {
        index
            .checked_sub(1)
            .map_or(0, |before| self.boards[before][1] as usize)
    }
}
