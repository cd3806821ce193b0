//! Boards, squares and the rule that says which queens attack each other.

mod attacks;
mod line;
mod puzzle;
mod size;
mod square;
mod square_set;
mod symmetry;
mod wide;

pub use attacks::Attacks;
pub use line::Line;
pub use puzzle::{Obstacle, Puzzle};
pub use size::Size;
pub use square::{Square, clashes};
pub use square_set::{SquareSet, columns_in};
pub use symmetry::{Symmetry, images, is_fundamental};
pub use wide::{Place, attacked_queens, count_attacks, first_attacks, sort_places};
