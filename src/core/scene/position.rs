//! A player's queens, and the feedback drawn with them.

use super::draw::Drawing;
use super::{Ink, Rect, Shape};
use crate::board::{Square, SquareSet};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayOverlay {
    pub placed: Vec<Square>,
    pub shades_attacks: bool,
    /// Hides the lines between queens that attack each other.
    pub hides_attacks: bool,
    /// The player's pencil marks.
    pub crosses: Vec<Square>,
    /// The squares that the page's author has highlighted.
    pub marks: Vec<Square>,
    pub is_won: bool,
    /// The first and the last square of the row or column that shows a dead end.
    pub dead_line: Option<[Square; 2]>,
    /// The squares that a hint highlights.
    pub hinted: Vec<Square>,
    pub to_lift: Vec<Square>,
    /// The queen that was just placed.
    pub latest: Option<Square>,
    /// The square with the keyboard cursor.
    pub cursor: Option<Square>,
}

impl Drawing<'_> {
    pub fn position(&mut self, position: &PlayOverlay, pinned: &SquareSet, trial: &[Square]) {
        let mut queens = position.placed.clone();
        queens.extend(pinned.iter());
        for &queen in queens.iter().filter(|_| position.is_won) {
            self.fill(queen, Ink::MarkWash);
        }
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
        if let Some(line) = position.dead_line {
            self.dead_line(line, trial);
        }
        for &square in &position.crosses {
            self.diagonal_cross(square, 0.22, Ink::Accent);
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
        if !position.hides_attacks {
            self.attack_lines(&queens);
        }
        for &queen in &position.placed {
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
    }

    /// Highlights a square and draws its corners, so that the mark does not rely on color alone.
    pub fn mark(&mut self, square: Square) {
        self.fill(square, Ink::MarkWash);
        let rect = self.layout.rect(square).inset(2.0 * self.stroke_width());
        for (x, y) in [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)] {
            let inward = |end: f64| end + 0.4 * (0.5 - end);
            self.line(rect.at(x, y), rect.at(inward(x), y), Ink::Queen);
            self.line(rect.at(x, y), rect.at(x, inward(y)), Ink::Queen);
        }
    }

    /// Highlights the row or column of a dead end, and crosses out all but its `trial` squares,
    /// which are the safe ones.
    fn dead_line(&mut self, ends @ [first, last]: [Square; 2], trial: &[Square]) {
        let is_within = |square: &Square| {
            (first.row..=last.row).contains(&square.row)
                && (first.col..=last.col).contains(&square.col)
        };
        for square in self.layout.size.squares().filter(is_within) {
            self.fill(square, Ink::AlertWash);
            if !trial.contains(&square) {
                self.diagonal_cross(square, 0.12, Ink::Alert);
            }
        }
        let [start, end] = ends.map(|square| self.layout.rect(square));
        let rect = Rect {
            width: end.x + end.width - start.x,
            height: end.y + end.height - start.y,
            ..start
        };
        let width = self.stroke_width();
        self.shapes.push(Shape::Outline {
            rect: rect.inset(width / 2.0),
            width,
            ink: Ink::Alert,
        });
    }

    /// Connects queens that attack each other. Only the nearest queen in each direction needs a
    /// line, because the lines join up to show the attacks beyond it.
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
