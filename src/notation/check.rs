//! Judges the boards of a text as an answer to LeetCode 51.

use super::read::Reading;
use crate::board::{Line, Square, SquareSet, Symmetry, clashes, images};
use crate::solve::next_batch;
use serde::Serialize;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use strum::VariantArray;
use tsify::Tsify;

/// Finding the first solution of a larger board can take a noticeable time.
const MAX_SOLVED_AT_ONCE: usize = 20;

// What is wrong with a board, as bits. The first three are in the order of `Line::crossing`.
const COLUMN: u8 = 1;
const RISING: u8 = 2;
const FALLING: u8 = 4;
const OTHER: u8 = 8;

/// A usual mistake that would give just this answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    AllTheSame,
    RisingUnchecked,
    FallingUnchecked,
    DiagonalsUnchecked,
    ColumnsUnchecked,
    StoppedAtFirst,
    MirrorsMissing,
    OnlyFundamental,
}

/// The groups hold places in the reading's list of boards.
pub struct Check {
    pub reading: Reading,
    /// Solutions, the first time that each comes.
    pub right: Vec<u32>,
    pub wrong: Vec<u32>,
    /// Solutions that came before.
    pub repeated: Vec<u32>,
    /// The place of each right board, by its columns.
    places: HashMap<Vec<u8>, u32>,
    faults: u8,
}

/// What is wrong with one board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    line: u32,
    attacks: Vec<[Square; 2]>,
    empty_rows: Vec<u8>,
}

impl Check {
    pub fn new(reading: Reading) -> Self {
        Self {
            places: HashMap::new(),
            reading,
            right: Vec::new(),
            wrong: Vec::new(),
            repeated: Vec::new(),
            faults: 0,
        }
    }

    /// Judges up to so many more boards, and says whether any are left.
    pub fn judge(&mut self, boards: usize) -> bool {
        let done = self.right.len() + self.wrong.len() + self.repeated.len();
        let end = done.saturating_add(boards).min(self.reading.len());
        for index in done..end {
            let board = self.reading.board(index);
            let faults = faults(board, &self.reading.blocked);
            self.faults |= faults;
            let group = match (faults == 0).then(|| self.places.entry(columns_of(board))) {
                None => &mut self.wrong,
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

    /// Where in the text a solution first comes.
    pub fn find(&self, solution: &[u8]) -> Option<usize> {
        self.places.get(solution).map(|&place| place as usize)
    }

    /// How many right boards are this solution, or come before it in order.
    pub fn right_up_to(&self, solution: &[u8]) -> usize {
        let queens = Square::of_columns(solution);
        let is_up_to = |&&index: &&u32| self.reading.board(index as usize) <= &queens[..];
        self.right.iter().filter(is_up_to).count()
    }

    /// It lists no more than `max_attacks`.
    pub fn fault(&self, index: usize, max_attacks: usize) -> Fault {
        let board = self.reading.board(index);
        let rows = 0..self.reading.size.get() as u8;
        Fault {
            line: self.reading.line(index),
            attacks: clashes(board).take(max_attacks).collect(),
            empty_rows: rows
                .filter(|&row| board.iter().all(|queen| queen.row != row))
                .collect(),
        }
    }

    /// `missing` is how many solutions the answer lacks, if that is known.
    pub fn bug(&self, missing: Option<u64>) -> Option<Bug> {
        let reading = &self.reading;
        let boards = reading.len();
        if boards > 1 && (1..boards).all(|index| reading.board(index) == reading.board(0)) {
            return Some(Bug::AllTheSame);
        }
        match self.faults {
            // The evidence is only as good as the reading.
            _ if reading.is_doubtful => None,
            0 if missing != Some(0) => self.what_is_missing(missing),
            // One wrong board is a slip, not a pattern.
            _ if self.wrong.len() < 2 => None,
            COLUMN => Some(Bug::ColumnsUnchecked),
            RISING => Some(Bug::RisingUnchecked),
            FALLING => Some(Bug::FallingUnchecked),
            faults if faults == RISING | FALLING && self.wrong.len() > 2 * self.right.len() + 2 => {
                Some(Bug::DiagonalsUnchecked)
            }
            _ => None,
        }
    }

    fn what_is_missing(&self, missing: Option<u64>) -> Option<Bug> {
        let size = self.reading.size;
        if let [only] = self.right[..] {
            let first = (size.get() <= MAX_SOLVED_AT_ONCE)
                .then(|| next_batch(&SquareSet::full(size), &[], 1))?;
            // A search may fill columns instead of rows.
            let solution = columns_of(self.reading.board(only as usize));
            let is_first = first == solution || first == Symmetry::FallingFlip.image(&solution);
            return is_first.then_some(Bug::StoppedAtFirst);
        }
        let missing =
            missing.filter(|&missing| missing > 0 && missing <= 7 * self.right.len() as u64)?;
        let (mut unmirrored, mut unturned, mut is_half, mut is_fundamental) = (0, 0, true, true);
        for &index in &self.right {
            let solution = columns_of(self.reading.board(index as usize));
            let has_mirror = self.find(&Symmetry::Mirror.image(&solution)).is_some();
            unmirrored += u64::from(!has_mirror);
            // Half of an odd row includes its middle, which gives both of a pair.
            is_half &= !has_mirror || solution[0] == size.mirror(solution[0]);
            if is_fundamental {
                let others = &images(&solution)[1..];
                is_fundamental = others.iter().all(|(_, image)| self.find(image).is_none());
                unturned += others.len() as u64;
            }
        }
        if is_half && unmirrored == missing {
            return Some(Bug::MirrorsMissing);
        }
        (is_fundamental && unturned == missing).then_some(Bug::OnlyFundamental)
    }
}

fn columns_of(board: &[Square]) -> Vec<u8> {
    board.iter().map(|queen| queen.col).collect()
}

fn faults(board: &[Square], blocked: &SquareSet) -> u8 {
    let size = blocked.size();
    let mut faults = if board.len() == size.get() { 0 } else { OTHER };
    let mut taken = [0u64; 3];
    for (row, &queen) in board.iter().enumerate() {
        if usize::from(queen.row) != row || blocked.contains(queen) {
            faults |= OTHER;
        }
        for (kind, line) in Line::crossing(size, queen).into_iter().enumerate() {
            faults |= ((taken[kind] >> line.index() & 1) as u8) << kind;
            taken[kind] |= 1 << line.index();
        }
    }
    faults
}
