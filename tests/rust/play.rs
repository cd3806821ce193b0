use crate::oracle::{Case, cases, seeded, size};
use nqueens_core::board::{Puzzle, Square, SquareSet};
use nqueens_core::count;
use nqueens_core::solve::{Advice, AdviceSearch, Clues, DeadEnd, Level, challenge, dead_end};
use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::sample::select;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Works in the shortest slices, so that every pause is resumed.
fn advice(open: &SquareSet, placed: &[Square]) -> Advice {
    let mut search = AdviceSearch::default();
    loop {
        if let Some(advice) = search.advise(open, placed, &mut || false) {
            return advice;
        }
    }
}

fn columns(mut queens: Vec<Square>) -> Vec<u8> {
    queens.sort();
    queens.iter().map(|queen| queen.col).collect()
}

fn positions() -> impl Strategy<Value = (Case, Vec<Square>)> {
    let case = prop_oneof![(4..=8u8).prop_map(Case::empty), cases(1..=8)];
    case.prop_flat_map(|case| {
        let square = (0..case.n, 0..case.n).prop_map(|(row, col)| Square::new(row, col));
        let placed = btree_set(square, 0..=usize::from(case.n));
        (Just(case), placed.prop_map(Vec::from_iter))
    })
}

#[test]
fn completes_every_empty_board_that_can_be() {
    for n in 1..=32 {
        let open = Case::empty(n).open();
        match advice(&open, &[]) {
            Advice::Finish { add, .. } => assert!(open.is_solved_by(&columns(add))),
            Advice::Hopeless => assert!(n == 2 || n == 3),
        }
    }
}

#[test]
fn rescues_a_full_board_of_32_on_one_diagonal() {
    let diagonal: Vec<Square> = (0..32).map(|line| Square::new(line, line)).collect();
    let Advice::Finish { lift, add } = advice(&Case::empty(32).open(), &diagonal) else {
        panic!("the empty board has solutions");
    };
    assert_eq!((lift.len(), add.len()), (31, 31));
}

/// Every position of up to three queens who do not attack each other and cannot be finished.
#[test]
fn the_reason_for_a_dead_end_is_true() {
    let mut kinds = [0; 4];
    for n in 2..=7 {
        let (case, size) = (Case::empty(n), size(n));
        let solutions = case.naive_solutions();
        let safe = |queens: &[Square]| -> Vec<Square> {
            let is_safe = |&square: &Square| {
                let apart = |queen: &Square| {
                    (
                        queen.row.abs_diff(square.row),
                        queen.col.abs_diff(square.col),
                    )
                };
                queens
                    .iter()
                    .map(apart)
                    .all(|(down, across)| down != 0 && across != 0 && down != across)
            };
            size.squares().filter(is_safe).collect()
        };
        let in_row = |queens: &[Square], row: u8| -> Vec<Square> {
            safe(queens)
                .into_iter()
                .filter(|square| square.row == row)
                .collect()
        };
        let mut positions = vec![Vec::new()];
        while let Some(mut queens) = positions.pop() {
            let later = safe(&queens)
                .into_iter()
                .filter(|next| queens.len() < 3 && queens.last() < Some(next));
            positions.extend(later.map(|next| [&queens[..], &[next]].concat()));
            let fits = |columns: &Vec<u8>| {
                queens
                    .iter()
                    .all(|queen| columns[usize::from(queen.row)] == queen.col)
            };
            if solutions.iter().any(fits) {
                continue;
            }
            let reason = dead_end(&Puzzle::new(size, &queens, &[])).unwrap();
            if let DeadEnd::Row { forced, .. } | DeadEnd::Column { forced, .. } = &reason {
                for &queen in forced {
                    assert_eq!(in_row(&queens, queen.row), [queen]);
                    queens.push(queen);
                }
                kinds[3] += forced.len();
            }
            let reachable = [safe(&queens), queens.clone()].concat();
            match reason {
                DeadEnd::Row { row, .. } => {
                    kinds[0] += 1;
                    assert!(reachable.iter().all(|square| square.row != row));
                }
                DeadEnd::Column { col, .. } => {
                    kinds[1] += 1;
                    assert!(col < n && reachable.iter().all(|square| square.col != col));
                }
                DeadEnd::Choice { row, squares } => {
                    kinds[2] += 1;
                    assert!(!squares.is_empty());
                    assert_eq!(squares, in_row(&queens, row));
                }
            }
        }
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

#[test]
fn large_challenges_have_one_solution() {
    for (n, clues) in [
        (16, Clues::Blocked),
        (20, Clues::Blocked),
        (24, Clues::Pinned),
        (32, Clues::Pinned),
    ] {
        let puzzle = challenge(size(n), clues, Level::Hard, n.into()).unwrap();
        assert_eq!(count::total(&puzzle.open_squares()), 1, "n = {n}");
    }
    assert_eq!(challenge(size(3), Clues::Pinned, Level::Easy, 1), None);
}

#[test]
fn seeds_give_different_challenges() {
    let puzzles: Vec<_> = (0..20)
        .map(|seed| challenge(size(8), Clues::Blocked, Level::Hard, seed))
        .collect();
    assert!(
        puzzles
            .iter()
            .all(|puzzle| puzzles.iter().filter(|&other| other == puzzle).count() == 1)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn advice_leads_to_a_solution_and_lifts_no_more_than_it_must((case, placed) in positions()) {
        let solutions = case.naive_solutions();
        let misfits = |solution: &Vec<u8>| -> Vec<Square> {
            placed.iter().copied().filter(|queen| solution[usize::from(queen.row)] != queen.col).collect()
        };
        let Advice::Finish { lift, mut add } = advice(&case.open(), &placed) else {
            prop_assert!(solutions.is_empty());
            return Ok(());
        };
        add.extend(placed.iter().filter(|queen| !lift.contains(queen)));
        prop_assert!(solutions.contains(&columns(add)));
        for needed in solutions.iter().map(misfits).filter(|needed| needed.len() < lift.len()) {
            prop_assert!(needed.len() > 3, "{:?} is smaller", needed);
            prop_assert!(!needed.iter().all(|queen| lift.contains(queen)), "{:?} would do", needed);
        }
    }

    #[test]
    fn a_challenge_has_one_solution_and_fewer_clues_at_a_higher_level(
        n in 4..=9u8,
        clues in select(&[Clues::Pinned, Clues::Blocked]),
        seed in any::<u32>(),
    ) {
        let pairs = |set: &SquareSet| set.iter().map(|square| (square.row, square.col)).collect::<Vec<_>>();
        let mut counts = Vec::new();
        for level in LEVELS {
            let puzzle = challenge(size(n), clues, level, seed).unwrap();
            let case = Case { n, pinned: pairs(puzzle.pinned()), blocked: pairs(puzzle.blocked()) };
            prop_assert_eq!(case.naive_solutions().len(), 1);
            prop_assert_eq!(case.blocked.is_empty(), clues == Clues::Pinned);
            counts.push(case.pinned.len() + case.blocked.len());
        }
        prop_assert!(counts[0] >= counts[1] && counts[1] >= counts[2] && counts[0] < usize::from(n).pow(2));
    }
}
