use crate::oracle::{Case, cases, seeded, size};
use nqueens_core::backtrack::{Direction, Halt, Search};
use nqueens_core::board::SquareSet;
use nqueens_core::solve::{all_solutions, next_batch, walk};
use proptest::prelude::*;
use proptest::sample::Index;

/// Every solution, with the search rebuilt from its bare path after each `budget` placements.
fn resumed(open: &SquareSet, direction: Direction, budget: u64) -> Vec<Vec<u8>> {
    let (mut path, mut found) = (vec![], vec![]);
    loop {
        let mut search = Search::new(open, direction, &path);
        let halt = search.advance(budget);
        path = search.path();
        match halt {
            Halt::Found => found.push(path.clone()),
            Halt::Paused => {}
            Halt::Exhausted => return found,
        }
    }
}

#[test]
fn the_mirrored_list_is_the_plain_one() {
    for n in 1..=11 {
        assert_eq!(
            all_solutions(size(n)),
            Case::empty(n).naive_solutions().concat(),
            "n = {n}"
        );
    }
}

#[test]
fn a_budget_bounds_the_work() {
    let mut search = Search::new(&Case::empty(32).open(), Direction::Forward, &[]);
    assert_eq!(search.advance(1_000), Halt::Paused);
    assert!((1_000..1_100).contains(&search.placed()));
}

#[test]
fn a_walk_out_of_time_can_go_on() {
    let open = Case::empty(12).open();
    let start = walk(&open, Direction::Forward, &[], u64::MAX, || false);
    assert!(!start.exhausted && start.share_left > 0.5 && start.share_left < 1.0);
    let rest = walk(&open, Direction::Forward, &start.path, u64::MAX, || true);
    assert_eq!(start.found + rest.found, 14_200);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_budget_finds_the_oracles_solutions_both_ways(case in cases(1..=9), budget in 0..40u64) {
        let mut expected = case.naive_solutions();
        prop_assert_eq!(&resumed(&case.open(), Direction::Forward, budget), &expected);
        expected.reverse();
        prop_assert_eq!(resumed(&case.open(), Direction::Backward, budget), expected);
    }

    #[test]
    fn steps_either_way_from_any_solution(case in cases(4..=9), steps in 1..5usize) {
        let (open, expected) = (case.open(), case.naive_solutions());
        for (index, solution) in expected.iter().enumerate() {
            let reached = |direction| {
                let walk = walk(&open, direction, solution, steps as u64, || true);
                (!walk.exhausted).then_some(walk.latest)
            };
            let earlier = index.checked_sub(steps).map(|index| expected[index].clone());
            prop_assert_eq!(reached(Direction::Forward), expected.get(index + steps).cloned());
            prop_assert_eq!(reached(Direction::Backward), earlier);
        }
    }

    #[test]
    fn batches_join_up(case in cases(1..=9), limit in 1..9usize) {
        let (open, n) = (case.open(), usize::from(case.n));
        let mut all = next_batch(&open, &[], limit);
        while let Some(last) = all.rchunks(n).next() {
            let batch = next_batch(&open, last, limit);
            prop_assert!(batch.len() <= limit * n);
            if batch.is_empty() {
                break;
            }
            all.extend(batch);
        }
        prop_assert_eq!(all, case.naive_solutions().concat());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn resumes_after_a_solution_of_another_puzzle(case in cases(4..=8), pick in any::<Index>()) {
        let others = Case::empty(case.n).naive_solutions();
        let other = pick.get(&others);
        let expected = case.naive_solutions().into_iter().find(|solution| solution > other);
        let walked = walk(&case.open(), Direction::Forward, other, 1, || true);
        prop_assert_eq!(walked.latest, expected.unwrap_or_default());
    }
}
