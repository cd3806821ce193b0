//! The boards of one size in a text, and how they were read.

use super::Options;
use super::description::{Choice, Description, Form};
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
    /// The line of an error message or a stack trace.
    pub crash_line: Option<u32>,
    /// The number of solutions that the text gives beside its boards. "No solution" is 0.
    pub stated_total: Option<u64>,
    /// Nothing but its position says that what was read is the answer.
    pub is_doubtful: bool,
    /// Its boards are labelled as the ones that a search starts from.
    pub is_only_start: bool,
    /// The text mentions just one size, as in "Number of queens: 8", and it is another.
    pub names_other_size: bool,
    /// The boards are the items of one list, so each of them is part of the answer.
    pub is_one_list: bool,
    /// All the boards' queens, end to end.
    queens: Vec<Place>,
    boards: Vec<Board>,
}

#[derive(Clone, Debug)]
struct Board {
    span: Span,
    passage: Passage,
    /// A hash of the words that introduce it.
    label: u32,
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

    /// Equal for boards that are introduced by the same words, or that are in one list.
    pub fn label(&self, index: usize) -> u32 {
        self.boards[index].label
    }

    /// For boards that come as values, and need no reading.
    pub fn of_boards(size: u32, boards: impl Iterator<Item = Vec<Place>>) -> Self {
        let mut reading = Self::new(size);
        reading.is_one_list = true;
        for queens in boards {
            reading.add(Span::default(), Passage::default(), 0, queens);
        }
        if reading.is_empty() {
            reading.description.form = Form::EmptyList;
        }
        reading
    }

    pub fn of_count(size: u32, count: f64) -> Self {
        let mut reading = Self::new(size);
        reading.description.form = Form::Count;
        reading.description.count = Some(count);
        reading
    }

    pub fn new(size: u32) -> Self {
        Self {
            size,
            blocked: Vec::new(),
            description: Description::default(),
            offers: Vec::new(),
            left_out: Vec::new(),
            unexplained_line: None,
            crash_line: None,
            stated_total: None,
            is_doubtful: false,
            is_only_start: false,
            names_other_size: false,
            is_one_list: false,
            queens: Vec::new(),
            boards: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, span: Span, passage: Passage, label: u32, mut queens: Vec<Place>) {
        sort_places(&mut queens);
        self.queens.append(&mut queens);
        let end = self.queens.len() as u32;
        self.boards.push(Board {
            span,
            passage,
            label,
            end,
        });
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
