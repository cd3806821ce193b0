use crate::oracle::{seeded, size};
use crate::trace::{replay, start};
use nqueens::trace::{
    Algorithm, Checkpoints, Cursor, Event, Node, Outcome, Phase, Target, Viewport, Walker, window,
};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

fn flatten(node: &Node) -> Vec<&Node> {
    [node]
        .into_iter()
        .chain(node.children.iter().flat_map(flatten))
        .collect()
}

fn with_outcome(root: &Node, outcome: Outcome) -> usize {
    flatten(root)
        .iter()
        .filter(|node| node.outcome == outcome)
        .count()
}

#[test]
fn four_queens_fit_whole_with_their_rejections_if_there_is_room() {
    for (leaves, rejected) in [(31, 44), (30, 0), (6, 0)] {
        let root = window(
            size(4),
            Algorithm::Flags,
            &Cursor::default(),
            Viewport { leaves, levels: 4 },
        );
        assert_eq!(flatten(&root).len(), 17 + rejected);
        let outcomes = [
            Outcome::Solution,
            Outcome::DeadEnd,
            Outcome::Rejected,
            Outcome::Folded,
        ];
        assert_eq!(
            outcomes.map(|outcome| with_outcome(&root, outcome)),
            [2, 4, rejected, 0]
        );
    }
}

#[test]
fn the_whole_tree_has_a_node_for_each_square_that_is_tried() {
    let room = Viewport {
        leaves: 1000,
        levels: 6,
    };
    for algorithm in Algorithm::VARIANTS.iter().copied() {
        let visits = replay(6, algorithm, |walker| {
            let is_visit = !matches!(walker.event(), Event::Remove(_) | Event::Solution);
            is_visit.then(|| (walker.cursor().key, walker.event().square()))
        });
        let root = window(size(6), algorithm, &Cursor::default(), room);
        let nodes = flatten(&root);
        assert!(
            nodes
                .iter()
                .map(|node| (node.key.clone(), node.square))
                .eq(visits.into_iter().flatten())
        );

        let mut checkpoints = Checkpoints::new(size(6), algorithm).unwrap();
        assert_eq!(checkpoints.solutions_under(&[]), None);
        checkpoints.extend(&mut || true);
        for node in nodes {
            assert_eq!(
                checkpoints.solutions_under(&node.key.0),
                Some(with_outcome(node, Outcome::Solution))
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_window_holds_the_current_queen_and_stays_small(
        n in 1..=32u8,
        algorithm in select(Algorithm::VARIANTS),
        step in 0..5000u64,
        (leaves, levels) in (1..40usize, 2..12usize),
    ) {
        let mut walker = start(n, algorithm);
        walker.seek(&Target::Step(step), &mut || true);
        let cursor = walker.cursor();
        let root = window(size(n), algorithm, &cursor, Viewport { leaves, levels });
        let nodes = flatten(&root);
        prop_assert!(nodes.len() <= 1 + levels * (2 * leaves + 5));
        let deepest = nodes.iter().rfind(|node| node.phase == Phase::OnPath).unwrap();
        prop_assert_eq!(deepest.square, walker.queens().last().copied());
        for node in nodes {
            prop_assert!(node.key.0.len() <= root.key.0.len() + levels);
            prop_assert_eq!(node.phase == Phase::Ahead, node.key > cursor.key);
            let there = Walker::new(size(n), algorithm, &Cursor { key: node.key.clone(), ..Cursor::default() });
            prop_assert_eq!(there.event().square(), node.square);
        }
    }
}
