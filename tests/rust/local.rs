//! Local search against counts from scratch. The textbook's figures are in tests/api/local.test.js.

use crate::oracle::seeded;
use nqueens_core::local::{
    Detail, Event, LocalBoard, LocalSearch, Method, Random, Replay, Settings, summarise,
};
use nqueens_core::scene::{Camera, Ink, Projection, Shape, WideBoard};
use proptest::prelude::*;
use strum::VariantArray;

fn conflicts(queens: &[u32], row: usize, col: u32) -> u32 {
    let attacks = |&(other, &at): &(usize, &u32)| {
        other != row && [0, other.abs_diff(row)].contains(&(at.abs_diff(col) as usize))
    };
    queens.iter().enumerate().filter(attacks).count() as u32
}

fn attacks(queens: &[u32]) -> u64 {
    (0..queens.len())
        .map(|row| u64::from(conflicts(queens, row, queens[row])))
        .sum::<u64>()
        / 2
}

fn settings(n: usize, method: Method, seed: u32) -> Settings {
    Settings {
        n,
        method,
        seed,
        limit: 150,
        sideways: 3,
        restarts: 2,
        temperature: 2.0,
        cooling: 0.95,
        population: 12,
        mutation: 0.5,
        selection: Default::default(),
        parents: Vec::new(),
    }
}

/// The board at each step, and the replay of them.
fn stepped(settings: &Settings) -> (Vec<Vec<u32>>, Replay) {
    let mut search = LocalSearch::start(settings.clone(), None, true);
    let mut boards = vec![search.board().queens().to_vec()];
    while search.step().is_none() {
        boards.push(search.board().queens().to_vec());
    }
    let queens = search.board().queens().to_vec();
    (
        boards,
        Replay::new(settings.clone(), queens, search.log.unwrap()),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    /// With one or two columns to start in, some lines hold more queens than a byte counts.
    #[test]
    fn counts_after_random_moves_are_those_from_scratch(n in prop_oneof![1..12usize, 250..300usize], width in 1..4usize, seed: u32) {
        let mut random = Random::new(seed, 0);
        let mut board = LocalBoard::new((0..n).map(|_| random.below(width.min(n)) as u32).collect());
        for _ in 0..40 {
            let reach = [1, n][random.below(2)];
            let (row, col) = (random.below(n), random.below(reach) as u32);
            let foretold = board.attacks_after(row, col);
            prop_assert_eq!(board.conflicts(row, col), conflicts(board.queens(), row, col));
            board.move_queen(row, col);
            prop_assert_eq!([board.attacks(), foretold], [attacks(board.queens()); 2]);
        }
        let queens = board.queens();
        let attacked: Vec<usize> = (0..n).filter(|&row| conflicts(queens, row, queens[row]) > 0).collect();
        prop_assert_eq!(board.attacked_rows(), attacked);
    }

    #[test]
    fn a_seek_equals_stepping_there(method in prop::sample::select(Method::VARIANTS), n in 1..11usize, seed: u32, places: [prop::sample::Index; 12]) {
        let (boards, mut replay) = stepped(&settings(n, method, seed));
        prop_assert_eq!(replay.last() + 1, boards.len());
        for step in places.map(|place| place.index(boards.len())) {
            replay.seek(step);
            let frame = replay.frame();
            prop_assert_eq!((&frame.queens, frame.attacks), (&boards[step], attacks(&boards[step])));
        }
        let curve = replay.curve(7);
        prop_assert!(curve.is_sorted() && curve.iter().all(|&[step, h]| attacks(&boards[step as usize]) == u64::from(h)));
        prop_assert_eq!(curve.iter().map(|point| u64::from(point[1])).max(), boards.iter().map(|board| attacks(board)).max());
    }

    #[test]
    fn a_large_board_marks_the_attacked_queens_at_any_step(method in prop::sample::select(Method::VARIANTS), size in 4..300usize, seed: u32, places: [prop::sample::Index; 6]) {
        let n = if method == Method::MinConflicts { size } else { 4 + size % 29 };
        let (boards, mut replay) = stepped(&Settings { limit: 20, ..settings(n, method, seed) });
        let mut wide = WideBoard::default();
        for step in places.map(|place| place.index(boards.len())) {
            replay.seek(step);
            replay.show(&mut wide);
            let queens = &boards[step];
            let attacked = (0..).zip(queens).filter(|&(row, &col)| conflicts(queens, row as usize, col) > 0);
            prop_assert_eq!(&wide.attacked, &attacked.map(|(row, &col)| [row, col]).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_pause_at_every_step_changes_nothing(method in prop::sample::select(Method::VARIANTS), size in 2..500usize, seed: u32) {
        let n = if method == Method::MinConflicts { size } else { 2 + size % 9 };
        let settings = settings(n, method, seed);
        let mut search = LocalSearch::start(settings.clone(), None, false);
        for board in stepped(&settings).0 {
            prop_assert_eq!(search.board().queens(), &board);
            search = LocalSearch::resume(settings.clone(), board, &search.cursor(), false);
            search.step();
        }
    }

    /// The large sizes span two stretches of a scan, and end within a vector.
    #[test]
    fn min_conflicts_takes_an_attacked_queen_to_a_least_attacked_square(n in prop_oneof![9 => 4..80usize, 1 => 4097..4200usize], seed: u32) {
        let (boards, mut replay) = stepped(&Settings { limit: 4, ..settings(n, Method::MinConflicts, seed) });
        for (step, queens) in boards.iter().enumerate() {
            replay.seek(step);
            let frame = replay.frame();
            let (Some([row, col]), Detail::MinConflicts { choice: Some(choice) }) = (frame.target, frame.detail) else { continue };
            let along: Vec<u32> = (0..n as u32).map(|col| conflicts(queens, row as usize, col)).collect();
            let least = *along.iter().min().unwrap();
            prop_assert!(along[queens[row as usize] as usize] > 0);
            prop_assert_eq!([along[col as usize], choice.least.into()], [least; 2]);
        }
    }

    #[test]
    fn a_child_is_its_parents_cut_and_joined_but_for_its_mutation(n in 2..12usize, seed: u32) {
        let (boards, mut replay) = stepped(&settings(n, Method::Genetic, seed));
        for (step, queens) in boards.iter().enumerate().skip(1) {
            replay.seek(step);
            let Detail::Genetic(generation) = replay.frame().detail else { panic!("another method") };
            let breeding = generation.breeding.unwrap();
            for (row, &col) in (0..).zip(queens) {
                let parent = &breeding.parents[usize::from(row >= breeding.cut)];
                prop_assert_eq!(col != parent.queens[row as usize], breeding.mutated == Some(row));
            }
            prop_assert!(generation.fittest.is_sorted_by(|one, next| one.fitness >= next.fitness));
            prop_assert!(generation.fittest.iter().all(|each| u64::from(generation.perfect - each.fitness) == attacks(&each.queens)));
        }
    }
}

#[test]
fn annealing_takes_worse_moves_as_often_as_their_chances_say() {
    let (mut expected, mut taken) = (0.0, 0.0);
    for seed in 0..200 {
        let (boards, mut replay) = stepped(&settings(8, Method::Annealing, seed));
        for (step, queens) in boards.iter().enumerate().take(replay.last()) {
            replay.seek(step);
            let frame = replay.frame();
            let [row, col] = frame.target.unwrap();
            let mut proposed = queens.clone();
            proposed[row as usize] = col;
            let rise = attacks(&proposed) as f64 - frame.attacks as f64;
            assert!(rise > 0.0 || frame.next == Some(Event::Move));
            if rise > 0.0 {
                expected += (-rise / (2.0 * 0.95f64.powi(step as i32))).exp();
                taken += f64::from(u8::from(frame.next == Some(Event::Move)));
            }
        }
    }
    assert!(
        (taken - expected).abs() < 3.0 * expected.sqrt(),
        "{taken} for {expected}"
    );
}

#[test]
fn trials_are_summed_up_with_wilsons_interval() {
    // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
    let trials: Vec<[u32; 3]> = (0..263)
        .map(|seed| [seed, (seed < 81).into(), seed])
        .collect();
    let summary = summarise(&trials);
    assert_eq!(
        summary.interval.map(|end| (end * 1e4).round()),
        [2553.0, 3662.0]
    );
    assert_eq!(
        (summary.solved.mean_steps, summary.bar_width),
        (Some(40.0), 20)
    );
    let counts: Vec<usize> = summary
        .solved
        .bars
        .iter()
        .take(6)
        .map(|bar| bar.count)
        .collect();
    assert_eq!(counts, [20, 20, 20, 20, 1, 0]);
    assert_eq!(summary.unsolved.bars[13].seeds, [260, 261, 262]);
}

#[test]
fn a_large_board_is_drawn_where_its_queens_are() {
    let n = 1_000_000;
    let board = WideBoard {
        n,
        queens: (0..n).map(|row| [row, n - 1 - row]).collect(),
        ..WideBoard::default()
    };
    let projection = |top, left, span| Projection::new(Camera { top, left, span }, 100.0, 1.0);
    let density = board.draw(&projection(0.0, 0.0, n.into())).0.unwrap();
    let dark: Vec<usize> = (0..density.len()).filter(|&at| density[at] > 0).collect();
    assert!(
        dark.iter()
            .all(|at| (at / 100 + at % 100).abs_diff(99) <= 1)
    );
    assert!((0..100).all(|y| dark.contains(&(100 * y + 99 - y))));

    let (density, shapes) = board.draw(&projection(999_990.0, 7.0, 10.0));
    let corner = |shape: &Shape| match shape {
        Shape::Queen {
            rect,
            ink: Ink::Queen,
        } => Some((rect.centre().x.round(), rect.centre().y.round())),
        _ => None,
    };
    assert_eq!(
        shapes.iter().filter_map(corner).collect::<Vec<_>>(),
        [(25.0, 5.0), (15.0, 15.0), (5.0, 25.0)]
    );
    assert_eq!((density, shapes.len()), (None, 53));
}
