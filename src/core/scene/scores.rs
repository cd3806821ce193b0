//! A step of local search: the scores on the squares, and the move being made or considered.

use super::draw::Drawing;
use super::{Ink, Rect, Shape};
use crate::board::Square;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct LocalOverlay {
    /// Queens that are not one per row, and so cannot be passed as
    /// [`BoardView::solution`](super::BoardView::solution).
    pub queens: Vec<Square>,
    /// Lines are drawn between any of these queens that attack each other.
    pub joined: Vec<Square>,
    /// Each square with its score, and whether that score is among the best.
    pub scores: Vec<(Square, u32, bool)>,
    /// The old and new squares of the queen that just moved.
    pub moved: Option<[Square; 2]>,
    /// The queen that moves next. `target` is its destination.
    pub chosen: Option<Square>,
    pub target: Option<Square>,
    pub is_refused: bool,
}

/// Returns the shapes for a square's score. A best score gets a badge, so that it does not rely on
/// color alone.
pub(super) fn score(rect: Rect, value: u32, is_best: bool) -> impl Iterator<Item = Shape> {
    let (centre, text) = (rect.at(0.5, 0.52), value.to_string());
    let badge = Shape::Disc {
        centre: rect.centre(),
        radius: rect.width * 0.38,
        ink: Ink::Accent,
    };
    let label = Shape::Label {
        height: (rect.width * if text.len() > 2 { 0.32 } else { 0.38 }).round(),
        text,
        centre,
        ink: if is_best { Ink::Paper } else { Ink::Queen },
    };
    is_best.then_some(badge).into_iter().chain([label])
}

impl Drawing<'_> {
    pub fn local_search(&mut self, overlay: &LocalOverlay) {
        if let Some([from, to]) = overlay.moved {
            self.fill(from, Ink::RowWash);
            self.fill(to, Ink::AccentWash);
        }
        self.attack_lines(&overlay.joined);
        let ink = if overlay.is_refused {
            Ink::Alert
        } else {
            Ink::Accent
        };
        if let Some(queen) = overlay.chosen {
            self.outline(queen, Ink::Accent);
        }
        if let Some(target) = overlay.target {
            self.outline(target, ink);
            if overlay.scores.is_empty() && overlay.chosen != Some(target) {
                self.queen(self.layout.rect(target), Ink::TrialQueen);
            }
            if overlay.is_refused {
                self.diagonal_cross(target, 0.3, ink);
            }
        }
        let is_legible = self.layout.cell() >= 19.0 * self.layout.pixel_ratio;
        for &(square, value, is_best) in overlay.scores.iter().filter(|each| is_legible || each.2) {
            let shapes = score(self.layout.rect(square), value, is_best);
            self.shapes
                .extend(shapes.take(if is_legible { 2 } else { 1 }));
        }
        for &queen in &overlay.queens {
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
    }
}
