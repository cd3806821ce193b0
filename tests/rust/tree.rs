use crate::oracle::seeded;
use crate::trace::{replay, search, start};
use nqueens_core::trace::{
    Algorithm, Checkpoints, Cursor, Event, Node, NodeOutcome, Phase, Target, Viewport, Walker,
    window,
};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

fn room(leaves: usize, levels: usize) -> Viewport {
    Viewport {
        leaves,
        levels,
        ..Viewport::default()
    }
}

fn flatten(node: &Node) -> Vec<&Node> {
    [node]
        .into_iter()
        .chain(node.children.iter().flat_map(flatten))
        .collect()
}

fn with_outcome(root: &Node, outcome: NodeOutcome) -> usize {
    flatten(root)
        .iter()
        .filter(|node| node.outcome == outcome)
        .count()
}

#[test]
fn four_queens_fit_whole_with_their_rejections_if_there_is_room() {
    for (leaves, rejected) in [(16, 44), (15, 0), (6, 0)] {
        let root = window(
            &search(4, Algorithm::Flags),
            &Cursor::default(),
            room(leaves, 4),
        );
        assert_eq!(flatten(&root).len(), 17 + rejected);
        let outcomes = [
            NodeOutcome::Solution,
            NodeOutcome::DeadEnd,
            NodeOutcome::Rejected,
            NodeOutcome::Folded,
        ];
        assert_eq!(
            outcomes.map(|outcome| with_outcome(&root, outcome)),
            [2, 4, rejected, 0]
        );
    }
}

#[test]
fn the_whole_tree_has_a_node_for_each_square_that_is_tried() {
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        let visits = replay(6, algorithm, |walker| {
            let is_visit = !matches!(walker.event(), Event::Remove(_) | Event::Solution);
            is_visit.then(|| (walker.cursor().key, walker.event().square()))
        });
        let root = window(&search(6, algorithm), &Cursor::default(), room(1000, 6));
        let nodes = flatten(&root);
        assert!(
            nodes
                .iter()
                .map(|node| (node.key.clone(), node.square))
                .eq(visits.into_iter().flatten())
        );

        let mut checkpoints = Checkpoints::new(&search(6, algorithm)).unwrap();
        assert_eq!(checkpoints.solutions_under(&[]), None);
        checkpoints.extend(&mut || true);
        for node in nodes {
            assert_eq!(
                checkpoints.solutions_under(&node.key.0),
                Some(with_outcome(node, NodeOutcome::Solution))
            );
        }
    }
}

#[test]
fn a_tree_for_predicting_tells_nothing_of_what_is_to_come() {
    let viewport = Viewport {
        hides_future: true,
        ..room(40, 6)
    };
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        for cursor in replay(6, algorithm, Walker::cursor) {
            for node in flatten(&window(&search(6, algorithm), &cursor, viewport)) {
                assert!(node.key <= cursor.key);
                assert!(node.phase == Phase::Done || node.outcome != NodeOutcome::DeadEnd);
            }
        }
    }
}

#[test]
fn a_window_slides_up_to_the_call_that_is_pointed_at() {
    let mut walker = start(20, Algorithm::Flags);
    walker.seek(&Target::Step(5000), &mut || true);
    for (depth, &queen) in walker.queens().iter().enumerate() {
        let viewport = Viewport {
            focus: Some(depth + 1),
            ..room(20, 4)
        };
        let root = window(walker.search(), &walker.cursor(), viewport);
        let is_hers = |node: &&Node| node.square == Some(queen) && node.phase == Phase::OnPath;
        assert!(flatten(&root).iter().any(is_hers));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_window_holds_the_current_step_and_stays_small(
        n in 1..=32u8,
        algorithm in select(Algorithm::VARIANTS),
        step in 0..5000u64,
        (leaves, levels) in (1..40usize, 2..12usize),
    ) {
        let mut walker = start(n, algorithm);
        walker.seek(&Target::Step(step), &mut || true);
        let cursor = walker.cursor();
        let root = window(&search(n, algorithm), &cursor, room(leaves, levels));
        let nodes = flatten(&root);
        prop_assert!(nodes.len() <= 1 + levels * (3 * leaves + 5));
        let current: Vec<_> = nodes.iter().filter(|node| node.is_current).collect();
        prop_assert_eq!(current.len(), 1);
        prop_assert_eq!(current[0].outcome == NodeOutcome::Rejected, matches!(walker.event(), Event::Reject(_)));
        let deepest = nodes.iter().rfind(|node| node.phase == Phase::OnPath).unwrap();
        prop_assert_eq!(deepest.square, walker.queens().last().copied());
        for node in nodes {
            prop_assert!(node.key.0.len() <= root.key.0.len() + levels);
            prop_assert_eq!(node.phase == Phase::Ahead, node.key > cursor.key);
            let there = Walker::new(&search(n, algorithm), &Cursor { key: node.key.clone(), ..Cursor::default() });
            prop_assert_eq!(there.event().square(), node.square);
        }
    }
}
