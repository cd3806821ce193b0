//! Draws a heat map: a number on each square, shaded by its size.

use super::draw::Drawing;
use super::{BoardView, HEAT_COLOURS, Ink, Shape};

impl Drawing<'_> {
    /// The shades range from the smallest nonzero count to the largest.
    pub fn heat(&mut self, view: &BoardView) {
        let counts = view.heat;
        let used = || counts.iter().copied().filter(|&count| count > 0);
        let (least, most) = (used().min().unwrap_or(0), used().max().unwrap_or(0));
        let layout = self.layout;
        let characters = short(most).len().max(3) as f64;
        let height = (layout.cell() * (1.3 / characters).min(0.34)).round();
        for (square, &count) in layout.size.squares().zip(counts) {
            let steps = HEAT_COLOURS.len() as u64 - 2;
            let shade = match count {
                0 => 0,
                // A pinned queen is drawn in blue, so its square gets the lightest blue.
                _ if view.puzzle.pinned().contains(square) => 1,
                _ => 1 + ((count - least) * steps + (most - least) / 2) / (most - least).max(1),
            };
            let rect = layout.rect(square);
            self.fill(square, Ink::Paper);
            self.shapes.push(Shape::Fill {
                rect: rect.inset(layout.pixel_ratio.round() / 2.0),
                ink: Ink::Heat(shade as u8),
            });
            // Skip occupied squares: a placed queen's number would just be the total.
            let is_taken = view.position.placed.contains(&square)
                || view.puzzle.pinned().contains(square)
                || view.puzzle.blocked().contains(square);
            if height >= 8.0 * layout.pixel_ratio && !is_taken {
                let has_queen = view.solution.get(usize::from(square.row)) == Some(&square.col);
                let centre = rect.at(0.5, if has_queen { 0.76 } else { 0.52 });
                let ink = if count == 0 {
                    Ink::Attacked
                } else {
                    Ink::Queen
                };
                self.shapes.push(Shape::Label {
                    text: short(count),
                    centre,
                    height,
                    ink,
                });
            }
        }
    }
}

/// Formats a count in at most four characters, rounding to the nearest value.
fn short(count: u64) -> String {
    if count < 10_000 {
        return format!("{count}");
    }
    // A count that would round to 1000k is 1.0M.
    let (unit, letter) = match count {
        ..999_500 => (1000, 'k'),
        999_500..999_500_000 => (1_000_000, 'M'),
        _ => (1_000_000_000, 'G'),
    };
    match (10 * count + unit / 2) / unit {
        tenths @ ..100 => format!("{}.{}{letter}", tenths / 10, tenths % 10),
        _ => format!("{}{letter}", (count + unit / 2) / unit),
    }
}

#[test]
fn shortens_to_the_nearest() {
    let counts = [9999, 10_500, 999_499, 999_500, 1_290_831, 9_960_000];
    assert_eq!(
        counts.map(short),
        ["9999", "11k", "999k", "1.0M", "1.3M", "10M"]
    );
}
