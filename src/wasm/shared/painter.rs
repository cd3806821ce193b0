//! Paints shapes onto a canvas.

use crate::size;
use nqueens_core::scene::{Ink, Labels, Layout, QUEEN_BOX, QUEEN_PATH, Shape, Theme};
use serde::Deserialize;
use std::f64::consts::TAU;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

/// What a picture is drawn on.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    /// The width and the height, in device pixels.
    pub side: f64,
    pub pixel_ratio: f64,
    labels: Labels,
}

/// The theme, font and animation of a canvas. Exported files have none of these.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Appearance {
    is_dark: bool,
    font: String,
    /// Colors from the style sheet that override the theme's colors.
    #[serde(default)]
    colours: Option<Colours>,
    /// See `scene::Glide`.
    #[serde(default)]
    pub glide_from: Vec<u8>,
    #[serde(default)]
    pub glide_elapsed: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Colours {
    light_square: String,
    dark_square: String,
    queen: String,
    label: String,
}

impl Surface {
    pub fn layout(&self, n: usize) -> Layout {
        Layout::new(size(n), self.labels, self.side, self.pixel_ratio)
    }
}

pub struct Painter<'a> {
    context: &'a Context,
    appearance: &'a Appearance,
    queen: Path2d,
}

impl Appearance {
    pub fn theme(&self) -> Theme {
        if self.is_dark {
            Theme::Dark
        } else {
            Theme::Light
        }
    }
}

impl<'a> Painter<'a> {
    /// Clears the canvas.
    pub fn new(
        context: &'a Context,
        appearance: &'a Appearance,
        side: f64,
    ) -> Result<Self, JsValue> {
        context.clear_rect(0.0, 0.0, side, side);
        context.set_line_cap("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        let queen = Path2d::new_with_path_string(QUEEN_PATH)?;
        Ok(Self {
            context,
            appearance,
            queen,
        })
    }

    pub fn paint_all(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let mut batches = shapes.chunk_by(|one, next| pen(one).is_some() && pen(one) == pen(next));
        batches.try_for_each(|batch| self.paint(batch))
    }

    pub fn colour(&self, ink: Ink) -> &str {
        match (ink, &self.appearance.colours) {
            (Ink::LightSquare, Some(colours)) => &colours.light_square,
            (Ink::DarkSquare, Some(colours)) => &colours.dark_square,
            (Ink::Queen, Some(colours)) => &colours.queen,
            (Ink::Label, Some(colours)) => &colours.label,
            _ => self.appearance.theme().colour(ink),
        }
    }

    /// Paints one shape, or several shapes that share a pen.
    fn paint(&self, batch: &[Shape]) -> Result<(), JsValue> {
        let context = self.context;
        let fill_with = |ink| context.set_fill_style_str(self.colour(ink));
        let stroke_with = |ink, width| {
            context.set_stroke_style_str(self.colour(ink));
            context.set_line_width(width);
        };
        match batch[0] {
            Shape::Fill { ink, .. } => {
                fill_with(ink);
                for shape in batch {
                    if let Shape::Fill { rect, .. } = shape {
                        context.fill_rect(rect.x, rect.y, rect.width, rect.height);
                    }
                }
            }
            Shape::Outline { rect, width, ink } => {
                stroke_with(ink, width);
                context.stroke_rect(rect.x, rect.y, rect.width, rect.height);
            }
            Shape::Line { width, ink, .. } => {
                stroke_with(ink, width);
                context.begin_path();
                for shape in batch {
                    if let Shape::Line { from, to, .. } = shape {
                        context.move_to(from.x, from.y);
                        context.line_to(to.x, to.y);
                    }
                }
                context.stroke();
            }
            Shape::Disc {
                centre,
                radius,
                ink,
            } => {
                fill_with(ink);
                context.begin_path();
                context.arc(centre.x, centre.y, radius, 0.0, TAU)?;
                context.fill();
            }
            Shape::Queen { rect, ink } => {
                fill_with(ink);
                let (across, down) = (rect.width / QUEEN_BOX, rect.height / QUEEN_BOX);
                context.set_transform(across, 0.0, 0.0, down, rect.x, rect.y)?;
                context.fill_with_path_2d(&self.queen);
                context.reset_transform()?;
            }
            Shape::Label {
                ref text,
                centre,
                height,
                ink,
            } => {
                fill_with(ink);
                context.set_font(&format!("{height}px {}", self.appearance.font));
                context.fill_text(text, centre.x, centre.y)?;
            }
        }
        Ok(())
    }
}

/// Lines or fills with the same pen are painted together, which is much quicker.
fn pen(shape: &Shape) -> Option<(Ink, f64)> {
    match *shape {
        Shape::Line { ink, width, .. } => Some((ink, width)),
        Shape::Fill { ink, .. } => Some((ink, 0.0)),
        _ => None,
    }
}
