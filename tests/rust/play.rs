use crate::oracle::{Case, cases, seeded, size};
use nqueens::board::{Square, SquareSet};
use nqueens::count;
use nqueens::solve::{Advice, AdviceSearch, Clues, Level, challenge};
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
