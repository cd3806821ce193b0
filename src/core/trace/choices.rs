//! Shared code for the look-ahead searches, which track each row's remaining columns and narrow
//! them after each queen.

use super::strategy::{NextRow, Strategy, Value};
use super::watch::{ArrayName, ArrayView, Cell, Mark, StepContext, Watch};
use super::{Exclusion, SearchConfig};
use crate::board::{Line, Size, Square, SquareSet, columns_in};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy)]
pub struct Choices {
    /// The remaining columns of each row. A filled row has only its queen's column.
    pub columns: [u32; Size::MAX],
    /// A bit for each row without a queen.
    pub unfilled: u32,
}

impl Choices {
    pub fn of(&self, row: u8) -> u32 {
        self.columns[usize::from(row)]
    }

    pub fn topmost_row(&self) -> u8 {
        self.unfilled.trailing_zeros() as u8
    }

    pub fn empty_row(&self) -> Option<u8> {
        columns_in(self.unfilled).find(|&row| self.of(row) == 0)
    }

    /// Applies forward checking for a new queen.
    fn narrowed(mut self, queen: Square) -> Self {
        let bit = 1 << queen.col;
        self.unfilled ^= 1 << queen.row;
        self.columns[usize::from(queen.row)] = bit;
        for row in columns_in(self.unfilled) {
            let apart = row.abs_diff(queen.row);
            self.columns[usize::from(row)] &= !(bit | bit << apart | bit >> apart);
        }
        self
    }
}

/// The columns removed from `row` because they conflict with every choice in row `other`.
pub struct Revision {
    pub row: u8,
    pub other: u8,
    pub columns: u32,
}

/// Rules out more squares than forward checking does. Reports each revision to the callback and
/// returns the number of checks made.
pub type Propagate = fn(&mut Choices, &mut dyn FnMut(Revision)) -> u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub enum Striker {
    Queen(Square),
    Row(u8),
}

/// A set of squares that are ruled out together, for the same reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Strike {
    pub squares: SquareSet,
    pub by: Striker,
}

impl Strike {
    pub fn exclusion(&self) -> Exclusion {
        match self.by {
            Striker::Queen(queen) => Exclusion::Queen { queen },
            Striker::Row(row) => Exclusion::Row { row },
        }
    }
}

/// The rows' choices at one moment of a step.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Narrowing {
    /// The remaining squares. A filled row has only its queen's square.
    pub left: SquareSet,
    /// The strikes made so far in this step, in order.
    pub strikes: Vec<Strike>,
}

impl Narrowing {
    pub fn empty_row(&self) -> Option<u8> {
        let row = self.left.rows().iter().position(|&columns| columns == 0)?;
        Some(row as u8)
    }

    pub fn strike_on(&self, square: Square) -> Option<&Strike> {
        (self.strikes.iter()).find(|strike| strike.squares.contains(square))
    }
}

struct Level {
    choices: Choices,
    /// The number of checks that it took to narrow the choices.
    checks: u32,
}

pub struct LookAhead {
    size: Size,
    pick_row: fn(&Choices) -> u8,
    propagate: Option<Propagate>,
    /// The choices that the pins and blocks leave, before any propagation.
    opening: Choices,
    /// One for each depth, as the call stack would hold them.
    levels: Vec<Level>,
}

impl LookAhead {
    pub fn start(
        search: &SearchConfig,
        pick_row: fn(&Choices) -> u8,
        propagate: Option<Propagate>,
    ) -> Box<dyn Strategy> {
        let mut columns = [0; Size::MAX];
        columns[..search.size().get()].copy_from_slice(search.puzzle.unattacked().rows());
        let unfilled = search.unpinned_rows();
        let mut choices = Choices { columns, unfilled };
        let mut strategy = Self {
            size: search.size(),
            pick_row,
            propagate,
            opening: choices,
            levels: Vec::new(),
        };
        let checks = match search.can_start() {
            true => strategy.propagate(&mut choices, &mut |_| ()),
            false => 0,
        };
        strategy.levels.push(Level { choices, checks });
        Box::new(strategy)
    }

    /// Returns the strikes that propagation makes on these choices.
    fn revisions(&self, mut choices: Choices) -> Vec<Strike> {
        let mut strikes = Vec::new();
        self.propagate(&mut choices, &mut |revision| {
            let mut squares = SquareSet::empty(self.size);
            columns_in(revision.columns)
                .for_each(|col| squares.insert(Square::new(revision.row, col)));
            strikes.push(Strike {
                squares,
                by: Striker::Row(revision.other),
            });
        });
        strikes
    }

    fn top(&self) -> &Level {
        &self.levels[self.levels.len() - 1]
    }

    fn propagate(&self, choices: &mut Choices, report: &mut dyn FnMut(Revision)) -> u32 {
        match self.propagate {
            Some(propagate) if choices.empty_row().is_none() => propagate(choices, report),
            _ => 0,
        }
    }
}

impl Strategy for LookAhead {
    fn next_row(&self, _: u8) -> NextRow {
        let Level { choices, checks } = self.top();
        // Forward checking looks for an empty row only after it has placed a queen.
        let has_looked = self.levels.len() > 1 || self.propagate.is_some();
        let empty_row = choices.empty_row().filter(|_| has_looked);
        let row = empty_row.unwrap_or_else(|| (self.pick_row)(choices));
        NextRow {
            row,
            columns: choices.of(row),
            checks: *checks,
        }
    }

    fn place(&mut self, queen: Square) {
        let mut choices = self.top().choices.narrowed(queen);
        let checks = choices.unfilled.count_ones() + self.propagate(&mut choices, &mut |_| ());
        self.levels.push(Level { choices, checks });
    }

    fn remove(&mut self, _: Square) {
        self.levels.pop();
    }

    fn choices(&self) -> Option<SquareSet> {
        let columns = &self.top().choices.columns;
        Some(SquareSet::from_fn(self.size, |row| columns[row]))
    }

    /// Recomputes the strikes on demand, so that a search at full speed need not record them.
    fn strikes(&self, depth: usize, queen: Square) -> Vec<Strike> {
        let before = self.levels[depth].choices;
        let choices = before.narrowed(queen);
        let lost = |row: usize| match choices.unfilled >> row & 1 {
            1 => before.columns[row] & !choices.columns[row],
            _ => 0,
        };
        let mut strikes = vec![Strike {
            squares: SquareSet::from_fn(self.size, lost),
            by: Striker::Queen(queen),
        }];
        strikes.extend(self.revisions(choices));
        strikes
    }

    fn opening_strikes(&self) -> Vec<Strike> {
        match self.levels[0].checks {
            0 => Vec::new(),
            _ => self.revisions(self.opening),
        }
    }

    fn fails_before_first_call(&self) -> bool {
        self.propagate.is_some() && self.levels[0].choices.empty_row().is_some()
    }

    fn variables(&self, _: &StepContext) -> Vec<(&'static str, Value)> {
        let rows = self.top().choices.columns[..self.size.get()].iter();
        vec![(
            "choices",
            Value::Lists(rows.map(|&row| columns_in(row).collect()).collect()),
        )]
    }

    fn watch(&self, context: &StepContext) -> Watch {
        let unfilled = self.top().choices.unfilled;
        let array = |narrowing: &Narrowing, row: u8| {
            let left = narrowing.left.rows()[usize::from(row)];
            let is_next = context.row == Some(row);
            let cell = |col: u8| {
                let square = Square::new(row, col);
                let mark = match narrowing.left.contains(square) {
                    true if is_next && context.untried >> col & 1 == 1 => Mark::Used,
                    true => Mark::Plain,
                    false => narrowing.strike_on(square).map(|_| Mark::Struck)?,
                };
                let lines = vec![Line::Row(row), Line::Column(col)];
                Some(Cell::new(Some(col), unfilled >> row & 1 == 0, mark, lines))
            };
            ArrayView {
                name: ArrayName::Row(row),
                mark: match left {
                    0 => Mark::Failed,
                    _ if is_next => Mark::Used,
                    _ => Mark::Plain,
                },
                cells: (0..self.size.get() as u8).filter_map(cell).collect(),
            }
        };
        let rows = 0..self.size.get() as u8;
        Watch {
            arrays: rows
                .filter_map(|row| Some(array(context.narrowing.as_ref()?, row)))
                .collect(),
            expressions: Vec::new(),
        }
    }
}
