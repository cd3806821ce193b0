use super::Ink;

/// A queen as SVG path data, in a square of [`QUEEN_BOX`] units: crown, three pearls and base.
pub const QUEEN_PATH: &str = "M20 34L37.5 52L50 23L62.5 52L80 34L72.5 69Q72 72 69 72H31Q28 72 27.5 69Z\
    M13 30a6 6 0 0 1 12 0a6 6 0 0 1-12 0Z\
    M43.5 19a6.5 6.5 0 0 1 13 0a6.5 6.5 0 0 1-13 0Z\
    M75 30a6 6 0 0 1 12 0a6 6 0 0 1-12 0Z\
    M30 76H70a4.5 4.5 0 0 1 0 9H30a4.5 4.5 0 0 1 0-9Z";
pub const QUEEN_BOX: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point {
            x: self.x + self.width * across,
            y: self.y + self.height * down,
        }
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn inset(self, by: f64) -> Self {
        Self {
            x: self.x + by,
            y: self.y + by,
            width: self.width - 2.0 * by,
            height: self.height - 2.0 * by,
        }
    }
}

/// Lengths are in device pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        ink: Ink,
    },
    Outline {
        rect: Rect,
        width: f64,
        ink: Ink,
    },
    Line {
        from: Point,
        to: Point,
        width: f64,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    Queen {
        rect: Rect,
        ink: Ink,
    },
    Label {
        text: String,
        centre: Point,
        height: f64,
        ink: Ink,
    },
}
