//! A board as a list of shapes, apart from whatever paints them.

mod attempt;
mod draw;
mod layout;
mod palette;
mod shape;

pub use attempt::{Attempt, Move};
pub use draw::{BoardView, Glide, draw};
pub use layout::{Labels, Layout};
pub use palette::{Ink, Theme};
pub use shape::{Point, QUEEN_BOX, QUEEN_PATH, Rect, Shape};
