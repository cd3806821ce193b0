//! A search in progress, on the board.

use super::draw::Drawing;
use super::{Ink, Point, Shape};
use crate::board::{Line, Square, SquareSet};
use crate::trace::{Algorithm, Event, Pointer, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    None,
    Placed(Square),
    Removed(Square),
    Rejected { square: Square, attacker: Square },
}

impl Move {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::None => None,
            Self::Placed(square) | Self::Removed(square) | Self::Rejected { square, .. } => {
                Some(square)
            }
        }
    }
}

pub struct SearchOverlay {
    pub queens: Vec<Square>,
    pub latest: Move,
    /// The row to fill next.
    pub row: Option<u8>,
    /// In that row, a stroke for each line of attack shows the masks in their own columns.
    pub shows_masks: bool,
    pub lit: SquareSet,
    /// A diagonal whose squares each show the sum that gives its index.
    pub summed: Option<Line>,
}

impl SearchOverlay {
    pub fn new(walker: &Walker, algorithm: Algorithm, pointer: Option<Pointer>) -> Self {
        let size = walker.size();
        let (mut lit, mut summed) = (SquareSet::empty(size), None);
        if let Some(pointer) = pointer {
            for cell in walker.watch(Some(pointer)).lit_cells() {
                let covered = size.squares().filter(|&square| cell.covers(size, square));
                covered.for_each(|square| lit.insert(square));
                if matches!(pointer, Pointer::Cell { .. }) && algorithm.tries_every_square() {
                    summed = cell.lines.first().copied();
                }
            }
        }
        Self {
            queens: walker.queens().to_vec(),
            latest: match (walker.event(), walker.attacker()) {
                (Event::Reject(square), Some(attacker)) => Move::Rejected { square, attacker },
                (Event::Place(square), _) => Move::Placed(square),
                (Event::Remove(square), _) => Move::Removed(square),
                _ => Move::None,
            },
            row: walker.row(),
            shows_masks: algorithm == Algorithm::Bitmask,
            lit,
            summed,
        }
    }
}

impl Drawing<'_> {
    pub fn overlay(&mut self, overlay: &SearchOverlay) {
        let size = self.layout.size;
        let mut summed = SquareSet::empty(size);
        for square in size.squares() {
            if overlay.lit.contains(square) {
                self.fill(square, Ink::AccentWash);
            } else if overlay.row == Some(square.row) {
                self.fill(square, Ink::RowWash);
            }
            let has_sum = !overlay.queens.contains(&square)
                && overlay.summed.is_some_and(|line| self.sum(line, square));
            if has_sum {
                summed.insert(square);
            } else if overlay.queens.iter().all(|queen| queen.row != square.row) {
                self.attacks_on(square, overlay);
            }
        }
        if let Move::Rejected { square, attacker } = overlay.latest {
            self.outline(attacker, Ink::Alert);
            if summed.contains(square) {
                // A cross, and the line to it, would hide the sums.
                self.outline(square, Ink::Alert);
            } else {
                let [from, to] = [attacker, square].map(|end| self.layout.rect(end).centre());
                self.line(from, to, Ink::Alert);
                self.cross(square);
            }
        }
        for &queen in &overlay.queens {
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
        match overlay.latest {
            Move::Placed(square) => self.outline(square, Ink::Accent),
            Move::Removed(square) => self.queen(self.layout.rect(square), Ink::TrialQueen),
            _ => {}
        }
    }

    fn attacks_on(&mut self, square: Square, overlay: &SearchOverlay) {
        let rect = self.layout.rect(square);
        let mut attackers = overlay.queens.iter().filter(|queen| queen.attacks(square));
        if overlay.shows_masks && overlay.row == Some(square.row) {
            for queen in attackers {
                let lean = 0.17 * f64::from(square.col.cmp(&queen.col) as i8);
                self.line(
                    rect.at(0.5 - lean, 0.33),
                    rect.at(0.5 + lean, 0.67),
                    Ink::Queen,
                );
            }
        } else if attackers.next().is_some() {
            self.attacked(square);
        }
    }

    /// A small, faint cross. A dot would mean a legal move to anyone who plays chess on a screen.
    pub fn attacked(&mut self, square: Square) {
        let rect = self.layout.rect(square);
        let width = (rect.width * 0.028).max(self.layout.pixel_ratio);
        for (left, right) in [(0.41, 0.59), (0.59, 0.41)] {
            self.shapes.push(Shape::Line {
                from: rect.at(left, 0.41),
                to: rect.at(right, 0.59),
                width,
                ink: Ink::Attacked,
            });
        }
    }

    /// Draws a square's sum, if it is on the diagonal and has room.
    fn sum(&mut self, line: Line, square: Square) -> bool {
        let Square { row, col } = square;
        let size = self.layout.size;
        let text = match line {
            Line::Rising(_) => format!("{row}+{col}"),
            Line::Falling(_) => format!("{}−{row}+{col}", size.mirror(0)),
            _ => return false,
        };
        let height = (self.layout.cell() * if size.get() > 10 { 0.22 } else { 0.28 }).round();
        let is_drawn = line.contains(size, square) && height >= 9.0 * self.layout.pixel_ratio;
        if is_drawn {
            let centre = self.layout.rect(square).centre();
            self.shapes.push(Shape::Label {
                text,
                centre,
                height,
                ink: Ink::Queen,
            });
        }
        is_drawn
    }

    fn cross(&mut self, square: Square) {
        let rect = self.layout.rect(square);
        let radius = rect.width * 0.3;
        self.disc(rect.centre(), radius + self.stroke_width(), Ink::Alert);
        self.disc(rect.centre(), radius, Ink::Paper);
        self.line(rect.at(0.38, 0.38), rect.at(0.62, 0.62), Ink::Alert);
        self.line(rect.at(0.62, 0.38), rect.at(0.38, 0.62), Ink::Alert);
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push(Shape::Disc {
            centre,
            radius,
            ink,
        });
    }
}
