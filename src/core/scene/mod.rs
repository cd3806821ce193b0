//! Describes a board as a list of shapes, independently of the renderer.

mod draw;
mod heat;
mod latex;
mod layout;
mod narrowing;
mod overlay;
mod palette;
mod paper;
mod position;
mod scores;
mod shape;
mod svg;
mod wide;

pub use draw::{BoardView, Glide, draw};
pub use latex::latex;
pub use layout::{Labels, Layout};
pub use overlay::{Marking, Move, SearchOverlay};
pub use palette::{HEAT_COLOURS, Ink, Theme};
pub use position::PlayOverlay;
pub use scores::LocalOverlay;
pub use shape::{Point, QUEEN_BOX, QUEEN_PATH, Rect, Shape};
pub use svg::svg;
pub use wide::{ATTACKED_PIXEL, Camera, MAX_SQUARES_ACROSS, Projection, WideBoard};
