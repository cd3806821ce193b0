use super::{Cursor, Event, Goal, Method, Walker};
use crate::board::Size;

/// The largest board whose search is run to its end, for its length and for free seeking.
pub const MOST_SURVEYED: usize = 12;
/// Steps between checkpoints.
const SPACING: u64 = 1024;

struct Found {
    step: u64,
    /// In the order of their placing.
    columns: [u8; MOST_SURVEYED],
}

/// Landmarks of one whole search: a checkpoint now and then, and where the solutions are.
pub struct Timeline {
    surveyor: Walker,
    checkpoints: Vec<Cursor>,
    solutions: Vec<Found>,
}

impl Timeline {
    pub fn new(size: Size, method: Method) -> Option<Self> {
        (size.get() <= MOST_SURVEYED).then(|| Self {
            surveyor: Walker::new(size, method, &Cursor::default()),
            checkpoints: vec![Cursor::default()],
            solutions: Vec::new(),
        })
    }

    /// Runs on toward the end, for as long as `has_time` allows.
    pub fn survey(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while self.surveyor.forward() {
            let step = self.surveyor.tally().steps();
            if self.surveyor.event() == Event::Solution {
                let mut columns = [0; MOST_SURVEYED];
                for (col, queen) in columns.iter_mut().zip(self.surveyor.queens()) {
                    *col = queen.col;
                }
                self.solutions.push(Found { step, columns });
            }
            if step.is_multiple_of(SPACING) {
                self.checkpoints.push(self.surveyor.cursor());
                if !has_time() {
                    return;
                }
            }
        }
    }

    /// The last step's number, once the survey has got there.
    pub fn length(&self) -> Option<u64> {
        self.surveyor
            .is_over()
            .then(|| self.surveyor.tally().steps())
    }

    /// Where to start for a goal: at a checkpoint, if that is nearer than `cursor`.
    pub fn nearest<'a>(&'a self, goal: &Goal, cursor: &'a Cursor) -> &'a Cursor {
        if matches!(goal, Goal::NextBacktrack | Goal::NextSolution) {
            return cursor;
        }
        let passed = self
            .checkpoints
            .partition_point(|checkpoint| goal.seen_from(checkpoint).is_ge());
        let checkpoint = &self.checkpoints[passed - 1];
        let ahead = cursor.tally.steps().checked_sub(checkpoint.tally.steps());
        // Beyond the surveyed part, a cursor on the way to the goal is better than any checkpoint.
        let is_nearer = |steps| steps < SPACING || goal.seen_from(cursor).is_ge();
        if ahead.is_some_and(is_nearer) {
            cursor
        } else {
            checkpoint
        }
    }

    /// The steps that are solutions.
    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.solutions.iter().map(|found| found.step)
    }

    /// How many solutions lie below a node of the tree, once the survey is over.
    pub fn solutions_under(&self, node: &[u8]) -> Option<usize> {
        let up_to = |is_included: bool| {
            let is_before = |found: &Found| {
                found.columns[..node.len()].cmp(node).is_lt()
                    || is_included && found.columns.starts_with(node)
            };
            self.solutions.partition_point(is_before)
        };
        self.length().map(|_| up_to(true) - up_to(false))
    }
}
