//! The moves on a run's board, as the tree of positions that they go through.

use super::recording::History;
use crate::board::{Size, Square};
use std::ops::Range;

/// A track ends here. Only a program that tries whole boards at random gets near it.
const MAX_NODES: usize = 2_000_000;
pub const ROOT: usize = 0;

/// A queen, placed on her parent's position.
pub struct Node {
    /// `None` for the empty board.
    pub square: Option<Square>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// How many queens there are.
    pub depth: usize,
    pub step: usize,
    /// No two of them attack each other.
    pub is_legal: bool,
    /// At it and below it.
    pub solutions: usize,
}

/// The order in which a search fills the board.
#[derive(Clone, Copy)]
pub struct Order {
    by_columns: bool,
    is_reversed: bool,
}

impl Order {
    /// How many queens come before this one.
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

    /// What the search's loop chooses for her.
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
    /// In the order in which they are placed.
    pub nodes: Vec<Node>,
    /// The node on the board.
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

    /// From this step on, the board holds these queens.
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

    /// From a node up to the root.
    pub fn path(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| {
            (node != ROOT).then(|| self.nodes[node].parent)
        })
    }

    /// In reading order.
    pub fn queens(&self, node: usize) -> Vec<Square> {
        let mut queens: Vec<Square> = self
            .path(node)
            .filter_map(|each| self.nodes[each].square)
            .collect();
        queens.sort();
        queens
    }

    /// The latest of a node's queens to attack a square.
    pub fn attacker(&self, node: usize, square: Square) -> Option<Square> {
        let mut queens = self.path(node).filter_map(|each| self.nodes[each].square);
        queens.find(|queen| queen.attacks(square))
    }

    pub fn is_solution(&self, node: usize) -> bool {
        self.nodes[node].is_legal && self.nodes[node].depth == self.size.get()
    }

    /// Whether a last queen is ever seen. Some programs only add her to the copy that they store.
    pub fn gets_full(&self) -> bool {
        self.nodes.iter().any(|node| node.depth >= self.size.get())
    }

    /// The moves that put down a queen, each as its step and its node.
    pub fn placements(&self) -> impl Iterator<Item = (usize, usize)> {
        let moves = self.moves.0.iter().copied();
        moves.filter(|&(step, node)| node != ROOT && self.nodes[node].step == step)
    }

    /// The steps during which a node is the one on the board.
    pub fn stays(&self, node: usize, last: usize) -> impl Iterator<Item = Range<usize>> {
        let moves = &self.moves.0;
        let arrivals = (0..moves.len()).filter(move |&index| moves[index].1 == node);
        arrivals
            .map(move |index| moves[index].0..moves.get(index + 1).map_or(last + 1, |next| next.0))
    }

    /// The first of the deepest nodes whose queens are all among these.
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

    /// `None` if the board is filled in no fixed order, or only ever as a whole.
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
