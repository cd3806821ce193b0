//! The boards of one size in a text, and how they were read.

use crate::description::{Choice, Description, Form};
use crate::options::Options;
use crate::text::plain::{Passage, Span};
use nqueens_core::board::{Place, sort_places};

#[derive(Clone, Debug)]
pub struct Reading {
    pub size: u32,
    /// The blocked squares, in reading order.
    pub blocked: Vec<Place>,
    pub description: Description,
    /// The choices that would read this text another way.
    pub offers: Vec<Choice>,
    /// Passages that look like boards but were left out, at most one per line.
    pub left_out: Vec<Passage>,
    /// The first left-out line that is not in a comment. If there is one, the answer cannot be
    /// judged correct.
    pub unexplained_line: Option<u32>,
    /// The line of an error message or a stack trace.
    pub crash_line: Option<u32>,
    /// The number of solutions that the text gives beside its boards. "No solution" is 0.
    pub stated_total: Option<u64>,
    /// Whether only its position in the text suggests that this reading is the answer.
    pub is_doubtful: bool,
    /// Whether all the boards are labeled as starting boards of a search.
    pub is_only_start: bool,
    /// Whether the text mentions exactly one size, as in "Number of queens: 8", and it differs from
    /// `size`.
    pub names_other_size: bool,
    /// The boards are the items of one list, so each of them is part of the answer.
    pub is_one_list: bool,
    /// The queens of all the boards, concatenated.
    queens: Vec<Place>,
    boards: Vec<Board>,
}

#[derive(Clone, Debug)]
struct Board {
    span: Span,
    passage: Passage,
    /// A hash of the words that introduce it.
    label: u32,
    /// The index in `Reading::queens` at which this board's queens end.
    end: u32,
}

impl Reading {
    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// Returns a board's queens, in reading order.
    pub fn board(&self, index: usize) -> &[Place] {
        let start = index.checked_sub(1).map_or(0, |at| self.boards[at].end);
        &self.queens[start as usize..self.boards[index].end as usize]
    }

    /// Returns a board's location in the text.
    pub fn passage(&self, index: usize) -> Passage {
        self.boards[index].passage
    }

    /// Returns a hash that is equal for boards that are introduced by the same words or are in one
    /// list.
    pub fn label(&self, index: usize) -> u32 {
        self.boards[index].label
    }

    /// Creates a reading from boards that are already values and need no parsing.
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

    pub(crate) fn add(&mut self, span: Span, passage: Passage, label: u32, mut queens: Vec<Place>) {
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

    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> {
        self.boards.iter().map(|board| board.span)
    }

    pub(crate) fn board_at(&self, span: Span) -> Option<&[Place]> {
        let index = self
            .boards
            .partition_point(|board| board.span.start < span.start);
        (self.boards.get(index)?.span == span).then(|| self.board(index))
    }

    /// Records that this choice is available, and returns whether the user made it.
    pub(crate) fn offer(&mut self, choice: Choice, options: &Options) -> bool {
        if !self.offers.contains(&choice) {
            self.offers.push(choice);
        }
        options.has(choice)
    }

    pub(crate) fn block_queens(&mut self) {
        self.blocked = std::mem::take(&mut self.queens);
        self.boards.clear();
    }
}
