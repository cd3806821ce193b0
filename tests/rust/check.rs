//! Verdicts on the answers of solvers with the usual bugs.

use crate::oracle::{Case, read, seeded};
use nqueens_core::board::{Place, count_attacks, first_attacks, is_fundamental, sort_places};
use nqueens_reader::{Bug, Check, Task};
use proptest::prelude::*;

type Boards = Vec<Vec<u8>>;

/// A solver that refuses a square where `refuses(rows apart, columns apart)` holds for a queen.
fn solve(n: u8, refuses: fn(i8, i8) -> bool) -> Boards {
    (0..n as i8).fold(vec![vec![]], |boards: Boards, row| {
        let longer = boards
            .iter()
            .flat_map(|board| (0..n).map(|col| [&board[..], &[col]].concat()));
        let is_safe = |board: &Vec<u8>| {
            (0..row).all(|above| {
                !refuses(
                    row - above,
                    board[row as usize] as i8 - board[above as usize] as i8,
                )
            })
        };
        longer.filter(is_safe).collect()
    })
}

fn judged(boards: &[Vec<u8>]) -> Check {
    let mut check = Check::new(
        read(&format!("{boards:?}"), &[]).unwrap(),
        Task::default(),
        Default::default(),
    );
    while check.judge(7) {}
    check
}

fn bug(boards: &[Vec<u8>]) -> Option<Bug> {
    let check = judged(boards);
    let total = Case::empty(boards[0].len() as u8).naive_solutions().len();
    check.bug(Some((total - check.right.len()) as u64))
}

#[test]
fn sorts_boards_into_right_wrong_and_repeated() {
    let all = Case::empty(6).naive_solutions();
    let check = judged(&[&all[2][..], &[0, 1, 2, 3, 4, 5], &all[0], &all[2]].map(<[u8]>::to_vec));
    assert_eq!(
        (&check.right[..], &check.wrong[..], &check.repeated[..]),
        (&[0, 2][..], &[1][..], &[3][..])
    );
    let found: Vec<_> = all
        .iter()
        .map(|board| (check.find(board), check.right_up_to(board)))
        .collect();
    assert_eq!(found, [(Some(2), 1), (None, 1), (Some(0), 2), (None, 2)]);
}

#[test]
fn agrees_with_the_oracle_on_every_board_of_five() {
    let boards = solve(5, |_, _| false);
    let right: Boards = judged(&boards)
        .right
        .iter()
        .map(|&at| boards[at as usize].clone())
        .collect();
    assert_eq!(right, Case::empty(5).naive_solutions());
}

#[test]
fn a_queen_on_a_blocked_square_is_wrong() {
    let mut check = Check::new(
        read("n = 4 (0,1) (1,3) (2,0) (3,2) blocked (0,1)", &[]).unwrap(),
        Task::default(),
        Default::default(),
    );
    check.judge(1);
    assert_eq!(check.wrong, [0]);
}

#[test]
fn names_the_usual_bugs() {
    for n in [5, 7, 8] {
        let all = Case::empty(n).naive_solutions();
        let kept = |holds: &dyn Fn(&Vec<u8>) -> bool| {
            all.iter()
                .filter(|board| holds(board))
                .cloned()
                .collect::<Boards>()
        };
        for (boards, expected) in [
            (
                solve(n, |down, across| across == 0 || across == down),
                Bug::RisingUnchecked,
            ),
            (
                solve(n, |down, across| across == 0 || across == -down),
                Bug::FallingUnchecked,
            ),
            (solve(n, |_, across| across == 0), Bug::DiagonalsUnchecked),
            (
                solve(n, |down, across| across.abs() == down),
                Bug::ColumnsUnchecked,
            ),
            (
                solve(n.min(7), |down, across| {
                    down > 1 && (across == 0 || across.abs() == down)
                }),
                Bug::PreviousRowUnchecked,
            ),
            (
                solve(n, |down, across| {
                    across == 0 || down == 1 && across.abs() == 1
                }),
                Bug::OnlyPreviousRowChecked,
            ),
            (vec![all[3].clone(); all.len()], Bug::AllTheSame),
            (vec![vec![n - 1; n.into()]; all.len()], Bug::AllTheSame),
            (all[..1].to_vec(), Bug::StoppedAtFirst),
            (kept(&|board| board[0] < n.div_ceil(2)), Bug::MirrorsMissing),
            (kept(&|board| is_fundamental(board)), Bug::OnlyFundamental),
        ] {
            assert_eq!(bug(&boards), Some(expected), "n = {n}");
        }
    }
}

#[test]
fn names_no_bug_without_evidence() {
    let all = Case::empty(8).naive_solutions();
    let slip = [&all[..], &[vec![0, 1, 2, 3, 4, 5, 6, 7]]].concat();
    for boards in [
        &all[..],
        &all[2..],
        &all[..20],
        &all[..50],
        &all[5..6],
        &slip,
    ] {
        assert_eq!(bug(boards), None);
    }
}

#[test]
fn names_no_bug_on_a_doubtful_reading() {
    let with_slot_zero = |board: &Vec<u8>| {
        [0].into_iter()
            .chain(board.iter().map(|col| col + 1))
            .collect()
    };
    let padded: Boards = Case::empty(8)
        .naive_solutions()
        .iter()
        .map(with_slot_zero)
        .collect();
    assert_eq!(judged(&padded).bug(Some(1)), None);
}

#[test]
fn names_a_last_row_that_is_always_empty() {
    let text = "(0,1) (1,3) (2,0)\n\n(0,2) (1,0) (2,3)";
    let mut check = Check::new(
        read(text, &[]).unwrap(),
        Task::default(),
        Default::default(),
    );
    check.judge(usize::MAX);
    assert_eq!(check.bug(Some(2)), Some(Bug::LastRowEmpty));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn attacks_on_a_wide_board_agree_with_trying_every_pair(
        n in 1..60u32,
        picks in prop::collection::vec(any::<[u32; 2]>(), 0..70),
    ) {
        let mut queens: Vec<Place> = picks.iter().map(|pick| pick.map(|line| line % n)).collect();
        sort_places(&mut queens);
        let mut pairs = Vec::new();
        for (index, &one) in queens.iter().enumerate() {
            for &other in &queens[index + 1..] {
                let [down, across] = [0, 1].map(|axis| one[axis].abs_diff(other[axis]));
                if down == 0 || across == 0 || down == across {
                    pairs.push([one, other]);
                }
            }
        }
        prop_assert_eq!(count_attacks(n, &queens), pairs.len() as u64);
        pairs.truncate(40);
        prop_assert_eq!(first_attacks(n, &queens, 40), pairs);
    }
}
