//! A player's queens, and what the page has to say about them.

use super::Ink;
use super::draw::Drawing;
use crate::board::{Square, SquareSet};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Position {
    pub placed: Vec<Square>,
    pub shades_attacks: bool,
    /// The squares of a hint.
    pub hinted: Vec<Square>,
    pub to_lift: Vec<Square>,
    /// The queen who has just been placed.
    pub latest: Option<Square>,
    /// Where the keyboard is.
    pub cursor: Option<Square>,
}

impl Drawing<'_> {
    pub fn position(&mut self, position: &Position, pinned: &SquareSet) {
        let mut queens = position.placed.clone();
        queens.extend(pinned.iter());
        for square in self
            .layout
            .size
            .squares()
            .filter(|_| position.shades_attacks)
        {
            if !queens.contains(&square) && queens.iter().any(|queen| queen.attacks(square)) {
                self.fill(square, Ink::AttackedWash);
                self.attacked(square);
            }
        }
        for &square in &position.hinted {
            self.fill(square, Ink::AccentWash);
        }
        if let [square] = position.hinted[..] {
            self.outline(square, Ink::Accent);
        }
        if let Some(queen) = position.latest {
            self.outline(queen, Ink::Accent);
        }
        for &queen in &position.to_lift {
            self.fill(queen, Ink::AlertWash);
            self.outline(queen, Ink::Alert);
        }
        self.attack_lines(&queens);
        for &queen in &position.placed {
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
    }

    /// A line to the nearest queen in each direction also shows the attacks beyond her.
    pub fn attack_lines(&mut self, queens: &[Square]) {
        let queens: Vec<Square> = SquareSet::of(self.layout.size, queens).iter().collect();
        for (index, &queen) in queens.iter().enumerate() {
            let direction = |other: &Square| (other.row > queen.row, other.col.cmp(&queen.col));
            let mut nearest: Vec<Square> = Vec::new();
            for other in queens[index..]
                .iter()
                .filter(|&&other| queen.attacks(other))
            {
                if nearest
                    .iter()
                    .all(|seen| direction(seen) != direction(other))
                {
                    nearest.push(*other);
                }
            }
            for other in nearest {
                self.join(queen, other, Ink::Alert);
            }
        }
    }
}
