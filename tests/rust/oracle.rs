//! An answer that shares no code with the engine, and random puzzles to put to both.

use nqueens_core::board::{Place, Puzzle, Size, Square, SquareSet};
use nqueens_reader::{Choice, Options, ReadError, Reading};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Case {
    pub n: u8,
    pub pinned: Vec<(u8, u8)>,
    pub blocked: Vec<(u8, u8)>,
}

impl Case {
    pub fn empty(n: u8) -> Self {
        Self {
            n,
            pinned: vec![],
            blocked: vec![],
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let squares = |pairs: &[(u8, u8)]| -> Vec<Square> {
            pairs
                .iter()
                .map(|&(row, col)| Square::new(row, col))
                .collect()
        };
        Puzzle::new(
            size(self.n),
            &squares(&self.pinned),
            &squares(&self.blocked),
        )
    }

    pub fn open(&self) -> SquareSet {
        self.puzzle().open_squares()
    }

    /// Every solution in order, by comparing each new queen with every earlier one.
    pub fn naive_solutions(&self) -> Vec<Vec<u8>> {
        let mut boards = vec![vec![]];
        for row in 0..self.n {
            let fits = |board: &[u8], col: u8| {
                !self.blocked.contains(&(row, col))
                    && self.pinned.iter().all(|&pin| pin.0 != row || pin.1 == col)
                    && (0..)
                        .zip(board)
                        .all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
            };
            boards = boards
                .iter()
                .flat_map(|board| {
                    let cols = (0..self.n).filter(|&col| fits(board, col));
                    cols.map(|col| [&board[..], &[col]].concat())
                })
                .collect();
        }
        boards
    }
}

pub fn size(n: u8) -> Size {
    Size::new(n.into()).unwrap()
}

/// Puzzles from empty to crowded. Some are made symmetric, which the engine takes advantage of.
pub fn cases(sizes: RangeInclusive<u8>) -> impl Strategy<Value = Case> {
    let squares = |n: u8, most: usize| vec((0..n, 0..n), 0..=most);
    sizes
        .prop_flat_map(move |n| {
            let pinned = prop_oneof![Just(vec![]), squares(n, 2)];
            (
                Just(n),
                pinned,
                squares(n, 2 * usize::from(n)),
                any::<[bool; 2]>(),
            )
        })
        .prop_map(|(n, pinned, mut blocked, [mirror, flip])| {
            if mirror {
                blocked.extend(blocked.clone().iter().map(|&(row, col)| (row, n - 1 - col)));
            }
            if flip {
                blocked.extend(blocked.clone().iter().map(|&(row, col)| (n - 1 - row, col)));
            }
            Case { n, pinned, blocked }
        })
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    }
}

/// The boards of a text that has only one size.
pub fn read(text: &str, choices: &[Choice]) -> Result<Reading, ReadError> {
    let options = Options {
        choices: choices.to_vec(),
        ..Options::default()
    };
    let mut readings = nqueens_reader::read(text, &options)?;
    assert_eq!(readings.len(), 1, "several sizes in:\n{text}");
    Ok(readings.remove(0))
}

pub fn places(columns: &[u8]) -> Vec<Place> {
    (0..)
        .zip(columns)
        .map(|(row, &col)| [row, col.into()])
        .collect()
}
