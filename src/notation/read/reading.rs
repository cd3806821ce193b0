//! The boards of one size in a text, and how they were read.

use super::Options;
use super::description::{Choice, Description};
use super::text::{Passage, Span};
use crate::board::{Place, sort_places};

#[derive(Clone, Debug)]
pub struct Reading {
    pub size: u32,
    /// In reading order.
    pub blocked: Vec<Place>,
    pub description: Description,
    /// The choices that would read this text another way.
    pub offers: Vec<Choice>,
    /// What looks like a board and was left out, at most one to a line.
    pub left_out: Vec<Passage>,
    /// The first of those that is not in a comment. No answer is correct while there is one.
    pub unexplained_line: Option<u32>,
    /// All the boards' queens, end to end.
    queens: Vec<Place>,
    boards: Vec<Board>,
}

#[derive(Clone, Debug)]
struct Board {
    span: Span,
    passage: Passage,
    /// Where its queens end.
    end: u32,
}

impl Reading {
    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// A board's queens, in reading order.
    pub fn board(&self, index: usize) -> &[Place] {
        let start = index.checked_sub(1).map_or(0, |at| self.boards[at].end);
        &self.queens[start as usize..self.boards[index].end as usize]
    }

    /// Where a board stands in the text.
    pub fn passage(&self, index: usize) -> Passage {
        self.boards[index].passage
    }

    pub(super) fn new(size: u32) -> Self {
        Self {
            size,
            blocked: Vec::new(),
            description: Description::default(),
            offers: Vec::new(),
            left_out: Vec::new(),
            unexplained_line: None,
            queens: Vec::new(),
            boards: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, span: Span, passage: Passage, mut queens: Vec<Place>) {
        sort_places(&mut queens);
        self.queens.append(&mut queens);
        let end = self.queens.len() as u32;
        self.boards.push(Board { span, passage, end });
    }

    pub(super) fn span(&self, index: usize) -> Span {
        self.boards[index].span
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        self.boards.iter().map(|board| board.span)
    }

    pub(super) fn board_at(&self, span: Span) -> Option<&[Place]> {
        let index = self
            .boards
            .partition_point(|board| board.span.start < span.start);
        (self.boards.get(index)?.span == span).then(|| self.board(index))
    }

    /// Notes that there is this choice, and says whether it was made.
    pub(super) fn offer(&mut self, choice: Choice, options: &Options) -> bool {
        if !self.offers.contains(&choice) {
            self.offers.push(choice);
        }
        options.has(choice)
    }

    pub(super) fn block_queens(&mut self) {
        self.blocked = std::mem::take(&mut self.queens);
        self.boards.clear();
    }
}
