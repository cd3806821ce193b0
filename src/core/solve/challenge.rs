//! Generates puzzles with exactly one solution.
//!
//! The generator picks a solution, starts with every possible clue, and removes each clue whose
//! removal does not allow a second solution.

use super::completion::Completion;
use crate::backtrack::Halt;
use crate::board::{Puzzle, Size, Square, SquareSet};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// The placement budget shared by all the searches of one stage. If a search exceeds its budget,
/// its clue is kept, so the work is bounded and the solution stays unique.
const EFFORT: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Clues {
    Pinned,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Removes half of the redundant clues.
    Easy = 2,
    /// Removes three quarters of the redundant clues.
    Medium = 3,
    Hard = 4,
}

/// Generates a puzzle deterministically from the arguments. Returns `None` if the board has no
/// solution.
pub fn challenge(size: Size, clues: Clues, level: Level, seed: u32) -> Option<Puzzle> {
    let squares = shuffled(size, seed);
    let solution = any_solution(size, &squares)?;
    let puzzle = |given: &[Square]| match clues {
        Clues::Pinned => Puzzle::new(size, given, &[]),
        Clues::Blocked => Puzzle::new(size, &[], given),
    };
    let mut all = shuffled(size, !seed);
    all.retain(|square| solution.contains(square) == (clues == Clues::Pinned));

    let (mut given, mut needless) = (all.clone(), Vec::new());
    for &clue in &all {
        given.retain(|&other| other != clue);
        // Any second solution would have to violate the clue that was just removed.
        let mut against = puzzle(&given).unattacked();
        match clues {
            Clues::Pinned => against.remove(clue),
            Clues::Blocked => against = against.with_queen(clue),
        }
        match Completion::new(&against, &[]).advance(EFFORT / all.len() as u64) {
            Halt::Exhausted => needless.push(clue),
            Halt::Found | Halt::Paused => given.push(clue),
        }
    }
    given.extend(&needless[(needless.len() * level as usize).div_ceil(4)..]);
    Some(puzzle(&given))
}

/// Returns a solution, preferring squares that come early in `squares`.
fn any_solution(size: Size, squares: &[Square]) -> Option<Vec<Square>> {
    let solve = |open: &SquareSet, budget| {
        let mut search = Completion::new(open, &[]);
        (search.advance(budget) == Halt::Found).then(|| search.queens())
    };
    let mut open = SquareSet::full(size);
    let mut solution = solve(&open, EFFORT)?;
    for &square in squares {
        let narrowed = open.with_queen(square);
        if let Some(other) = solve(&narrowed, EFFORT / squares.len() as u64) {
            (open, solution) = (narrowed, other);
        }
    }
    Some(solution)
}

fn shuffled(size: Size, seed: u32) -> Vec<Square> {
    let mut state = u64::from(seed);
    let mut squares = Vec::new();
    for square in size.squares() {
        state = (state ^ state >> 29)
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        squares.insert((state >> 33) as usize % (squares.len() + 1), square);
    }
    squares
}
