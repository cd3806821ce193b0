use super::{Cursor, Event, SearchConfig, Target, Walker};

/// The largest board whose search is run to the end, to find its length and allow seeking to any
/// step.
pub const MAX_CHECKPOINTED: usize = 12;
/// Steps between checkpoints.
const SPACING: u64 = 1024;

struct Found {
    step: u64,
    /// The queens' columns, in the order they were placed.
    columns: [u8; MAX_CHECKPOINTED],
}

/// Cursors at regular intervals through a whole search, and the steps at which it finds solutions.
pub struct Checkpoints {
    walker: Walker,
    checkpoints: Vec<Cursor>,
    solutions: Vec<Found>,
}

impl Checkpoints {
    pub fn new(search: &SearchConfig) -> Option<Self> {
        (search.size().get() <= MAX_CHECKPOINTED).then(|| Self {
            walker: Walker::new(search, &Cursor::default()),
            checkpoints: vec![Cursor::default()],
            solutions: Vec::new(),
        })
    }

    pub fn search(&self) -> &SearchConfig {
        self.walker.search()
    }

    /// Returns the approximate memory use, with a generous allowance for the walker's own lists.
    pub fn bytes(&self) -> usize {
        4 * size_of::<Self>()
            + self.checkpoints.capacity() * (size_of::<Cursor>() + 2 * MAX_CHECKPOINTED)
            + self.solutions.capacity() * size_of::<Found>()
    }

    /// Continues toward the end of the search, for as long as `has_time` allows.
    pub fn extend(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while self.walker.forward() {
            let step = self.walker.stats().steps();
            if self.walker.event() == Event::Solution {
                let mut columns = [0; MAX_CHECKPOINTED];
                for (col, queen) in columns.iter_mut().zip(self.walker.queens()) {
                    *col = queen.col;
                }
                self.solutions.push(Found { step, columns });
            }
            if step.is_multiple_of(SPACING) {
                self.checkpoints.push(self.walker.cursor());
                if !has_time() {
                    return;
                }
            }
        }
    }

    /// Returns the last step's number, once the checkpoints reach it.
    pub fn length(&self) -> Option<u64> {
        self.walker.is_over().then(|| self.walker.stats().steps())
    }

    /// Returns the cursor from which to seek to `target`: a checkpoint if one is nearer than
    /// `cursor`.
    pub fn nearest<'a>(&'a self, target: &Target, cursor: &'a Cursor) -> &'a Cursor {
        if matches!(target, Target::NextBacktrack | Target::NextSolution) {
            return cursor;
        }
        let passed = self
            .checkpoints
            .partition_point(|checkpoint| target.seen_from(checkpoint).is_ge());
        let checkpoint = &self.checkpoints[passed - 1];
        let ahead = cursor.stats.steps().checked_sub(checkpoint.stats.steps());
        // Beyond the last checkpoint, a cursor on the way to the target is better than any
        // checkpoint.
        let is_nearer = |steps| steps < SPACING || target.seen_from(cursor).is_ge();
        if ahead.is_some_and(is_nearer) {
            cursor
        } else {
            checkpoint
        }
    }

    /// Returns the steps that are solutions.
    pub fn solution_steps(&self) -> impl Iterator<Item = u64> {
        self.solutions.iter().map(|found| found.step)
    }

    /// Returns how many solutions lie below a node of the tree, once all of them have been found.
    pub fn solutions_under(&self, node: &[u8]) -> Option<usize> {
        let up_to = |is_included: bool| {
            let is_before = |found: &Found| {
                found.columns[..node.len()].cmp(node).is_lt()
                    || is_included && found.columns.starts_with(node)
            };
            self.solutions.partition_point(is_before)
        };
        let are_all_found = self.walker.is_over() && !self.search().stops_at_first;
        are_all_found.then(|| up_to(true) - up_to(false))
    }
}
