//! Runs an algorithm as a walk around its search tree. Each step follows from the one before, and
//! just as well from the one after, so the walk can turn back anywhere.

use super::algorithm::{Algorithm, Method, Turn, Value};
use super::exhibit::{Exhibit, Focus, Pointer};
use super::{Cursor, Goal, Key, Tally};
use crate::backtrack::STRIDE;
use crate::board::{Size, Square, columns_in};
use std::cmp::Ordering;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Goal,
    /// The search ended first.
    End,
    OutOfTime,
}

pub struct Walker {
    size: Size,
    algorithm: Box<dyn Algorithm>,
    /// In the order of their placing.
    queens: Vec<Square>,
    /// For each depth so far. A full board's has no columns.
    turns: [Turn; Size::MAX + 1],
    event: Event,
    tally: Tally,
}

impl Walker {
    /// `cursor` must come from a walker of the same size and method.
    pub fn new(size: Size, method: Method, cursor: &Cursor) -> Self {
        let algorithm = method.start(size);
        let mut walker = Self {
            size,
            turns: [algorithm.turn(0); Size::MAX + 1],
            algorithm,
            queens: Vec::new(),
            event: Event::Start,
            tally: cursor.tally,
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
            tally: self.tally(),
        }
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// In the order of their placing.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The row to fill next, unless the board is full.
    pub fn row(&self) -> Option<u8> {
        (self.queens.len() < self.size.get()).then_some(self.turn().row)
    }

    /// How many squares of that row no queen attacks.
    pub fn safe_squares(&self) -> usize {
        columns_in(self.turn().columns)
            .filter(|&col| self.is_safe(col))
            .count()
    }

    /// The queen whom the algorithm found to attack a rejected square.
    pub fn attacker(&self) -> Option<Square> {
        let line = self.focus(None).clash?;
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
        self.algorithm.variables(&self.focus(None))
    }

    pub fn exhibit(&self, pointer: Option<Pointer>) -> Exhibit {
        let pointed = match pointer {
            Some(Pointer::Square(square)) => Some(square),
            _ => None,
        };
        self.algorithm.exhibit(&self.focus(pointed))
    }

    /// Takes the next step, if there is one.
    #[inline(never)]
    pub fn forward(&mut self) -> bool {
        let untried = self.untried();
        if untried != 0 {
            let checks;
            // The first turn's checks belong to the first step.
            let at_start = if self.event == Event::Start {
                self.turn().checks
            } else {
                0
            };
            (self.event, checks) = self.visit(untried.trailing_zeros() as u8);
            self.tally.checks += u64::from(checks + at_start);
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
                    self.tally.checks -= u64::from(self.turn().checks);
                    self.pop();
                }
                self.tally.checks -= u64::from(self.algorithm.test(square).checks);
                (1 << square.col) - 1
            }
            Event::Start | Event::Solution => 0,
        };
        let Turn { row, columns, .. } = *self.turn();
        self.event = match ((columns & visited).checked_ilog2(), self.queens.last()) {
            (Some(col), _) if self.is_safe(col as u8) => Event::Remove(Square::new(row, col as u8)),
            (Some(col), _) => Event::Reject(Square::new(row, col as u8)),
            _ if self.row().is_none() && self.event != Event::Solution => Event::Solution,
            (None, Some(&queen)) => Event::Place(queen),
            (None, None) => {
                self.tally.checks = 0;
                Event::Start
            }
        };
        true
    }

    /// Steps toward a goal, in whichever direction it lies, for as long as `has_time` allows.
    pub fn travel(&mut self, goal: &Goal, has_time: &mut dyn FnMut() -> bool) -> Arrival {
        let step = match goal.seen_from(&self.cursor()) {
            Ordering::Less => Self::backward,
            Ordering::Equal => return Arrival::Goal,
            Ordering::Greater => Self::forward,
        };
        loop {
            for _ in 0..STRIDE {
                if !step(self) {
                    return Arrival::End;
                }
                if self.is_at(goal) {
                    return Arrival::Goal;
                }
            }
            if !has_time() {
                return Arrival::OutOfTime;
            }
        }
    }

    fn is_at(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Step(step) => self.tally.steps() == *step,
            Goal::Key(key) => {
                self.queens.len() <= key.0.len() && self.key().eq(key.0.iter().copied())
            }
            Goal::NextBacktrack => matches!(self.event, Event::Remove(_)),
            Goal::NextSolution => self.event == Event::Solution,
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

    fn focus(&self, pointed: Option<Square>) -> Focus {
        let clash = match self.event {
            Event::Reject(square) => self.algorithm.test(square).clash,
            _ => None,
        };
        Focus {
            event: self.event,
            clash,
            row: self.row(),
            untried: self.untried(),
            pointed,
        }
    }

    fn counter(&mut self) -> &mut u64 {
        match self.event {
            Event::Place(_) => &mut self.tally.placed,
            Event::Reject(_) => &mut self.tally.rejected,
            Event::Remove(_) => &mut self.tally.removed,
            Event::Start | Event::Solution => &mut self.tally.solutions,
        }
    }

    fn untried(&self) -> u32 {
        match self.event {
            Event::Reject(square) | Event::Remove(square) => self.turn().columns & !1 << square.col,
            _ => self.turn().columns,
        }
    }

    pub(super) fn turn(&self) -> &Turn {
        &self.turns[self.queens.len()]
    }

    fn is_safe(&self, col: u8) -> bool {
        self.algorithm
            .test(Square::new(self.turn().row, col))
            .clash
            .is_none()
    }

    /// Rejects a square of the next row or puts a queen on it, and says how many checks that took.
    #[inline]
    pub(super) fn visit(&mut self, col: u8) -> (Event, u32) {
        let square = Square::new(self.turn().row, col);
        let verdict = self.algorithm.test(square);
        if verdict.clash.is_some() {
            return (Event::Reject(square), verdict.checks);
        }
        self.push(square);
        (Event::Place(square), verdict.checks + self.turn().checks)
    }

    fn push(&mut self, square: Square) {
        self.algorithm.place(square);
        self.queens.push(square);
        let depth = self.queens.len();
        self.turns[depth] = match depth < self.size.get() {
            true => self.algorithm.turn(depth as u8),
            false => Turn::default(),
        };
    }

    pub(super) fn pop(&mut self) -> Square {
        let square = self.queens.pop().expect("a queen to take back");
        self.algorithm.remove(square);
        square
    }
}
