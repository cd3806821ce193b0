//! An algorithm's variables, laid out as a debugger's watch window shows them.

use super::{Event, Narrowing};
use crate::board::{Line, Size, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What the latest step was about.
pub struct StepContext {
    /// `None` if the event does not involve the algorithm's own data.
    pub event: Option<Event>,
    /// The line on which a rejected square is attacked.
    pub clash: Option<Line>,
    /// The row to fill next, unless the board is full.
    pub row: Option<u8>,
    /// The columns of that row that are still to be visited.
    pub untried: u32,
    /// A square that the user points at, or that the loop is about to try.
    pub pointed: Option<Square>,
    pub narrowing: Option<Narrowing>,
    /// The first index: 1 beside the pseudocode, and 0 otherwise.
    pub base: u8,
}

/// What the user points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Pointer {
    Square(Square),
    Cell {
        array: usize,
        index: usize,
    },
    /// A frame of the call stack, by its depth.
    Call(usize),
}

#[derive(Serialize, Tsify)]
pub struct Watch {
    pub arrays: Vec<ArrayView>,
    pub expressions: Vec<Expression>,
}

/// An array, a part of one, a mask or a set.
#[derive(Serialize, Tsify)]
pub struct ArrayView {
    pub name: ArrayName,
    pub mark: Mark,
    pub cells: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ArrayName {
    /// A variable name from the code listings.
    Code(String),
    /// The array belongs to this row of the board.
    Row(u8),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// An index or a value, or `None` for an empty slot.
    pub number: Option<u8>,
    pub is_set: bool,
    /// Whether the user points at this cell, or at a square that it represents.
    pub is_lit: bool,
    pub mark: Mark,
    /// The line that the cell represents, or two lines for the square where they meet.
    #[serde(skip)]
    pub lines: Vec<Line>,
}

/// A line of arithmetic that uses the variable names of the code listings.
#[derive(Serialize, Tsify)]
pub struct Expression {
    pub text: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Plain,
    /// Read or written in this step.
    Used,
    /// The reason why a square or a row is rejected.
    Failed,
    /// Removed from a row's choices in this step.
    Struck,
}

impl Watch {
    pub fn lit_cells(&self) -> impl Iterator<Item = &Cell> {
        let cells = self.arrays.iter().flat_map(|array| &array.cells);
        cells.filter(|cell| cell.is_lit)
    }

    pub(super) fn light(&mut self, size: Size, pointer: Pointer) {
        for (array, view) in self.arrays.iter_mut().enumerate() {
            for (index, cell) in view.cells.iter_mut().enumerate() {
                cell.is_lit = match pointer {
                    Pointer::Square(square) => cell.covers(size, square),
                    _ => pointer == Pointer::Cell { array, index },
                };
            }
        }
    }
}

impl Cell {
    pub fn new(number: Option<u8>, is_set: bool, mark: Mark, lines: Vec<Line>) -> Self {
        Self {
            number,
            is_set,
            is_lit: false,
            mark,
            lines,
        }
    }

    pub fn covers(&self, size: Size, square: Square) -> bool {
        !self.lines.is_empty() && self.lines.iter().all(|line| line.contains(size, square))
    }
}

impl ArrayView {
    pub fn new(name: &str, length: usize, cell_at: &dyn Fn(u8) -> Option<Cell>) -> Self {
        Self {
            name: ArrayName::Code(name.into()),
            mark: Mark::Plain,
            cells: (0..length as u8).filter_map(cell_at).collect(),
        }
    }
}

impl Expression {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            mark: Mark::Plain,
        }
    }
}

impl StepContext {
    /// Builds the view of an array of flags for one kind of line. The cells show their indices,
    /// starting at `first`.
    pub fn flags(
        &self,
        size: Size,
        name: &str,
        flags: &[bool],
        first: u8,
        line: fn(u8) -> Line,
    ) -> ArrayView {
        ArrayView::new(name, flags.len(), &|index| {
            let mark = self.mark_of_flag(size, line(index));
            Some(Cell::new(
                Some(first + index),
                flags[usize::from(index)],
                mark,
                vec![line(index)],
            ))
        })
    }

    /// Returns the index arithmetic for the three flags of the square in question.
    pub fn indices(&self, size: Size, texts: &dyn Fn(Square) -> [String; 3]) -> Vec<Expression> {
        let Some(square) = self.pointed.or(self.square()) else {
            return Vec::new();
        };
        let expression = |(text, line)| match self.pointed.is_none() && self.clash == Some(line) {
            true => Expression {
                text,
                mark: Mark::Failed,
            },
            false => Expression::plain(text),
        };
        texts(square)
            .into_iter()
            .zip(Line::crossing(size, square))
            .map(expression)
            .collect()
    }

    /// Returns the square whose flags the step has read or written.
    fn square(&self) -> Option<Square> {
        match self.event? {
            Event::Return(_) => None,
            event => event.square(),
        }
    }

    fn mark_of_flag(&self, size: Size, flag: Line) -> Mark {
        let Some(square) = self.square() else {
            return Mark::Plain;
        };
        let mut passed = Line::crossing(size, square)
            .into_iter()
            .take_while(|&line| Some(line) != self.clash);
        if self.clash == Some(flag) {
            Mark::Failed
        } else if passed.any(|line| line == flag) {
            Mark::Used
        } else {
            Mark::Plain
        }
    }
}
