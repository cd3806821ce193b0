use crate::oracle::{Case, cases, seeded};
use nqueens_core::backtrack::{Direction, Halt, Search};
use nqueens_core::board::{Obstacle, Square};
use proptest::prelude::*;

fn case(n: u8, pinned: &[(u8, u8)], blocked: &[(u8, u8)]) -> Case {
    Case {
        n,
        pinned: pinned.into(),
        blocked: blocked.into(),
    }
}

#[test]
fn names_what_is_plainly_in_the_way() {
    let obstacle = |pinned, blocked| case(4, pinned, blocked).puzzle().obstacle();
    let (corner, inner) = (Square::new(0, 0), Square::new(2, 2));
    assert_eq!(
        obstacle(&[(2, 2), (0, 0)], &[]),
        Some(Obstacle::PinsAttack {
            pin: corner,
            other: inner
        })
    );
    assert_eq!(
        obstacle(&[(2, 2)], &[(2, 2)]),
        Some(Obstacle::PinIsBlocked { pin: inner })
    );
    assert_eq!(
        obstacle(&[(0, 1)], &[(1, 3)]),
        Some(Obstacle::RowIsClosed { row: 1 })
    );
    assert_eq!(
        obstacle(&[(1, 0)], &[(3, 1)]),
        Some(Obstacle::ColumnIsClosed { col: 1 })
    );
    assert_eq!(obstacle(&[(0, 1), (0, 1)], &[]), None);
}

#[test]
fn a_contradiction_in_the_last_rows_ends_a_huge_search_at_once() {
    let all_but = |row: u8, kept: &[u8]| -> Vec<(u8, u8)> {
        (0..32)
            .filter(|col| !kept.contains(col))
            .map(|col| (row, col))
            .collect()
    };
    let last_column: Vec<_> = (0..32).map(|row| (row, 31)).collect();
    for hopeless in [
        case(32, &[(30, 30), (31, 31)], &[]),
        case(32, &[(31, 0), (31, 31)], &[]),
        case(32, &[(31, 31)], &[(31, 31)]),
        case(32, &[], &all_but(31, &[])),
        case(32, &[], &last_column),
        case(
            32,
            &[],
            &[all_but(30, &[20, 21]), all_but(31, &[20, 21])].concat(),
        ),
    ] {
        let mut search = Search::new(&hopeless.open(), Direction::Forward, &[]);
        assert_eq!(search.advance(100), Halt::Exhausted, "{hopeless:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_obstacle_means_no_solution(case in cases(1..=8)) {
        prop_assert!(case.puzzle().obstacle().is_none() || case.naive_solutions().is_empty());
    }
}
