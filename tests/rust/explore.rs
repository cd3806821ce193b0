use crate::oracle::{Case, cases, seeded, size};
use crate::published::{figure, total};
use nqueens_core::board::{Symmetry, images};
use nqueens_core::count::{Counter, GroupBy, Kernel, classes, unchanged};
use nqueens_core::solve::{Filter, batch};
use proptest::prelude::*;
use strum::VariantArray;

/// The least image, by turning a list of squares over and over.
fn least_image(solution: &[u8]) -> Vec<u8> {
    let last = solution.len() as u8 - 1;
    let mut squares: Vec<(u8, u8)> = (0..).zip(solution.iter().copied()).collect();
    let mut all = Vec::new();
    for turn in 0..8 {
        for (row, col) in &mut squares {
            (*row, *col) = if turn == 4 {
                (*col, *row)
            } else {
                (*col, last - *row)
            };
        }
        squares.sort();
        all.push(squares.iter().map(|square| square.1).collect());
    }
    all.into_iter().min().unwrap()
}

fn heat(case: &Case, kernel: Kernel) -> Vec<u64> {
    let mut counter = Counter::with_kernel(&case.open(), kernel);
    let (mut span, mut sum) = (counter.whole(), vec![0; usize::from(case.n).pow(2)]);
    while span.from < span.to {
        let report = counter.count(GroupBy::Square, span, &mut || false);
        sum.iter_mut()
            .zip(report.tally)
            .for_each(|(sum, more)| *sum += more);
        span = report.rest;
    }
    sum
}

#[test]
fn counts_as_many_classes_as_a002562() {
    for n in 1..=18 {
        let unchanged = (0..n).map(|first| unchanged(size(n), first)).sum();
        assert_eq!(
            classes(size(n), total(n), unchanged),
            figure("fundamental", n),
            "n = {n}"
        );
    }
}

#[test]
fn each_symmetry_moves_the_queens_as_its_name_says() {
    let expected = [
        [0, 2, 4, 1, 3],
        [4, 1, 3, 0, 2],
        [1, 3, 0, 2, 4],
        [2, 4, 1, 3, 0],
        [4, 2, 0, 3, 1],
        [3, 1, 4, 2, 0],
        [0, 3, 1, 4, 2],
        [2, 0, 3, 1, 4],
    ];
    assert_eq!(
        Vec::from_iter(
            Symmetry::VARIANTS
                .iter()
                .map(|symmetry| symmetry.image(&expected[0]))
        ),
        expected
    );
}

#[test]
fn the_images_of_the_fundamental_solutions_are_all_the_solutions() {
    for n in 1..=9 {
        let least = batch(
            &Case::empty(n).open(),
            Filter::Fundamental,
            &[],
            usize::MAX,
            &mut || true,
        );
        let classes = least.columns.chunks(n.into());
        let mut all: Vec<_> = classes.flat_map(images).map(|(_, image)| image).collect();
        all.sort();
        assert_eq!(all, Case::empty(n).naive_solutions());
    }
}

#[test]
fn the_heat_of_a_large_board_is_the_same_by_every_kernel() {
    let blocked = vec![(0, 0), (0, 12), (12, 0), (12, 12)];
    for case in [
        Case::empty(12),
        Case {
            blocked,
            ..Case::empty(13)
        },
    ] {
        let expected = heat(&case, Kernel::Backtracking);
        assert_eq!(heat(&case, Kernel::Join), expected);
        assert_eq!(heat(&case, Kernel::JoinAroundMiddle), expected);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_kernel_gives_the_oracles_heat_map(case in cases(1..=10)) {
        let (n, solutions) = (usize::from(case.n), case.naive_solutions());
        let uses = |index: usize| solutions.iter().filter(|solution| usize::from(solution[index / n]) == index % n).count() as u64;
        let expected: Vec<u64> = (0..n * n).map(uses).collect();
        for kernel in [Kernel::Backtracking, Kernel::Join, Kernel::JoinAroundMiddle] {
            let heat = heat(&case, kernel);
            prop_assert!(heat.chunks(n).all(|row| row.iter().sum::<u64>() == solutions.len() as u64));
            prop_assert_eq!(&heat, &expected, "{:?}", kernel);
        }
    }

    #[test]
    fn batches_of_any_length_list_the_oracles_solutions(case in cases(1..=9), limit in 1..20usize) {
        for filter in [Filter::Any, Filter::Fundamental] {
            let mut expected = case.naive_solutions();
            expected.retain(|solution| filter == Filter::Any || *solution == least_image(solution));
            let (mut columns, mut path) = (Vec::new(), Some(Vec::new()));
            while let Some(from) = path {
                let batch = batch(&case.open(), filter, &from, limit, &mut || false);
                prop_assert!(batch.columns.len() <= limit * usize::from(case.n));
                columns.extend(batch.columns);
                path = batch.path;
            }
            prop_assert_eq!(columns, expected.concat());
        }
    }
}
