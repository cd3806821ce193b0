use super::{Point, Rect};
use crate::board::{Size, Square};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Labels {
    /// Rows and columns from 0, on the left and on top.
    Index,
    /// Ranks on the left and files below.
    Chess,
    None,
    /// Like `Index`, but counting from 1.
    One,
}

/// Where the squares and their labels lie in a square picture, in device pixels.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    pub labels: Labels,
    pub board: Rect,
    /// The width of the strips that hold the labels.
    pub margin: f64,
    pub label_height: f64,
    /// Device pixels per CSS pixel.
    pub pixel_ratio: f64,
    /// Whether a square's row is drawn as its column, and its column as its row.
    pub is_transposed: bool,
}

impl Layout {
    pub fn new(size: Size, labels: Labels, side: f64, pixel_ratio: f64) -> Self {
        // Labels grow with the picture, for projectors, and shrink when the squares are small.
        let roomy = (side / 40.0).max(11.0 * pixel_ratio);
        let fitting = (side / size.get() as f64 * 0.6).max(10.0 * pixel_ratio);
        let label_height = roomy.min(fitting).round();
        let margin = match labels {
            Labels::None => 0.0,
            _ => (roomy * 1.9).min(side / 4.0).round(),
        };
        let board = Rect {
            x: margin,
            y: if matches!(labels, Labels::Index | Labels::One) {
                margin
            } else {
                0.0
            },
            width: side - margin,
            height: side - margin,
        };
        Self {
            size,
            labels,
            board,
            margin,
            label_height,
            pixel_ratio,
            is_transposed: false,
        }
    }

    /// Returns the side of a square, before rounding.
    pub fn cell(&self) -> f64 {
        self.board.width / self.size.get() as f64
    }

    /// Returns a square's rectangle. Its edges fall on whole pixels, which keeps them sharp at any
    /// pixel ratio.
    pub fn rect(&self, square: Square) -> Rect {
        let square = self.oriented(square);
        let edge = |line: u8| (f64::from(line) * self.cell()).round();
        Rect {
            x: self.board.x + edge(square.col),
            y: self.board.y + edge(square.row),
            width: edge(square.col + 1) - edge(square.col),
            height: edge(square.row + 1) - edge(square.row),
        }
    }

    pub fn oriented(&self, square: Square) -> Square {
        match self.is_transposed {
            true => Square::new(square.col, square.row),
            false => square,
        }
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        let line = |offset: f64| (offset >= 0.0).then(|| (offset / self.cell()) as usize);
        self.size
            .square(line(point.y - self.board.y)?, line(point.x - self.board.x)?)
    }

    /// Returns the interval between labeled rows or columns that leaves room for two characters.
    pub fn label_step(&self) -> usize {
        ((self.label_height * 1.55 / self.cell()).ceil() as usize).max(1)
    }
}
