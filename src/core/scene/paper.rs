//! Helpers shared by the export formats, which use a white background and rounded numbers.

use super::{Ink, Theme};

/// Returns an ink's color in the light theme, as `RRGGBB` and an opacity.
pub fn colour(ink: Ink) -> (String, f64) {
    let (rgb, alpha) = Theme::Light.colour(ink)[1..].split_at(6);
    let [opacity] = rounded([f64::from(u8::from_str_radix(alpha, 16).unwrap_or(255)) / 255.0]);
    (rgb.to_ascii_uppercase(), opacity)
}

/// Rounds to three decimal places.
pub fn rounded<const N: usize>(numbers: [f64; N]) -> [f64; N] {
    numbers.map(|number| (number * 1000.0).round() / 1000.0)
}
