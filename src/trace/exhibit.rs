//! An algorithm's variables, laid out to be looked at.

use super::Event;
use crate::board::{Line, Size, Square};

/// What the latest step was about.
pub struct Focus {
    pub event: Event,
    /// The line on which a rejected square is attacked.
    pub clash: Option<Line>,
    /// The row to fill next, unless the board is full.
    pub row: Option<u8>,
    /// The columns of that row that are still to be visited.
    pub untried: u32,
    /// A square that the viewer asks about.
    pub pointed: Option<Square>,
}

/// What the viewer points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Square(Square),
    Cell { strip: usize, index: usize },
}

pub struct Exhibit {
    pub strips: Vec<Strip>,
    pub workings: Vec<Working>,
}

/// An array, a part of one, a mask or a set.
pub struct Strip {
    pub name: String,
    pub mark: Mark,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    /// An index or a value; `None` for an empty place.
    pub number: Option<u8>,
    pub is_set: bool,
    pub mark: Mark,
    /// The line that it stands for; or two, for the square on which they meet.
    pub lines: Vec<Line>,
}

/// A line of arithmetic, in the words of the listings.
pub struct Working {
    pub text: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// Read or written in this step.
    Used,
    /// The reason why a square or a row is given up.
    Failed,
}

impl Exhibit {
    /// The cell that is pointed at, or those that stand for the square that is.
    pub fn lit(&self, size: Size, pointer: Pointer) -> Vec<&Cell> {
        match pointer {
            Pointer::Cell { strip, index } => {
                let cell = self
                    .strips
                    .get(strip)
                    .and_then(|strip| strip.cells.get(index));
                cell.into_iter().collect()
            }
            Pointer::Square(square) => {
                let cells = self.strips.iter().flat_map(|strip| &strip.cells);
                cells.filter(|cell| cell.covers(size, square)).collect()
            }
        }
    }
}

impl Cell {
    pub fn covers(&self, size: Size, square: Square) -> bool {
        !self.lines.is_empty() && self.lines.iter().all(|line| line.contains(size, square))
    }
}

impl Strip {
    pub fn new(name: &str, length: usize, cell_at: &dyn Fn(u8) -> Option<Cell>) -> Self {
        let mut cells = Vec::new();
        for index in 0..length as u8 {
            cells.extend(cell_at(index));
        }
        Self {
            name: name.into(),
            mark: Mark::Plain,
            cells,
        }
    }
}

impl Working {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            mark: Mark::Plain,
        }
    }
}

impl Focus {
    /// A strip of flags for one kind of line, whose cells show their indices, from `first`.
    pub fn flags(
        &self,
        size: Size,
        name: &str,
        flags: &[bool],
        first: u8,
        line: fn(u8) -> Line,
    ) -> Strip {
        Strip::new(name, flags.len(), &|index| {
            Some(Cell {
                number: Some(first + index),
                is_set: flags[usize::from(index)],
                mark: self.mark_of_flag(size, line(index)),
                lines: vec![line(index)],
            })
        })
    }

    /// The index arithmetic for the three flags of the square in question.
    pub fn indices(&self, size: Size, texts: &dyn Fn(Square) -> [String; 3]) -> Vec<Working> {
        let Some(square) = self.pointed.or(self.event.square()) else {
            return Vec::new();
        };
        let working = |(text, line)| match self.pointed.is_none() && self.clash == Some(line) {
            true => Working {
                text,
                mark: Mark::Failed,
            },
            false => Working::plain(text),
        };
        texts(square)
            .into_iter()
            .zip(Line::crossing(size, square))
            .map(working)
            .collect()
    }

    fn mark_of_flag(&self, size: Size, flag: Line) -> Mark {
        let Some(square) = self.event.square() else {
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
