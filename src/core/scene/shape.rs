use super::Ink;

/// A queen as SVG path data, in a square of [`QUEEN_BOX`] units: crown, three pearls and base.
/// It has no arcs, which TikZ draws badly.
pub const QUEEN_PATH: &str = "M20 34L37.5 52L50 23L62.5 52L80 34L72.5 69Q72 72 69 72H31Q28 72 27.5 69Z\
    M13 30c0-8 12-8 12 0c0 8-12 8-12 0Z\
    M43.5 19c0-8.7 13-8.7 13 0c0 8.7-13 8.7-13 0Z\
    M75 30c0-8 12-8 12 0c0 8-12 8-12 0Z\
    M30 76H70c6 0 6 9 0 9H30c-6 0-6-9 0-9Z";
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
    /// Returns the point at these fractions of the width and the height.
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

impl Shape {
    pub fn ink(&self) -> Ink {
        let (Self::Fill { ink, .. }
        | Self::Outline { ink, .. }
        | Self::Line { ink, .. }
        | Self::Disc { ink, .. }
        | Self::Queen { ink, .. }
        | Self::Label { ink, .. }) = *self;
        ink
    }
}
