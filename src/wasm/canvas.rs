//! Paints a scene onto a canvas or into a file, and finds the square under a point.

use super::trace::TracePoint;
use super::{Board, Converted, size, to_js};
use crate::board::Square;
use crate::scene::{
    self, BoardView, Glide, Ink, Labels, Layout, LocalOverlay, Point, Position, QUEEN_BOX,
    QUEEN_PATH, SearchOverlay, Shape, Theme,
};
use crate::trace::Pointer;
use serde::Deserialize;
use std::f64::consts::TAU;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

/// What is on a board. See `scene::BoardView`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    board: Board,
    #[serde(default)]
    solution: Vec<u8>,
    #[serde(default)]
    trial: Vec<Square>,
    #[serde(default)]
    pointed: Option<Square>,
    #[serde(default)]
    heat: Vec<u64>,
    #[serde(default)]
    position: Position,
    /// The step of a search, which brings its own queens.
    #[serde(default)]
    search: Option<TracePoint>,
    #[serde(default)]
    pointer: Option<Pointer>,
    /// A student is to predict the search's next move.
    #[serde(default)]
    is_question: bool,
    #[serde(default)]
    wrong_guess: Option<Square>,
    #[serde(default)]
    local: Option<LocalOverlay>,
}

/// What a picture is drawn on.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Surface {
    /// The width and the height, in device pixels.
    pub(super) side: f64,
    pub(super) pixel_ratio: f64,
    labels: Labels,
}

/// How a canvas differs from paper.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Appearance {
    is_dark: bool,
    font: String,
    /// What the style sheet has in place of the theme's colours.
    #[serde(default)]
    colours: Option<Colours>,
    /// See `scene::Glide`.
    #[serde(default)]
    glide_from: Vec<u8>,
    #[serde(default)]
    glide_elapsed: f64,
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
    fn layout(&self, n: usize) -> Layout {
        Layout::new(size(n), self.labels, self.side, self.pixel_ratio)
    }
}

impl Picture {
    fn write(&self, surface: &Surface, format: fn(f64, &[Shape]) -> String) -> String {
        format(surface.side, &self.shapes(surface, Glide::default()))
    }

    fn shapes(&self, surface: &Surface, glide: Glide) -> Vec<Shape> {
        let overlay = self.search.as_ref().map(|point| {
            let (walker, moment) = point.walker_and_moment();
            match self.is_question {
                true => SearchOverlay::for_prediction(&walker, self.pointer, self.wrong_guess),
                false => SearchOverlay::new(&walker, moment.as_ref(), self.pointer),
            }
        });
        let view = BoardView {
            puzzle: &self.board.puzzle(),
            solution: &self.solution,
            glide,
            trial: &self.trial,
            pointed: self.pointed,
            overlay: overlay.as_ref(),
            local: self.local.as_ref(),
            position: &self.position,
            heat: &self.heat,
        };
        scene::draw(&surface.layout(self.board.n.get()), &view)
    }
}

#[wasm_bindgen]
pub fn svg(picture: Ts<Picture>, surface: Ts<Surface>) -> Converted<String> {
    Ok(picture.to_rust()?.write(&surface.to_rust()?, scene::svg))
}

#[wasm_bindgen]
pub fn latex(picture: Ts<Picture>, surface: Ts<Surface>) -> Converted<String> {
    Ok(picture.to_rust()?.write(&surface.to_rust()?, scene::latex))
}

#[wasm_bindgen]
pub fn paint(
    context: &Context,
    picture: Ts<Picture>,
    surface: Ts<Surface>,
    appearance: Ts<Appearance>,
) -> Result<(), JsValue> {
    let read = || {
        Ok::<_, JsError>((
            picture.to_rust()?,
            surface.to_rust()?,
            appearance.to_rust()?,
        ))
    };
    let (picture, surface, appearance) = read()?;
    let painter = Painter::new(context, &appearance, surface.side)?;
    let glide = Glide {
        from: &appearance.glide_from,
        elapsed: appearance.glide_elapsed,
    };
    painter.paint_all(&picture.shapes(&surface, glide))
}

/// Lines or fills with the same pen are painted together, which is much quicker.
fn pen(shape: &Shape) -> Option<(Ink, f64)> {
    match *shape {
        Shape::Line { ink, width, .. } => Some((ink, width)),
        Shape::Fill { ink, .. } => Some((ink, 0.0)),
        _ => None,
    }
}

/// The square under a point, given in the canvas's pixels.
#[wasm_bindgen(js_name = squareAt)]
pub fn square_at(n: usize, surface: Ts<Surface>, x: f64, y: f64) -> Converted<Option<Ts<Square>>> {
    let square = surface.to_rust()?.layout(n).square_at(Point { x, y });
    square.map(to_js).transpose()
}

/// The left, top and side of the squares without their labels, in the canvas's pixels.
#[wasm_bindgen(js_name = boardArea)]
pub fn board_area(surface: Ts<Surface>) -> Converted<Vec<f64>> {
    let board = surface.to_rust()?.layout(1).board;
    Ok(vec![board.x, board.y, board.width])
}

pub(super) struct Painter<'a> {
    context: &'a Context,
    appearance: &'a Appearance,
    queen: Path2d,
}

impl Appearance {
    pub(super) fn theme(&self) -> Theme {
        if self.is_dark {
            Theme::Dark
        } else {
            Theme::Light
        }
    }
}

impl<'a> Painter<'a> {
    /// Clears the canvas.
    pub(super) fn new(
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

    pub(super) fn paint_all(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let mut batches = shapes.chunk_by(|one, next| pen(one).is_some() && pen(one) == pen(next));
        batches.try_for_each(|batch| self.paint(batch))
    }

    pub(super) fn colour(&self, ink: Ink) -> &str {
        match (ink, &self.appearance.colours) {
            (Ink::LightSquare, Some(colours)) => &colours.light_square,
            (Ink::DarkSquare, Some(colours)) => &colours.dark_square,
            (Ink::Queen, Some(colours)) => &colours.queen,
            (Ink::Label, Some(colours)) => &colours.label,
            _ => self.appearance.theme().colour(ink),
        }
    }

    /// One shape, or several with one pen.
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
