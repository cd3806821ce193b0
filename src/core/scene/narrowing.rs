//! Draws each row's remaining squares, and the squares that a step has ruled out.

use super::draw::Drawing;
use super::{Ink, Shape};
use crate::board::{Square, SquareSet};
use crate::trace::{Narrowing, Strike, Striker};

impl Drawing<'_> {
    /// Dims a square that has been ruled out. If that happened in this step, also shows the cause.
    pub fn struck(&mut self, square: Square, narrowing: &Narrowing) {
        let is_row_empty = narrowing.left.rows()[usize::from(square.row)] == 0;
        let striker = narrowing.strike_on(square).map(|strike| strike.by);
        let wash = match striker {
            _ if is_row_empty => Ink::AlertWash,
            Some(_) => Ink::AccentWash,
            None => Ink::StruckWash,
        };
        self.fill(square, wash);
        match striker {
            Some(Striker::Queen(_)) => self.diagonal_cross(square, 0.15, Ink::Accent),
            Some(Striker::Row(row)) => self.row_badge(square, row),
            None => self.attacked(square),
        }
    }

    /// Draws a line from each square that a revision ruled out to each remaining square of the
    /// other row, all of which it attacks.
    pub fn revision(&mut self, strike: &Strike, left: &SquareSet) {
        let Striker::Row(row) = strike.by else {
            return;
        };
        for other in left.iter().filter(|other| other.row == row) {
            self.outline(other, Ink::Accent);
            for square in strike.squares.iter() {
                self.join(square, other, Ink::Accent);
            }
        }
        for square in strike.squares.iter() {
            self.row_badge(square, row);
        }
    }

    pub fn empty_row(&mut self, row: u8) {
        let width = self.stroke_width();
        let mut rect = self.layout.rect(Square::new(row, 0));
        match self.layout.is_transposed {
            true => rect.height = self.layout.board.height,
            false => rect.width = self.layout.board.width,
        }
        self.shapes.push(Shape::Outline {
            rect: rect.inset(width / 2.0),
            width,
            ink: Ink::Alert,
        });
    }

    /// Draws a disc with a row's label. The label is omitted if it would be too small to read.
    fn row_badge(&mut self, square: Square, row: u8) {
        let rect = self.layout.rect(square);
        let height = (rect.width * 0.36).round();
        self.disc(rect.centre(), rect.width * 0.3, Ink::Accent);
        if height >= 7.0 * self.layout.pixel_ratio {
            self.shapes.push(Shape::Label {
                text: self.row_label(row),
                centre: rect.centre(),
                height,
                ink: Ink::Paper,
            });
        }
    }
}
