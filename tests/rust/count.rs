use crate::oracle::{Case, cases, seeded};
use nqueens_core::count::{self, Counter, GroupBy, Kernel, Span};
use proptest::collection::vec;
use proptest::prelude::*;

const KERNELS: [Kernel; 3] = [Kernel::Backtracking, Kernel::Join, Kernel::JoinAroundMiddle];

fn tally(counter: &mut Counter) -> Vec<u64> {
    (counter.count(GroupBy::Prefix, counter.whole(), &mut || true)).tally
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_kernel_counts_and_tallies_like_the_oracle(case in cases(1..=10)) {
        let solutions = case.naive_solutions();
        prop_assert_eq!(count::total(&case.open()), solutions.len() as u64);
        for kernel in KERNELS {
            let mut counter = Counter::with_kernel(&case.open(), kernel);
            let mut expected = vec![0; counter.prefixes().count()];
            for solution in &solutions {
                expected[counter.prefixes().key_of(solution)] += 1;
            }
            let report = counter.count(GroupBy::Nothing, counter.whole(), &mut || true);
            prop_assert_eq!(report.found, solutions.len() as u64, "{:?}", kernel);
            prop_assert!(tally(&mut counter) == expected, "{:?}", kernel);
        }
    }

    #[test]
    fn keys_follow_the_order_of_solutions_and_narrow_to_their_own(case in cases(1..=9)) {
        let counter = Counter::new(&case.open());
        let prefixes = counter.prefixes();
        let solutions = case.naive_solutions();
        prop_assert!(solutions.is_sorted_by_key(|solution| prefixes.key_of(solution)));
        for group in solutions.chunk_by(|a, b| prefixes.key_of(a) == prefixes.key_of(b)) {
            let narrowed = prefixes.narrowed(prefixes.key_of(&group[0])).unwrap();
            prop_assert_eq!(count::total(&narrowed), group.len() as u64);
            prop_assert!(group.iter().all(|solution| narrowed.is_solved_by(solution)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    /// At these sizes a list of halves fills several SIMD blocks.
    #[test]
    fn spans_cut_anywhere_and_always_out_of_time_sum_to_the_whole(
        case in cases(11..=13),
        cuts in vec(0.0..1.0, 0..5),
    ) {
        let expected = tally(&mut Counter::with_kernel(&case.open(), Kernel::Backtracking));
        for kernel in KERNELS {
            let mut workers = [(); 2].map(|()| Counter::with_kernel(&case.open(), kernel));
            let parts = workers[0].whole().to;
            let mut edges: Vec<u32> = cuts.iter().map(|cut| (cut * f64::from(parts)) as u32).collect();
            edges.extend([0, parts]);
            edges.sort();
            let (mut sum, mut found) = (vec![0; expected.len()], 0);
            for edge in edges.windows(2) {
                let mut span = Span { from: edge[0], to: edge[1], path: vec![] };
                while span.from < span.to {
                    workers.reverse();
                    let report = workers[0].count(GroupBy::Prefix, span, &mut || false);
                    sum.iter_mut().zip(report.tally).for_each(|(sum, more)| *sum += more);
                    found += report.found;
                    span = report.rest;
                }
            }
            prop_assert_eq!(found, expected.iter().sum::<u64>(), "{:?}", kernel);
            prop_assert!(sum == expected, "{:?}", kernel);
        }
    }
}

#[test]
fn joins_open_boards_and_searches_small_or_sparse_ones() {
    let joins = |case: Case| Counter::new(&case.open()).joins();
    let pinned = |n, pinned: &[(u8, u8)]| Case {
        pinned: pinned.to_vec(),
        ..Case::empty(n)
    };
    assert!(joins(Case::empty(12)) && joins(Case::empty(19)) && joins(Case::empty(20)));
    assert!(joins(pinned(16, &[(0, 0)])));
    assert!(!joins(Case::empty(8)));

    let squares = (0..18).flat_map(|row| (0..18).map(move |col| (row, col)));
    let blocked = squares
        .filter(|(row, col)| (row * 3 + col) % 4 != 0)
        .collect();
    assert!(!joins(Case {
        blocked,
        ..Case::empty(18)
    }));
}

/// A few free rows among many pins spread over the most diagonals, and take the widest codes.
#[test]
fn joins_the_free_rows_of_a_large_board() {
    for (n, free) in [(20, 13), (24, 14), (26, 15)] {
        let solution = nqueens_core::solve::next_batch(&Case::empty(n).open(), &[], 1);
        for first_free in [0, 3, n - free] {
            let is_pinned = |&(row, _): &(u8, u8)| !(first_free..first_free + free).contains(&row);
            let pinned = (0..).zip(solution.clone()).filter(is_pinned).collect();
            let open = Case {
                pinned,
                ..Case::empty(n)
            }
            .open();
            let expected = tally(&mut Counter::with_kernel(&open, Kernel::Backtracking));
            let mut counter = Counter::with_kernel(&open, Kernel::Join);
            assert!(counter.joins() && expected.iter().any(|&found| found > 0));
            assert!(
                tally(&mut counter) == expected,
                "n = {n}, from row {first_free}"
            );
        }
    }
}
