//! A step, line by line: the statements that run from its own up to the next step's, and the calls
//! that are open at each. Every listing has the same outline, so this knows no algorithm.

use super::{Event, Striker, Walker};
use crate::board::Square;
use serde::Serialize;
use tsify::Tsify;

/// A part of the outline. A listing may lack those that are marked "optional".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Statement {
    /// The first call is about to be made.
    Start,
    Enter,
    /// Optional: passes over the rows of pinned queens.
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
    /// Optional: works out what the column's test or queen needs.
    Prepare,
    /// Optional, with `Reject`.
    Test,
    Reject,
    /// Optional: writes the column down, apart from the data that tests read.
    Note,
    Place,
    /// Optional, with `Guard`: forward checking.
    Narrow,
    /// Optional: one row loses squares because of another.
    Revise,
    /// Looks for a row that has run empty.
    Guard,
    Call,
    /// The call has come back.
    Resume,
    /// Passes a solution up to the caller.
    Found,
    Remove,
    /// The loop has no column left.
    LoopEnd,
    Return,
    /// The first call has come back.
    End,
}

impl Statement {
    /// Whether it is a step's own, or still works on that step's queen.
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
    /// Those that its loop visits, as a mask.
    pub columns: u32,
    /// Where its loop stands: `None` before the loop, and n after it.
    pub col: Option<u8>,
    /// Its queen is on that column.
    pub has_queen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub statement: Statement,
    /// How many calls wait for the running one. Each has its queen on the board.
    pub waiting: usize,
    /// `None` outside the first call.
    pub running: Option<Call>,
    /// How many of the step's strikes have been made.
    pub strikes: usize,
}

impl Moment {
    /// The square on which the running loop stands, if it has no queen.
    pub fn tried(&self) -> Option<Square> {
        use Statement::{Loop, Note, Prepare, Test};
        let call = self.running?;
        let square = Square::new(call.row?, call.col?);
        matches!(self.statement, Loop | Prepare | Test | Note).then_some(square)
    }
}

impl Walker {
    /// The first is the statement of the step itself.
    pub fn moments(&self) -> Vec<Moment> {
        let mut script = Script {
            walker: self,
            moments: Vec::new(),
            strikes: 0,
        };
        script.step();
        script.moments
    }

    /// The outermost first.
    pub fn calls(&self, moment: &Moment) -> Vec<Call> {
        let waiting = (0..moment.waiting).map(|depth| self.call(depth, None));
        waiting.chain(moment.running).collect()
    }

    /// A call with a queen on the board stands on her column.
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
                if self.walker.search().can_start() && !strategy.fails_at_once() {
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
                self.go_round(depth);
            }
            Event::Remove(square) => {
                self.inside(depth, Some(square.col), &[Statement::Remove]);
                self.go_round(depth);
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

    /// Says whether the search goes on below the new queen.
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
            self.go_round(depth);
        }
    }

    /// From the head of the loop.
    fn go_round(&mut self, depth: usize) {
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
