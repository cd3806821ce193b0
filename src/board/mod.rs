//! Boards, squares and the rule that says which queens attack each other.

mod attacks;
mod line;
mod puzzle;
mod size;
mod square;
mod square_set;

pub use attacks::Attacks;
pub use line::Line;
pub use puzzle::{Obstacle, Puzzle};
pub use size::Size;
pub use square::Square;
pub use square_set::{SquareSet, columns_in};
