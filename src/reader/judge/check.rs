//! Sorts the boards of a reading into right, wrong and repeated.

use super::bugs::Evidence;
use super::submission::Context;
use crate::Reading;
use crate::task::{Task, Want};
use nqueens_core::board::{Place, count_attacks, first_attacks, sort_places};
use serde::Serialize;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use tsify::Tsify;

/// The maximum number of empty rows that a fault lists.
const MAX_EMPTY_ROWS: usize = 100;

/// The result of checking a reading. `right`, `wrong` and `repeated` hold indices into its boards.
pub struct Check {
    pub reading: Reading,
    /// The task, including the text's own blocked squares. Pins and blocks for a different board
    /// size are dropped.
    pub task: Task,
    pub context: Context,
    /// The first occurrence of each solution.
    pub right: Vec<u32>,
    pub wrong: Vec<u32>,
    /// Later occurrences of a solution.
    pub repeated: Vec<u32>,
    /// The index of each right board, by its columns.
    indices: HashMap<Vec<u32>, u32>,
    pub(crate) evidence: Evidence,
}

/// What is wrong with one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub line: u32,
    /// The first few attacking pairs.
    pub attacks: Vec<[Place; 2]>,
    pub attack_count: u64,
    pub empty_rows: Vec<u32>,
    pub empty_row_count: usize,
    pub on_blocked: Option<Place>,
    pub missed_pin: Option<Place>,
}

impl Check {
    pub fn new(reading: Reading, mut task: Task, context: Context) -> Self {
        if task.n.is_some_and(|n| n != reading.size) {
            (task.pinned, task.blocked) = Default::default();
        }
        task.blocked.extend(&reading.blocked);
        sort_places(&mut task.blocked);
        sort_places(&mut task.pinned);
        Self {
            reading,
            task,
            context,
            right: Vec::new(),
            wrong: Vec::new(),
            repeated: Vec::new(),
            indices: HashMap::new(),
            evidence: Evidence::default(),
        }
    }

    /// Returns what the task asks for, or what the text seems to provide if the task does not say.
    pub fn want(&self) -> Want {
        let is_single = self.reading.len() == 1 && self.reading.size > 1;
        let shown = if is_single { Want::One } else { Want::All };
        self.task.want.unwrap_or(shown)
    }

    /// Judges the next boards, up to about `queens` queens in total. Returns whether any boards are
    /// left.
    pub fn judge(&mut self, queens: usize) -> bool {
        let n = self.reading.size;
        let done = self.right.len() + self.wrong.len() + self.repeated.len();
        let end = done
            .saturating_add(queens.div_ceil(n as usize))
            .min(self.reading.len());
        for index in done..end {
            let board = self.reading.board(index);
            let keeps_to_task = self.on_blocked(board).or(self.missed_pin(board)).is_none();
            let is_right =
                board.len() == n as usize && keeps_to_task && count_attacks(n, board) == 0;
            let columns = || board.iter().map(|queen| queen[1]).collect();
            let group = match is_right.then(|| self.indices.entry(columns())) {
                None => {
                    self.evidence.add(n, board, keeps_to_task);
                    &mut self.wrong
                }
                Some(Entry::Occupied(_)) => &mut self.repeated,
                Some(Entry::Vacant(entry)) => {
                    entry.insert(index as u32);
                    &mut self.right
                }
            };
            group.push(index as u32);
        }
        end < self.reading.len()
    }

    /// Returns the index of the first board with this solution.
    pub fn find(&self, solution: &[u8]) -> Option<usize> {
        let columns: Vec<u32> = solution.iter().map(|&col| col.into()).collect();
        self.indices.get(&columns).map(|&index| index as usize)
    }

    /// Counts the right boards that are lexicographically less than or equal to this solution.
    pub fn right_up_to(&self, solution: &[u8]) -> usize {
        let queens: Vec<Place> = (0..)
            .zip(solution)
            .map(|(row, &col)| [row, col.into()])
            .collect();
        let is_up_to = |&&index: &&u32| self.reading.board(index as usize) <= &queens[..];
        self.right.iter().filter(is_up_to).count()
    }

    /// Describes what is wrong with a board, listing at most `max_attacks` attacks.
    pub fn fault(&self, index: usize, max_attacks: usize) -> Fault {
        let (n, board) = (self.reading.size, self.reading.board(index));
        let mut is_empty = vec![true; n as usize];
        board
            .iter()
            .for_each(|queen| is_empty[queen[0] as usize] = false);
        let empty_rows = (0..n).filter(|&row| is_empty[row as usize]);
        Fault {
            line: self.reading.passage(index).line,
            attacks: first_attacks(n, board, max_attacks),
            attack_count: count_attacks(n, board),
            empty_row_count: empty_rows.clone().count(),
            empty_rows: empty_rows.take(MAX_EMPTY_ROWS).collect(),
            on_blocked: self.on_blocked(board),
            missed_pin: self.missed_pin(board),
        }
    }

    fn on_blocked(&self, board: &[Place]) -> Option<Place> {
        let is_blocked = |queen: &Place| self.task.blocked.binary_search(queen).is_ok();
        board.iter().copied().find(is_blocked)
    }

    fn missed_pin(&self, board: &[Place]) -> Option<Place> {
        let is_missed = |pin: &Place| board.binary_search(pin).is_err();
        self.task.pinned.iter().copied().find(is_missed)
    }
}
