//! A player's queens, and what the page has to say about them.

use super::Ink;
use super::draw::Drawing;
use crate::board::{Square, SquareSet, clashes};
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
                self.dot(square);
            }
        }
        for &square in &position.hinted {
            self.fill(square, Ink::AccentWash);
        }
        if let [square] = position.hinted[..] {
            self.outline(square, Ink::Accent);
        }
        for &queen in &position.to_lift {
            self.fill(queen, Ink::AlertWash);
            self.outline(queen, Ink::Alert);
        }
        for pair in clashes(&queens) {
            let [from, to] = pair.map(|queen| self.layout.rect(queen).centre());
            self.line(from, to, Ink::Alert);
        }
        for &queen in &position.placed {
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
    }
}
