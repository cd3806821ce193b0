//! Runs an algorithm as a traversal of its search tree. Each step can be computed from either the
//! previous step or the next one, so the traversal can reverse at any point.

use super::strategy::{NextRow, SquareTest, Strategy};
use super::{Cursor, Key, SearchConfig, Stats, Target};
use crate::board::{Line, Size, Square, SquareSet, columns_in};
use serde::Serialize;
use std::cmp::Ordering;
use std::iter;
use tsify::Tsify;

/// The number of steps between clock checks. A step of arc consistency on a large board takes
/// microseconds.
const CLOCK_INTERVAL: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Reject(Square),
    Place(Square),
    Remove(Square),
    Solution,
    /// The call that placed this queen passes the first solution up.
    Return(Square),
}

impl Event {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject(square)
            | Self::Place(square)
            | Self::Remove(square)
            | Self::Return(square) => Some(square),
            Self::Start | Self::Solution => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SeekEnd {
    Target,
    /// The search ended first.
    End,
    OutOfTime,
}

pub struct Walker {
    search: SearchConfig,
    /// The squares that pins and blocks leave.
    open: SquareSet,
    /// The rows to fill, from the top.
    rows: Vec<u8>,
    strategy: Box<dyn Strategy>,
    /// The queens in the order they were placed, excluding pinned ones.
    queens: Vec<Square>,
    /// The next row at each depth so far. The entry for a full board has no columns.
    next_rows: [NextRow; Size::MAX + 1],
    event: Event,
    stats: Stats,
}

impl Walker {
    /// `cursor` must come from a walker of the same search.
    pub fn new(search: &SearchConfig, cursor: &Cursor) -> Self {
        let mut walker = Self {
            search: search.clone(),
            open: search.puzzle.unattacked(),
            rows: columns_in(search.unpinned_rows()).collect(),
            strategy: (search.algorithm.traits().start)(search),
            queens: Vec::new(),
            next_rows: [NextRow::default(); Size::MAX + 1],
            event: Event::Start,
            stats: cursor.stats,
        };
        if search.can_start() {
            walker.choose_row();
        } else {
            // Use one row with no columns to try, so that the search ends immediately.
            walker.rows = vec![0];
        }
        for &entry in &cursor.key.0 {
            walker.event = match entry {
                Key::SOLUTION => Event::Solution,
                Key::RETURN => Event::Return(walker.queens[walker.open_calls() - 1]),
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

    pub fn search(&self) -> &SearchConfig {
        &self.search
    }

    pub fn size(&self) -> Size {
        self.search.size()
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Returns the queens in the order they were placed, excluding pinned ones.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Returns the row to fill next, unless the board is full.
    pub fn row(&self) -> Option<u8> {
        (self.queens.len() < self.rows.len()).then_some(self.next_row().row)
    }

    /// Counts the squares in the next row that no queen attacks.
    pub fn safe_squares(&self) -> usize {
        columns_in(self.next_row().columns)
            .filter(|&col| self.is_safe(col))
            .count()
    }

    /// Returns the step that takes the latest queen back, if there is one.
    pub fn end_of_subtree(&self) -> Option<Key> {
        let columns = self.queens.iter().map(|queen| queen.col);
        (!self.queens.is_empty()).then(|| Key(columns.chain([Key::REMOVAL]).collect()))
    }

    pub fn is_over(&self) -> bool {
        match self.event {
            Event::Start if self.row().is_none() => false,
            _ => self.open_calls() == 0 && self.untried() == 0,
        }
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
        } else if self.row().is_none() && matches!(self.event, Event::Start | Event::Place(_)) {
            self.event = Event::Solution;
        } else if self.open_calls() == 0 {
            return false;
        } else if self.search.stops_at_first && self.row().is_none() {
            self.event = Event::Return(self.queens[self.open_calls() - 1]);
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
                self.stats.checks -= u64::from(self.test(square).checks);
                (1 << square.col) - 1
            }
            Event::Return(_) => {
                let below = self.queens.get(self.open_calls() + 1);
                self.event = below.map_or(Event::Solution, |&queen| Event::Return(queen));
                return true;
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
    pub fn seek(&mut self, target: &Target, has_time: &mut dyn FnMut() -> bool) -> SeekEnd {
        let step = match target.seen_from(&self.cursor()) {
            Ordering::Less => Self::backward,
            Ordering::Equal => return SeekEnd::Target,
            Ordering::Greater => Self::forward,
        };
        loop {
            for _ in 0..CLOCK_INTERVAL {
                if !step(self) {
                    return SeekEnd::End;
                }
                if self.is_at(target) {
                    return SeekEnd::Target;
                }
            }
            if !has_time() {
                return SeekEnd::OutOfTime;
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
            Event::Solution | Event::Return(_) => [Some(Key::SOLUTION), None],
        };
        let returns = self.queens.len() - self.open_calls();
        self.queens
            .iter()
            .map(|queen| queen.col)
            .chain(ending.into_iter().flatten())
            .chain(iter::repeat_n(Key::RETURN, returns))
    }

    /// Returns how many of the calls that hold a queen have not returned.
    fn open_calls(&self) -> usize {
        match self.event {
            Event::Return(queen) => self.depth_of(queen),
            _ => self.queens.len(),
        }
    }

    pub(super) fn depth_of(&self, queen: Square) -> usize {
        self.queens
            .iter()
            .take_while(|&&each| each != queen)
            .count()
    }

    fn counter(&mut self) -> &mut u64 {
        match self.event {
            Event::Place(_) => &mut self.stats.placed,
            Event::Reject(_) => &mut self.stats.rejected,
            Event::Remove(_) => &mut self.stats.removed,
            Event::Return(_) => &mut self.stats.returned,
            Event::Start | Event::Solution => &mut self.stats.solutions,
        }
    }

    /// Returns the columns of the next row that are still to be visited.
    pub(super) fn untried(&self) -> u32 {
        match self.event {
            Event::Reject(square) | Event::Remove(square) => {
                self.next_row().columns & !1 << square.col
            }
            _ => self.next_row().columns,
        }
    }

    pub(super) fn strategy(&self) -> &dyn Strategy {
        &*self.strategy
    }

    pub(super) fn row_at(&self, depth: usize) -> &NextRow {
        &self.next_rows[depth]
    }

    pub(super) fn next_row(&self) -> &NextRow {
        self.row_at(self.queens.len())
    }

    /// Tests a square. One that pins or blocks rule out is reported as a clash on its own row, and
    /// costs no checks.
    #[inline]
    pub(super) fn test(&self, square: Square) -> SquareTest {
        match self.open.contains(square) {
            true => self.strategy.test(square),
            false => SquareTest {
                clash: Some(Line::Row(square.row)),
                checks: 0,
            },
        }
    }

    pub(super) fn is_safe(&self, col: u8) -> bool {
        let square = Square::new(self.next_row().row, col);
        self.test(square).clash.is_none()
    }

    /// Rejects a square in the next row or places a queen on it. Returns the event and the number
    /// of checks made.
    #[inline]
    pub(super) fn visit(&mut self, col: u8) -> (Event, u32) {
        let square = Square::new(self.next_row().row, col);
        let test = self.test(square);
        if test.clash.is_some() {
            return (Event::Reject(square), test.checks);
        }
        self.push(square);
        (Event::Place(square), test.checks + self.next_row().checks)
    }

    fn push(&mut self, square: Square) {
        self.strategy.place(square);
        self.queens.push(square);
        self.choose_row();
    }

    fn choose_row(&mut self) {
        let depth = self.queens.len();
        self.next_rows[depth] = match self.rows.get(depth) {
            Some(&topmost) => self.strategy.next_row(topmost),
            None => NextRow::default(),
        };
    }

    pub(super) fn pop(&mut self) -> Square {
        let square = self.queens.pop().expect("a queen to take back");
        self.strategy.remove(square);
        square
    }
}
