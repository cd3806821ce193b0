use crate::oracle::{Case, cases, seeded, size};
use crate::published::figure;
use nqueens_core::board::Square;
use nqueens_core::trace::{
    Algorithm, Cache, Checkpoints, Cursor, Event, Exclusion, Mark, SearchConfig, SeekEnd, Target,
    Value, Walker,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

pub fn search(n: u8, algorithm: Algorithm) -> SearchConfig {
    SearchConfig {
        puzzle: Case::empty(n).puzzle(),
        algorithm,
        stops_at_first: false,
    }
}

pub fn start(n: u8, algorithm: Algorithm) -> Walker {
    Walker::new(&search(n, algorithm), &Cursor::default())
}

/// Everything that can be seen of a step.
type Seen = (
    Cursor,
    Event,
    Vec<Square>,
    Option<Exclusion>,
    Vec<(&'static str, Value)>,
);

fn seen(walker: &Walker) -> Seen {
    (
        walker.cursor(),
        walker.event(),
        walker.queens().to_vec(),
        walker.rejection(),
        walker.variables(),
    )
}

/// What `look` sees at the start and after each step.
pub fn replay<T>(n: u8, algorithm: Algorithm, look: impl Fn(&Walker) -> T) -> Vec<T> {
    replay_from(&search(n, algorithm), look)
}

pub fn replay_from<T>(search: &SearchConfig, look: impl Fn(&Walker) -> T) -> Vec<T> {
    let mut walker = Walker::new(search, &Cursor::default());
    let mut history = vec![look(&walker)];
    while walker.forward() {
        history.push(look(&walker));
    }
    history
}

#[test]
fn eight_queens_take_the_known_numbers_of_steps() {
    for algorithm in [Algorithm::Scan, Algorithm::Flags, Algorithm::Merged] {
        let mut walker = start(8, algorithm);
        walker.seek(&Target::NextSolution, &mut || true);
        assert_eq!(walker.stats().steps(), 982);
        assert_eq!(
            walker.seek(&Target::Step(u64::MAX), &mut || true),
            SeekEnd::End
        );
        let stats = walker.stats();
        assert_eq!(
            (stats.steps(), stats.placed, stats.rejected),
            (17_868, 2056, 13_664)
        );
    }
    assert_eq!(replay(8, Algorithm::Bitmask, |_| ()).len() - 1, 4204);
}

#[test]
fn places_the_published_number_of_queens_on_each_level() {
    for algorithm in [
        Algorithm::Scan,
        Algorithm::Flags,
        Algorithm::Merged,
        Algorithm::Bitmask,
    ] {
        for n in 1..=10 {
            let mut levels = vec![0; usize::from(n) + 1];
            for (event, depth) in replay(n, algorithm, |at| (at.event(), at.queens().len())) {
                levels[depth] += u64::from(matches!(event, Event::Start | Event::Place(_)));
            }
            assert_eq!(
                figure("placements", n),
                serde_json::json!(levels),
                "{algorithm:?}"
            );
        }
    }
}

#[test]
fn all_find_the_oracles_solutions() {
    let solution = |walker: &Walker| {
        let mut queens = (walker.event() == Event::Solution).then(|| walker.queens().to_vec())?;
        queens.sort();
        Some(queens.iter().map(|queen| queen.col).collect::<Vec<_>>())
    };
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        for n in 1..=9 {
            let mut found: Vec<_> = replay(n, algorithm, solution)
                .into_iter()
                .flatten()
                .collect();
            assert!(algorithm == Algorithm::Fewest || found.is_sorted());
            found.sort();
            assert_eq!(
                found,
                Case::empty(n).naive_solutions(),
                "{algorithm:?}, n = {n}"
            );
        }
    }
}

#[test]
fn stepping_back_from_the_end_retraces_every_step() {
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        for n in 1..=7 {
            let history = replay(n, algorithm, seen);
            assert!(history.is_sorted_by(|earlier, later| earlier.0.key < later.0.key));
            let mut walker = Walker::new(&search(n, algorithm), &history.last().unwrap().0);
            assert!(walker.is_over());
            for (step, expected) in history.iter().enumerate().rev() {
                assert_eq!(&seen(&walker), expected);
                assert_eq!(walker.backward(), step > 0);
            }
        }
    }
}

#[test]
fn a_walk_beyond_the_checkpoints_keeps_its_progress() {
    let checkpoints = Checkpoints::new(&search(10, Algorithm::Flags)).unwrap();
    let (target, mut walker) = (Target::Step(u64::MAX), start(10, Algorithm::Flags));
    assert_eq!(walker.seek(&target, &mut || false), SeekEnd::OutOfTime);
    assert_eq!(
        checkpoints.nearest(&target, &walker.cursor()),
        &walker.cursor()
    );
}

#[test]
fn a_rejected_square_has_an_attacker_whom_the_watch_points_to() {
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        replay(6, algorithm, |walker| {
            let watch = walker.watch(None, None, 0);
            let cells = watch.arrays.iter().flat_map(|array| &array.cells);
            let failed: Vec<_> = cells.filter(|cell| cell.mark == Mark::Failed).collect();
            let Event::Reject(square) = walker.event() else {
                return assert!(failed.is_empty() && walker.rejection().is_none());
            };
            let attacker = walker.rejection().unwrap().attacker().unwrap();
            assert!(attacker.attacks(square) && walker.queens().contains(&attacker));
            assert!(failed.len() == 1 && failed[0].lines[0].contains(size(6), attacker));
        });
    }
}

#[test]
fn a_flag_or_a_bit_is_set_exactly_when_its_line_holds_a_queen() {
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        replay(6, algorithm, |walker| {
            for cell in walker
                .watch(None, None, 0)
                .arrays
                .iter()
                .flat_map(|array| &array.cells)
            {
                if let [line] = cell.lines[..] {
                    let is_taken = walker
                        .queens()
                        .iter()
                        .any(|&queen| line.contains(size(6), queen));
                    assert_eq!(cell.is_set, is_taken, "{algorithm:?}, {line:?}");
                }
            }
        });
    }
}

#[test]
fn the_cache_stays_within_its_capacity_and_keeps_what_is_in_use() {
    const CAPACITY: usize = 200_000;
    let mut cache = Cache::new(CAPACITY);
    let in_use = search(9, Algorithm::Flags);
    cache.get(&in_use).unwrap().extend(&mut || true);
    for square in size(8).squares() {
        let mut case = Case::empty(8);
        case.blocked.push(square.into());
        let other = SearchConfig {
            puzzle: case.puzzle(),
            ..in_use.clone()
        };
        cache.get(&other).unwrap().extend(&mut || true);
        assert!(cache.get(&in_use).unwrap().length().is_some());
        assert!(cache.bytes() <= CAPACITY);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_puzzle_gives_the_oracles_solutions_or_its_first_and_can_be_retraced(
        case in cases(1..=7),
        algorithm in select(Algorithm::VARIANTS),
        stops_at_first: bool,
    ) {
        let search = SearchConfig { puzzle: case.puzzle(), algorithm, stops_at_first };
        let columns = |walker: &Walker| walker.all_queens().iter().map(|queen| queen.col).collect();
        let found = replay_from(&search, |at| (at.event() == Event::Solution).then(|| columns(at)));
        let mut found: Vec<Vec<u8>> = found.into_iter().flatten().collect();
        found.sort();
        let all = case.naive_solutions();
        prop_assert_eq!(found.len(), if stops_at_first { all.len().min(1) } else { all.len() });
        prop_assert!(found.iter().all(|solution| all.contains(solution)));

        let history = replay_from(&search, |walker| (seen(walker), walker.is_over()));
        prop_assert!(history.is_sorted_by(|earlier, later| earlier.0.0.key < later.0.0.key));
        let mut walker = Walker::new(&search, &history.last().unwrap().0.0);
        for (step, (expected, is_over)) in history.iter().enumerate().rev() {
            prop_assert_eq!(*is_over, step + 1 == history.len());
            prop_assert_eq!(&seen(&walker), expected);
            prop_assert_eq!(&seen(&Walker::new(&search, &expected.0)), expected);
            prop_assert_eq!(walker.backward(), step > 0);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn seeking_equals_replaying(n in 4..=8u8, algorithm in select(Algorithm::VARIANTS), steps in any::<[Index; 30]>()) {
        let history = replay(n, algorithm, seen);
        let mut checkpoints = Checkpoints::new(&search(n, algorithm)).unwrap();
        let mut cursor = Cursor::default();
        for (turn, step) in steps.iter().map(|step| step.index(history.len())).enumerate() {
            // Checkpoints that do not yet reach the end must do no harm.
            checkpoints.extend(&mut || false);
            let target = [Target::Step(step as u64), Target::Key(history[step].0.key.clone())][turn % 2].clone();
            let mut walker = Walker::new(&search(n, algorithm), checkpoints.nearest(&target, &cursor));
            prop_assert_eq!(walker.seek(&target, &mut || true), SeekEnd::Target);
            prop_assert_eq!(&seen(&walker), &history[step]);
            cursor = walker.cursor();
        }
        prop_assert_eq!(checkpoints.length(), Some(history.len() as u64 - 1));
        let solutions = (0..).zip(&history).filter(|(_, seen)| seen.1 == Event::Solution);
        prop_assert!(checkpoints.solution_steps().eq(solutions.map(|(step, _)| step)));
    }

    #[test]
    fn steps_both_ways_on_the_largest_boards(
        n in 28..=32u8,
        algorithm in select(Algorithm::VARIANTS),
        [near, far] in [0..3000u64, 3000..60_000u64],
    ) {
        let mut walker = start(n, algorithm);
        walker.seek(&Target::Step(near), &mut || true);
        let expected = seen(&walker);
        for step in [far, near] {
            while walker.seek(&Target::Step(step), &mut || false) == SeekEnd::OutOfTime {
                walker = Walker::new(&search(n, algorithm), &walker.cursor());
            }
        }
        prop_assert_eq!(seen(&walker), expected);
    }

    #[test]
    fn jumps_stop_at_the_first_step_of_their_kind(algorithm in select(Algorithm::VARIANTS), from in any::<Index>()) {
        let history = replay(6, algorithm, seen);
        let from = from.index(history.len());
        let at = || Walker::new(&search(6, algorithm), &history[from].0);
        let depth = history[from].2.len();
        let lands = |target: Target, is_it: &dyn Fn(&Seen) -> bool| {
            let mut walker = at();
            walker.seek(&target, &mut || true);
            let expected = history[from + 1..].iter().find(|seen| is_it(seen)).or(history.last());
            assert_eq!(Some(&seen(&walker)), expected);
        };
        lands(Target::NextBacktrack, &|seen| matches!(seen.1, Event::Remove(_)));
        lands(Target::NextSolution, &|seen| seen.1 == Event::Solution);
        prop_assert_eq!(at().end_of_subtree().is_some(), depth > 0);
        if let Some(key) = at().end_of_subtree() {
            lands(Target::Key(key), &|seen| seen.2.len() < depth);
        }
    }
}
