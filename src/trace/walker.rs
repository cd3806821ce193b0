//! Runs an algorithm as a walk around its search tree. Each step follows from the one before, and
//! just as well from the one after, so the walk can turn back anywhere.

use super::strategy::{NextRow, Strategy, Value};
use super::watch::{Pointer, StepContext, Watch};
use super::{Algorithm, Cursor, Key, Stats, Target};
use crate::backtrack::CLOCK_INTERVAL;
use crate::board::{Size, Square, columns_in};
use serde::Serialize;
use std::cmp::Ordering;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Reject(Square),
    Place(Square),
    Remove(Square),
    Solution,
}

impl Event {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject(square) | Self::Place(square) | Self::Remove(square) => Some(square),
            Self::Start | Self::Solution => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Arrival {
    Target,
    /// The search ended first.
    End,
    OutOfTime,
}

pub struct Walker {
    size: Size,
    strategy: Box<dyn Strategy>,
    /// In the order of their placing.
    queens: Vec<Square>,
    /// For each depth so far. A full board's has no columns.
    next_rows: [NextRow; Size::MAX + 1],
    event: Event,
    stats: Stats,
}

impl Walker {
    /// `cursor` must come from a walker of the same size and algorithm.
    pub fn new(size: Size, algorithm: Algorithm, cursor: &Cursor) -> Self {
        let strategy = algorithm.start(size);
        let mut walker = Self {
            size,
            next_rows: [strategy.next_row(0); Size::MAX + 1],
            strategy,
            queens: Vec::new(),
            event: Event::Start,
            stats: cursor.stats,
        };
        for &entry in &cursor.key.0 {
            walker.event = match entry {
                Key::SOLUTION => Event::Solution,
                Key::REMOVAL => Event::Remove(walker.pop()),
                col => walker.visit(col).0,
            };
        }
        walker
    }

    pub fn cursor(&self) -> Cursor {
        Cursor {
            key: Key(self.key().collect()),
            stats: self.stats(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// In the order of their placing.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The row to fill next, unless the board is full.
    pub fn row(&self) -> Option<u8> {
        (self.queens.len() < self.size.get()).then_some(self.next_row().row)
    }

    /// How many squares of that row no queen attacks.
    pub fn safe_squares(&self) -> usize {
        columns_in(self.next_row().columns)
            .filter(|&col| self.is_safe(col))
            .count()
    }

    /// The queen whom the algorithm found to attack a rejected square.
    pub fn attacker(&self) -> Option<Square> {
        let line = self.context(None).clash?;
        self.queens
            .iter()
            .copied()
            .find(|&queen| line.contains(self.size, queen))
    }

    /// The step that takes the latest queen back, if there is one.
    pub fn end_of_subtree(&self) -> Option<Key> {
        let columns = self.queens.iter().map(|queen| queen.col);
        (!self.queens.is_empty()).then(|| Key(columns.chain([Key::REMOVAL]).collect()))
    }

    pub fn is_over(&self) -> bool {
        self.queens.is_empty() && self.untried() == 0
    }

    pub fn variables(&self) -> Vec<(&'static str, Value)> {
        self.strategy.variables(&self.context(None))
    }

    pub fn watch(&self, pointer: Option<Pointer>) -> Watch {
        let pointed = match pointer {
            Some(Pointer::Square(square)) => Some(square),
            _ => None,
        };
        let mut watch = self.strategy.watch(&self.context(pointed));
        if let Some(pointer) = pointer {
            watch.light(self.size, pointer);
        }
        watch
    }

    /// Takes the next step, if there is one.
    #[inline(never)]
    pub fn forward(&mut self) -> bool {
        let untried = self.untried();
        if untried != 0 {
            let checks;
            // The first row's checks belong to the first step.
            let at_start = if self.event == Event::Start {
                self.next_row().checks
            } else {
                0
            };
            (self.event, checks) = self.visit(untried.trailing_zeros() as u8);
            self.stats.checks += u64::from(checks + at_start);
        } else if self.row().is_none() && self.event != Event::Solution {
            self.event = Event::Solution;
        } else if self.queens.is_empty() {
            return false;
        } else {
            self.event = Event::Remove(self.pop());
        }
        *self.counter() += 1;
        true
    }

    /// Undoes the latest step, if there is one.
    #[inline(never)]
    pub fn backward(&mut self) -> bool {
        if self.event == Event::Start {
            return false;
        }
        *self.counter() -= 1;
        let visited = match self.event {
            Event::Remove(square) => {
                self.push(square);
                u32::MAX
            }
            Event::Place(square) | Event::Reject(square) => {
                if self.event == Event::Place(square) {
                    self.stats.checks -= u64::from(self.next_row().checks);
                    self.pop();
                }
                self.stats.checks -= u64::from(self.strategy.test(square).checks);
                (1 << square.col) - 1
            }
            Event::Start | Event::Solution => 0,
        };
        let NextRow { row, columns, .. } = *self.next_row();
        self.event = match ((columns & visited).checked_ilog2(), self.queens.last()) {
            (Some(col), _) if self.is_safe(col as u8) => Event::Remove(Square::new(row, col as u8)),
            (Some(col), _) => Event::Reject(Square::new(row, col as u8)),
            _ if self.row().is_none() && self.event != Event::Solution => Event::Solution,
            (None, Some(&queen)) => Event::Place(queen),
            (None, None) => {
                self.stats.checks = 0;
                Event::Start
            }
        };
        true
    }

    /// Steps toward a target, in whichever direction it lies, for as long as `has_time` allows.
    pub fn seek(&mut self, target: &Target, has_time: &mut dyn FnMut() -> bool) -> Arrival {
        let step = match target.seen_from(&self.cursor()) {
            Ordering::Less => Self::backward,
            Ordering::Equal => return Arrival::Target,
            Ordering::Greater => Self::forward,
        };
        loop {
            for _ in 0..CLOCK_INTERVAL {
                if !step(self) {
                    return Arrival::End;
                }
                if self.is_at(target) {
                    return Arrival::Target;
                }
            }
            if !has_time() {
                return Arrival::OutOfTime;
            }
        }
    }

    fn is_at(&self, target: &Target) -> bool {
        match target {
            Target::Step(step) => self.stats.steps() == *step,
            Target::Key(key) => {
                self.queens.len() <= key.0.len() && self.key().eq(key.0.iter().copied())
            }
            Target::NextBacktrack => matches!(self.event, Event::Remove(_)),
            Target::NextSolution => self.event == Event::Solution,
            Target::End => false,
        }
    }

    fn key(&self) -> impl Iterator<Item = u8> {
        let ending = match self.event {
            Event::Start | Event::Place(_) => [None, None],
            Event::Reject(square) => [Some(square.col), None],
            Event::Remove(square) => [Some(square.col), Some(Key::REMOVAL)],
            Event::Solution => [Some(Key::SOLUTION), None],
        };
        self.queens
            .iter()
            .map(|queen| queen.col)
            .chain(ending.into_iter().flatten())
    }

    fn context(&self, pointed: Option<Square>) -> StepContext {
        let clash = match self.event {
            Event::Reject(square) => self.strategy.test(square).clash,
            _ => None,
        };
        StepContext {
            event: self.event,
            clash,
            row: self.row(),
            untried: self.untried(),
            pointed,
        }
    }

    fn counter(&mut self) -> &mut u64 {
        match self.event {
            Event::Place(_) => &mut self.stats.placed,
            Event::Reject(_) => &mut self.stats.rejected,
            Event::Remove(_) => &mut self.stats.removed,
            Event::Start | Event::Solution => &mut self.stats.solutions,
        }
    }

    fn untried(&self) -> u32 {
        match self.event {
            Event::Reject(square) | Event::Remove(square) => {
                self.next_row().columns & !1 << square.col
            }
            _ => self.next_row().columns,
        }
    }

    pub(super) fn next_row(&self) -> &NextRow {
        &self.next_rows[self.queens.len()]
    }

    fn is_safe(&self, col: u8) -> bool {
        self.strategy
            .test(Square::new(self.next_row().row, col))
            .clash
            .is_none()
    }

    /// Rejects a square of the next row or puts a queen on it, and says how many checks that took.
    #[inline]
    pub(super) fn visit(&mut self, col: u8) -> (Event, u32) {
        let square = Square::new(self.next_row().row, col);
        let test = self.strategy.test(square);
        if test.clash.is_some() {
            return (Event::Reject(square), test.checks);
        }
        self.push(square);
        (Event::Place(square), test.checks + self.next_row().checks)
    }

    fn push(&mut self, square: Square) {
        self.strategy.place(square);
        self.queens.push(square);
        let depth = self.queens.len();
        self.next_rows[depth] = match depth < self.size.get() {
            true => self.strategy.next_row(depth as u8),
            false => NextRow::default(),
        };
    }

    pub(super) fn pop(&mut self) -> Square {
        let square = self.queens.pop().expect("a queen to take back");
        self.strategy.remove(square);
        square
    }
}
