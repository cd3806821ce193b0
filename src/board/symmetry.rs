use super::Square;
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// A way to turn or flip a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Symmetry {
    Identity,
    /// Clockwise.
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    /// Left for right.
    Mirror,
    /// Top for bottom.
    Flip,
    /// About the diagonal from the top left.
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

/// A solution's distinct images, itself first, each with the first symmetry that gives it.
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

/// Whether a solution is the least of its images.
pub fn is_fundamental(solution: &[u8]) -> bool {
    Symmetry::VARIANTS[1..]
        .iter()
        .all(|symmetry| *solution <= *symmetry.image(solution))
}
