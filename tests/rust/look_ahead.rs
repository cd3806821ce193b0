use crate::oracle::{Case, cases, seeded};
use crate::trace::{replay_from, search, start};
use nqueens_core::board::Square;
use nqueens_core::trace::{Algorithm, Cursor, Event, SearchConfig, Striker, Target, Walker};
use proptest::prelude::*;
use proptest::sample::select;

/// The queens that are placed, in order, by the textbook's definitions and with no queue.
fn naive_placements(rows: &[Vec<Square>], is_arc: bool, placed: &mut Vec<Square>) {
    let (mut left, mut before) = (rows.to_vec(), Vec::new());
    while is_arc && before != left {
        before = left.clone();
        let is_supported = |square: &Square| {
            let fits = |other: &Square| other == square || !other.attacks(*square);
            before.iter().all(|row| row.iter().any(fits))
        };
        left.iter_mut().for_each(|row| row.retain(is_supported));
    }
    let Some((row, later)) = left.split_first() else {
        return;
    };
    for &queen in row {
        placed.push(queen);
        let mut rest = later.to_vec();
        (rest.iter_mut()).for_each(|row| row.retain(|&square| !queen.attacks(square)));
        if rest.iter().all(|row| !row.is_empty()) {
            naive_placements(&rest, is_arc, placed);
        }
    }
}

#[test]
fn places_as_many_queens_as_the_textbook_definitions_do() {
    for (algorithm, counts) in [
        (
            Algorithm::Forward,
            [(8, 16), (27, 130), (88, 1724), (83, 27_832)],
        ),
        (Algorithm::Arc, [(5, 10), (11, 44), (20, 768), (28, 9808)]),
    ] {
        for (n, expected) in [4, 6, 8, 10].into_iter().zip(counts) {
            let mut walker = start(n, algorithm);
            let [first, end] = [Target::NextSolution, Target::End].map(|target| {
                walker.seek(&target, &mut || true);
                walker.stats().placed
            });
            assert_eq!((first, end), expected, "{algorithm:?}, n = {n}");
        }
    }
}

#[test]
fn a_strike_has_its_reason_and_the_moments_show_one_after_another() {
    for algorithm in [Algorithm::Forward, Algorithm::Fewest, Algorithm::Arc] {
        let mut walker = Walker::new(&search(7, algorithm), &Cursor::default());
        let mut before = walker.narrowing(None).unwrap().left;
        while walker.forward() {
            for moment in walker.moments() {
                let now = walker.narrowing(Some(&moment)).unwrap();
                let Event::Place(queen) = walker.event() else {
                    assert!(now.strikes.is_empty());
                    continue;
                };
                let lost = before.iter().filter(|&square| !now.left.contains(square));
                for square in lost.filter(|square| square.row != queen.row) {
                    let is_true = match now.strike_on(square).unwrap().by {
                        Striker::Queen(striker) => striker == queen && queen.attacks(square),
                        Striker::Row(row) => {
                            (now.left.iter()).all(|other| other.row != row || other.attacks(square))
                        }
                    };
                    assert!(is_true);
                }
            }
            before = walker.narrowing(None).unwrap().left;
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn places_the_queens_that_the_naive_search_does(
        case in cases(1..=8),
        algorithm in select(&[Algorithm::Forward, Algorithm::Arc][..]),
    ) {
        let search = SearchConfig { puzzle: case.puzzle(), ..search(case.n, algorithm) };
        let mut expected = Vec::new();
        if search.can_start() {
            naive_placements(&open_rows(&case), algorithm == Algorithm::Arc, &mut expected);
        }
        let placed = replay_from(&search, |walker| match walker.event() {
            Event::Place(queen) => Some(queen),
            _ => None,
        });
        prop_assert_eq!(placed.into_iter().flatten().collect::<Vec<_>>(), expected);
    }
}

/// Of each row without a pin, the squares that are neither blocked nor attacked by a pin.
fn open_rows(case: &Case) -> Vec<Vec<Square>> {
    let is_open = |square: &Square| {
        !case.blocked.contains(&(square.row, square.col))
            && (case.pinned.iter()).all(|&pin| !Square::from(pin).attacks(*square))
    };
    let squares = |row| (0..case.n).map(move |col| Square::new(row, col));
    let rows = (0..case.n).filter(|&row| case.pinned.iter().all(|pin| pin.0 != row));
    rows.map(|row| squares(row).filter(is_open).collect())
        .collect()
}
