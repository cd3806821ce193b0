use super::Square;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// A rotation or reflection that maps the board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Symmetry {
    Identity,
    /// Clockwise.
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    /// Reflects across the diagonal that starts at the top left.
    FallingFlip,
    RisingFlip,
}

impl Symmetry {
    /// `last` is the board's last row.
    fn moved(self, last: u8, Square { row, col }: Square) -> Square {
        let (row, col) = match self {
            Self::Identity => (row, col),
            Self::QuarterTurn => (col, last - row),
            Self::HalfTurn => (last - row, last - col),
            Self::ThreeQuarterTurn => (last - col, row),
            Self::Mirror => (row, last - col),
            Self::Flip => (last - row, col),
            Self::FallingFlip => (col, row),
            Self::RisingFlip => (last - col, last - row),
        };
        Square { row, col }
    }

    pub fn image(self, solution: &[u8]) -> Vec<u8> {
        let mut image = solution.to_vec();
        for (row, &col) in (0..).zip(solution) {
            let queen = self.moved(solution.len() as u8 - 1, Square::new(row, col));
            image[usize::from(queen.row)] = queen.col;
        }
        image
    }
}

/// Returns the distinct rotations and reflections (images) of a solution, starting with the
/// solution itself. Each comes with the first symmetry that produces it.
pub fn images(solution: &[u8]) -> Vec<(Symmetry, Vec<u8>)> {
    let mut images: Vec<(Symmetry, Vec<u8>)> = Vec::new();
    for &symmetry in Symmetry::VARIANTS {
        let image = symmetry.image(solution);
        if images.iter().all(|(_, known)| *known != image) {
            images.push((symmetry, image));
        }
    }
    images
}

/// Returns whether a solution is the lexicographically smallest of its [`images`].
pub fn is_fundamental(solution: &[u8]) -> bool {
    Symmetry::VARIANTS[1..]
        .iter()
        .all(|symmetry| *solution <= *symmetry.image(solution))
}
