//! The part of a run's search tree that fits on screen, around the current position.

use crate::board::track::{ROOT, Track};
use crate::examination::Examination;
use nqueens_core::board::Square;
use nqueens_core::trace::{NodeOutcome, Phase, Viewport};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    /// The step that places its queen.
    pub step: usize,
    pub depth: usize,
    pub square: Option<Square>,
    pub outcome: NodeOutcome,
    pub phase: Phase,
    pub is_current: bool,
    pub solutions: Option<usize>,
    pub children: Vec<Branch>,
}

struct Window<'a> {
    track: &'a Track,
    step: usize,
    /// The nodes from the root to the current position.
    path: Vec<usize>,
    bottom: usize,
    leaves: usize,
}

impl Examination {
    pub fn tree(&self, n: usize, step: usize, viewport: Viewport) -> Option<Branch> {
        let (_, track) = self.run_of(n)?;
        let mut path: Vec<usize> = track.path(track.at(step)).collect();
        path.reverse();
        let top = viewport.top(path.len() - 1, n.max(path.len() - 1));
        let first = path[top];
        let window = Window {
            track,
            step,
            path,
            bottom: top + viewport.levels,
            leaves: viewport.leaves,
        };
        Some(window.branch(first, window.leaves, false))
    }
}

impl Window<'_> {
    /// Subtracts a subtree's leaves from `spare`, or returns `None` if it has more than `spare`
    /// leaves.
    fn fit(&self, node: usize, spare: usize) -> Option<usize> {
        let node = &self.track.nodes[node];
        match node.children.is_empty() || node.depth == self.bottom {
            true => spare.checked_sub(1),
            false => node
                .children
                .iter()
                .try_fold(spare, |spare, &child| self.fit(child, spare)),
        }
    }

    fn branch(&self, index: usize, room: usize, is_whole: bool) -> Branch {
        let node = &self.track.nodes[index];
        let is_on_path = self.path.get(node.depth) == Some(&index);
        let is_whole = is_whole || is_on_path && self.fit(index, room).is_some();
        let is_open = (is_whole || is_on_path) && node.depth < self.bottom;
        let all = if is_open { &node.children[..] } else { &[] };
        // Only the siblings nearest to the current step are kept.
        let most = if is_whole {
            all.len()
        } else {
            (self.leaves / 3).max(5).min(all.len())
        };
        let begun = all.partition_point(|&child| self.track.nodes[child].step <= self.step);
        let first = begun.saturating_sub(most.div_ceil(2)).min(all.len() - most);
        let child = |at: usize| {
            let mut branch = self.branch(all[at], room.saturating_sub(2), is_whole);
            if at == first && first > 0 || at + 1 == first + most && at + 1 < all.len() {
                branch.outcome = NodeOutcome::More;
            }
            branch
        };
        Branch {
            step: node.step,
            depth: node.depth,
            square: node.square,
            outcome: match node.children.is_empty() {
                _ if self.track.is_solution(index) => NodeOutcome::Solution,
                true if index == ROOT => NodeOutcome::Open,
                true if node.is_legal => NodeOutcome::DeadEnd,
                true => NodeOutcome::Rejected,
                false if is_open => NodeOutcome::Open,
                false => NodeOutcome::Folded,
            },
            phase: match node.step <= self.step {
                _ if is_on_path => Phase::OnPath,
                true => Phase::Done,
                false => Phase::Ahead,
            },
            is_current: self.path.last() == Some(&index),
            solutions: Some(node.solutions),
            children: (first..first + most).map(child).collect(),
        }
    }
}
