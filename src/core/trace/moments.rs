//! Splits a step into moments: the statements that run from the step's own statement up to the next
//! step's, each with its call stack. Every listing has the same outline, so this module is
//! independent of the algorithm.

use super::{Event, Striker, Walker};
use crate::board::Square;
use serde::Serialize;
use tsify::Tsify;

/// A statement in the outline. A listing may omit those marked "optional".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Statement {
    /// The first call is about to be made.
    Start,
    Enter,
    /// Optional: skips the rows of pinned queens.
    Skip,
    /// The base case's test.
    Base,
    Solution,
    /// The base case's return.
    Leave,
    /// Optional: finds the row, or its columns.
    Choose,
    /// The loop takes its next column.
    Loop,
    /// Optional: computes the values needed to test the column or place its queen.
    Prepare,
    /// Optional, together with `Reject`: tests whether the square is safe.
    Test,
    Reject,
    /// Optional: records the column, separately from the data that the tests read.
    Note,
    Place,
    /// Optional, with `Guard`: forward checking.
    Narrow,
    /// Optional: one row loses squares because of another.
    Revise,
    /// Checks for a row with no squares left.
    Guard,
    Call,
    /// The recursive call has returned.
    Resume,
    /// Passes a solution up to the caller.
    Found,
    Remove,
    /// The loop has no column left.
    LoopEnd,
    Return,
    /// The first call has returned.
    End,
}

impl Statement {
    /// Returns whether the statement performs a step's event or continues work on that step's
    /// queen.
    pub(super) fn is_part_of_event(self) -> bool {
        use Statement::{Found, Guard, Narrow, Place, Reject, Remove, Revise, Solution, Start};
        matches!(
            self,
            Start | Solution | Reject | Place | Narrow | Revise | Guard | Found | Remove
        )
    }
}

/// One frame of the call stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    /// `None` if the board is full.
    pub row: Option<u8>,
    /// The columns that the call's loop visits, as a mask.
    pub columns: u32,
    /// The loop's current column: `None` before the loop, and n after it.
    pub col: Option<u8>,
    /// Whether the call has a queen on `col`.
    pub has_queen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub statement: Statement,
    /// The number of callers waiting for the running call. Each has a queen on the board.
    pub waiting: usize,
    /// `None` outside the first call.
    pub running: Option<Call>,
    /// How many of the step's strikes have been made.
    pub strikes: usize,
}

impl Moment {
    /// Returns the square that the running loop is trying, if no queen has been placed on it yet.
    pub fn tried(&self) -> Option<Square> {
        use Statement::{Loop, Note, Prepare, Test};
        let call = self.running?;
        let square = Square::new(call.row?, call.col?);
        matches!(self.statement, Loop | Prepare | Test | Note).then_some(square)
    }
}

impl Walker {
    /// Returns the step's moments. The first is the statement of the step itself.
    pub fn moments(&self) -> Vec<Moment> {
        let mut script = Script {
            walker: self,
            moments: Vec::new(),
            strikes: 0,
        };
        script.step();
        script.moments
    }

    /// Returns the call stack at a moment, outermost call first.
    pub fn calls(&self, moment: &Moment) -> Vec<Call> {
        let waiting = (0..moment.waiting).map(|depth| self.call(depth, None));
        waiting.chain(moment.running).collect()
    }

    /// Returns the call at `depth`. If it has a queen on the board, that queen's column replaces
    /// `col`.
    fn call(&self, depth: usize, col: Option<u8>) -> Call {
        let queen = self.queens().get(depth);
        let next = self.row_at(depth);
        Call {
            row: (queen.is_some() || self.row().is_some()).then_some(next.row),
            columns: next.columns,
            col: queen.map(|queen| queen.col).or(col),
            has_queen: queen.is_some(),
        }
    }
}

struct Script<'a> {
    walker: &'a Walker,
    moments: Vec<Moment>,
    strikes: usize,
}

impl Script<'_> {
    fn step(&mut self) {
        let depth = self.walker.queens().len();
        match self.walker.event() {
            Event::Start => {
                let strategy = self.walker.strategy();
                self.strikes = strategy.opening_strikes().len();
                self.outside(Statement::Start);
                if self.walker.search().can_start() && !strategy.fails_before_first_call() {
                    self.enter(depth);
                }
            }
            Event::Place(_) => {
                self.inside(depth - 1, None, &[Statement::Place]);
                if self.look_ahead(depth - 1) {
                    self.inside(depth - 1, None, &[Statement::Call]);
                    self.enter(depth);
                }
            }
            Event::Reject(square) => {
                self.inside(depth, Some(square.col), &[Statement::Reject]);
                self.next_iteration(depth);
            }
            Event::Remove(square) => {
                self.inside(depth, Some(square.col), &[Statement::Remove]);
                self.next_iteration(depth);
            }
            Event::Solution => {
                self.inside(depth, None, &[Statement::Solution, Statement::Leave]);
                self.come_back_from(depth);
            }
            Event::Return(queen) => {
                let depth = self.walker.depth_of(queen);
                self.inside(depth, None, &[Statement::Found]);
                self.come_back_from(depth);
            }
        }
    }

    /// Adds the look-ahead moments and returns whether the search continues below the new queen.
    fn look_ahead(&mut self, depth: usize) -> bool {
        let Some(narrowing) = self.walker.narrowing(None) else {
            return true;
        };
        for strike in &narrowing.strikes {
            self.strikes += 1;
            let statement = match strike.by {
                Striker::Queen(_) => Statement::Narrow,
                Striker::Row(_) => Statement::Revise,
            };
            self.inside(depth, None, &[statement]);
        }
        self.inside(depth, None, &[Statement::Guard]);
        narrowing.empty_row().is_none()
    }

    fn enter(&mut self, depth: usize) {
        use Statement::{Base, Choose, Enter, Skip};
        self.inside(depth, None, &[Enter, Skip, Base]);
        if self.walker.row().is_some() {
            self.inside(depth, None, &[Choose]);
            self.next_iteration(depth);
        }
    }

    /// Adds the moments of the next loop iteration, starting at the loop's header.
    fn next_iteration(&mut self, depth: usize) {
        use Statement::{Loop, LoopEnd, Note, Prepare, Return, Test};
        match self.walker.untried() {
            0 => {
                let n = self.walker.size().get() as u8;
                self.inside(depth, Some(n), &[LoopEnd, Return]);
                self.come_back_from(depth);
            }
            untried => {
                let col = untried.trailing_zeros() as u8;
                self.inside(depth, Some(col), &[Loop, Prepare, Test]);
                if self.walker.is_safe(col) {
                    self.inside(depth, Some(col), &[Note]);
                }
            }
        }
    }

    fn come_back_from(&mut self, depth: usize) {
        match depth {
            0 => self.outside(Statement::End),
            _ => self.inside(depth - 1, None, &[Statement::Resume]),
        }
    }

    fn inside(&mut self, depth: usize, col: Option<u8>, statements: &[Statement]) {
        for &statement in statements {
            self.push(statement, depth, Some(self.walker.call(depth, col)));
        }
    }

    fn outside(&mut self, statement: Statement) {
        self.push(statement, 0, None);
    }

    fn push(&mut self, statement: Statement, waiting: usize, running: Option<Call>) {
        self.moments.push(Moment {
            statement,
            waiting,
            running,
            strikes: self.strikes,
        });
    }
}
