//! The part of the search tree that fits on screen: the whole tree, or a window around the current
//! path.

use super::{Checkpoints, Cursor, Event, Key, SearchConfig, Walker};
use crate::board::{Square, columns_in};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// How many nodes fit side by side.
    pub leaves: usize,
    /// How many levels fit below the topmost node. At least 2, unless the tree has fewer.
    pub levels: usize,
    /// The depth of a node on the path that must be in view.
    #[serde(default)]
    pub focus: Option<usize>,
    /// Hides everything that the search has not discovered yet.
    pub hides_future: bool,
}

impl Viewport {
    /// Returns the depth of the topmost node, in a tree of this height with a path of this depth.
    pub fn top(self, depth: usize, height: usize) -> usize {
        // The window slides a few levels at a time, not at every step.
        let below = (depth + 1).saturating_sub(self.levels);
        below
            .next_multiple_of(self.levels.div_ceil(3))
            .min(height.saturating_sub(self.levels))
            .min(self.focus.unwrap_or(usize::MAX))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NodeOutcome {
    /// All its children are shown.
    Open,
    /// It has children that are not shown.
    Folded,
    /// A placeholder for this node and the hidden siblings beyond it.
    More,
    Rejected,
    /// The next row has no safe square.
    DeadEnd,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Done,
    /// Its queen is on the board.
    OnPath,
    Ahead,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    /// The key of the step that visits this node.
    pub key: Key,
    /// `None` for the empty board.
    pub square: Option<Square>,
    pub outcome: NodeOutcome,
    pub phase: Phase,
    /// The latest step is about this node.
    pub is_current: bool,
    /// How many solutions lie below it, where that is known.
    pub solutions: Option<usize>,
    pub children: Vec<Node>,
}

impl Node {
    pub fn count_solutions(&mut self, checkpoints: &Checkpoints) {
        self.solutions = checkpoints.solutions_under(&self.key.0);
        for child in &mut self.children {
            child.count_solutions(checkpoints);
        }
    }
}

/// Builds the visible tree and returns its topmost node. Nodes on the current path show their
/// children. The largest subtree on the path that fits is shown in full, so the picture stays still
/// while the search is inside it.
pub fn window(search: &SearchConfig, cursor: &Cursor, viewport: Viewport) -> Node {
    let now = Walker::new(search, cursor);
    let height = search.unpinned_rows().count_ones() as usize;
    // After a removal, the queen's subtree stays in view for a step.
    let path = match now.event() {
        Event::Reject(_) => &cursor.key.0[..now.queens().len()],
        _ => cursor.key.node(),
    };
    let top = viewport.top(path.len(), height);
    let key = Key(path[..top].to_vec());
    let mut builder = Builder {
        walker: Walker::new(
            search,
            &Cursor {
                key: key.clone(),
                ..Cursor::default()
            },
        ),
        key,
        now: &cursor.key,
        on_board: &cursor.key.0[..now.queens().len()],
        path,
        top,
        bottom: top + viewport.levels,
        leaves: viewport.leaves,
        with_rejections: true,
        hides_future: viewport.hides_future,
    };
    // A rejection is drawn narrower than a queen.
    builder.with_rejections = height <= viewport.levels && builder.fits(&mut (viewport.leaves * 3));
    builder.node(builder.with_rejections)
}

struct Builder<'a> {
    /// A walker at the node being built, whose key is `key`.
    walker: Walker,
    key: Key,
    now: &'a Key,
    on_board: &'a [u8],
    path: &'a [u8],
    top: usize,
    bottom: usize,
    leaves: usize,
    with_rejections: bool,
    hides_future: bool,
}

impl Builder<'_> {
    /// Calls `each` for every child until it returns `false`. For a rejected child, `each` also
    /// gets the square. The current step's rejection is visited even if other rejections are
    /// hidden.
    fn all_children(&mut self, each: &mut dyn FnMut(&mut Self, Option<Square>) -> bool) -> bool {
        columns_in(self.walker.next_row().columns).all(|col| {
            self.key.0.push(col);
            let continues = match self.walker.visit(col).0 {
                Event::Reject(square) if self.with_rejections || self.key == *self.now => {
                    each(self, Some(square))
                }
                Event::Reject(_) => true,
                _ => {
                    let continues = each(self, None);
                    self.walker.pop();
                    continues
                }
            };
            self.key.0.pop();
            continues
        })
    }

    /// Returns whether this subtree has at most `spare` leaves, and subtracts its leaves from
    /// `spare`.
    fn fits(&mut self, spare: &mut usize) -> bool {
        let take_one = |spare: &mut usize| spare.checked_sub(1).map(|rest| *spare = rest).is_some();
        let before = *spare;
        let children_fit = self.key.0.len() == self.bottom
            || self.all_children(&mut |child, rejected| match rejected {
                // The current rejection must not change what fits, or the picture would jump.
                Some(_) => !child.with_rejections || take_one(spare),
                None => child.fits(spare),
            });
        children_fit && (*spare < before || take_one(spare))
    }

    fn node(&mut self, is_whole: bool) -> Node {
        let is_on_path = self.path.starts_with(&self.key.0);
        // The siblings along the path take room too.
        let mut spare = self
            .leaves
            .saturating_sub(2 * (self.key.0.len() - self.top));
        let is_whole = is_whole || is_on_path && self.fits(&mut spare);
        let is_open = (is_whole || is_on_path) && self.key.0.len() < self.bottom;
        let mut children = Vec::new();
        if is_open {
            self.all_children(&mut |child, rejected| {
                children.push(match rejected {
                    Some(_) => child.leaf(rejected, NodeOutcome::Rejected),
                    None => child.node(is_whole),
                });
                true
            });
        }
        children.retain(|child| !self.hides_future || child.phase != Phase::Ahead);
        if !is_whole {
            self.thin_out(&mut children);
        }
        let outcome = match (self.walker.row(), self.walker.safe_squares()) {
            (None, _) => NodeOutcome::Solution,
            _ if self.hides_future && self.on_board.starts_with(&self.key.0) => NodeOutcome::Open,
            (_, 0) => NodeOutcome::DeadEnd,
            _ if is_open => NodeOutcome::Open,
            _ => NodeOutcome::Folded,
        };
        Node {
            children,
            ..self.leaf(self.walker.queens().last().copied(), outcome)
        }
    }

    /// Keeps the siblings that are nearest to the current step.
    fn thin_out(&self, children: &mut Vec<Node>) {
        let most = (self.leaves / 3).max(5);
        let Some(surplus) = children.len().checked_sub(most) else {
            return;
        };
        let begun = children.partition_point(|child| child.phase != Phase::Ahead);
        let first = begun.saturating_sub(most.div_ceil(2)).min(surplus);
        children.truncate(first + most);
        children.drain(..first);
        for (end, has_more) in [(0, first > 0), (most - 1, first < surplus)] {
            if has_more {
                children[end].outcome = NodeOutcome::More;
            }
        }
    }

    fn leaf(&self, square: Option<Square>, outcome: NodeOutcome) -> Node {
        let phase = if self.on_board.starts_with(&self.key.0) {
            Phase::OnPath
        } else if self.key <= *self.now {
            Phase::Done
        } else {
            Phase::Ahead
        };
        Node {
            key: self.key.clone(),
            square,
            outcome,
            phase,
            is_current: self.key.0 == self.now.node(),
            solutions: None,
            children: Vec::new(),
        }
    }
}
