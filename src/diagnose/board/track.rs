//! The moves on a run's board, as the tree of positions that they go through.

use crate::recording::History;
use nqueens_core::board::{Size, Square};
use std::ops::Range;

/// A track stops growing at this size. Only a program that tries whole boards at random gets near
/// it.
const MAX_NODES: usize = 2_000_000;
pub const ROOT: usize = 0;

/// A position: the parent's position with one more queen.
pub struct Node {
    /// `None` for the empty board.
    pub square: Option<Square>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The number of queens in the position.
    pub depth: usize,
    pub step: usize,
    /// Whether no two queens in the position attack each other.
    pub is_legal: bool,
    /// The number of solutions in this node's subtree, including the node itself.
    pub solutions: usize,
}

/// The order in which a search fills the board.
#[derive(Clone, Copy)]
pub struct Order {
    by_columns: bool,
    is_reversed: bool,
}

impl Order {
    /// Returns how many queens are placed before this one.
    pub fn rank(self, queen: Square, size: Size) -> usize {
        let line = if self.by_columns {
            queen.col
        } else {
            queen.row
        };
        usize::from(if self.is_reversed {
            size.mirror(line)
        } else {
            line
        })
    }

    /// Returns the coordinate that the search's loop chooses for this queen.
    pub fn choice(self, queen: Square) -> u8 {
        if self.by_columns {
            queen.row
        } else {
            queen.col
        }
    }
}

pub struct Track {
    pub size: Size,
    /// The nodes, in the order their queens were placed.
    pub nodes: Vec<Node>,
    /// The node that is on the board at each step.
    pub moves: History<usize>,
}

impl Track {
    pub fn new(size: Size) -> Self {
        let root = Node {
            square: None,
            parent: ROOT,
            children: Vec::new(),
            depth: 0,
            step: 0,
            is_legal: true,
            solutions: 0,
        };
        Self {
            size,
            nodes: vec![root],
            moves: History(vec![(0, ROOT)]),
        }
    }

    /// Records that the board holds these queens from this step on.
    pub fn show(&mut self, step: usize, queens: &[Square]) {
        let before = self.at(step);
        let mut node = before;
        for each in self.path(before) {
            if self.nodes[each]
                .square
                .is_some_and(|square| !queens.contains(&square))
            {
                node = self.nodes[each].parent;
            }
        }
        let staying = self.queens(node);
        for &queen in queens.iter().filter(|queen| !staying.contains(queen)) {
            if self.nodes.len() < MAX_NODES {
                node = self.place(node, queen, step);
            }
        }
        if node != before {
            self.moves.set(step, node);
        }
    }

    fn place(&mut self, parent: usize, queen: Square, step: usize) -> usize {
        let node = self.nodes.len();
        let is_legal = self.nodes[parent].is_legal && self.attacker(parent, queen).is_none();
        self.nodes[parent].children.push(node);
        self.nodes.push(Node {
            square: Some(queen),
            parent,
            children: Vec::new(),
            depth: self.nodes[parent].depth + 1,
            step,
            is_legal,
            solutions: 0,
        });
        if self.is_solution(node) {
            for each in self.path(node).collect::<Vec<_>>() {
                self.nodes[each].solutions += 1;
            }
        }
        node
    }

    pub fn at(&self, step: usize) -> usize {
        self.moves.at(step).unwrap_or(ROOT)
    }

    /// Returns the nodes from `node` up to the root.
    pub fn path(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| {
            (node != ROOT).then(|| self.nodes[node].parent)
        })
    }

    /// Returns a node's queens in reading order.
    pub fn queens(&self, node: usize) -> Vec<Square> {
        let mut queens: Vec<Square> = self
            .path(node)
            .filter_map(|each| self.nodes[each].square)
            .collect();
        queens.sort();
        queens
    }

    /// Returns the most recently placed of a node's queens that attacks a square.
    pub fn attacker(&self, node: usize, square: Square) -> Option<Square> {
        let mut queens = self.path(node).filter_map(|each| self.nodes[each].square);
        queens.find(|queen| queen.attacks(square))
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.nodes[node].is_legal && self.nodes[node].depth == self.size.get()
    }

    /// Returns whether the board is ever full. Some programs add the last queen only to the copy
    /// that they store.
    pub fn gets_full(&self) -> bool {
        self.nodes.iter().any(|node| node.depth >= self.size.get())
    }

    /// Returns the step and node of each move that places a queen.
    pub fn placements(&self) -> impl Iterator<Item = (usize, usize)> {
        let moves = self.moves.0.iter().copied();
        moves.filter(|&(step, node)| node != ROOT && self.nodes[node].step == step)
    }

    /// Returns the ranges of steps during which a node is on the board.
    pub fn stays(&self, node: usize, last: usize) -> impl Iterator<Item = Range<usize>> {
        let moves = &self.moves.0;
        let arrivals = (0..moves.len()).filter(move |&index| moves[index].1 == node);
        arrivals
            .map(move |index| moves[index].0..moves.get(index + 1).map_or(last + 1, |next| next.0))
    }

    /// Returns the deepest node whose queens are all in `queens`. Ties go to the earliest node.
    pub fn deepest_within(&self, queens: &[Square]) -> usize {
        let (mut deepest, mut open) = (ROOT, vec![ROOT]);
        while let Some(node) = open.pop() {
            if self.nodes[node].depth > self.nodes[deepest].depth {
                deepest = node;
            }
            let is_among = |&&child: &&usize| {
                self.nodes[child]
                    .square
                    .is_some_and(|square| queens.contains(&square))
            };
            open.extend(self.nodes[node].children.iter().rev().filter(is_among));
        }
        deepest
    }

    /// Returns the order in which the board is filled, or `None` if there is no fixed order or the
    /// board is only ever filled all at once.
    pub fn order(&self) -> Option<Order> {
        let is_partial = |(_, node): (usize, usize)| self.nodes[node].depth < self.size.get();
        if self.nodes.len() > 1 && !self.placements().any(is_partial) {
            return None;
        }
        let orders = [false, true].into_iter().flat_map(|is_reversed| {
            [false, true].map(|by_columns| Order {
                by_columns,
                is_reversed,
            })
        });
        let fits = |order: &Order| {
            let is_in_turn = |node: &Node| {
                node.square
                    .is_none_or(|queen| order.rank(queen, self.size) + 1 == node.depth)
            };
            self.nodes.iter().all(is_in_turn)
        };
        orders.into_iter().find(fits)
    }
}
