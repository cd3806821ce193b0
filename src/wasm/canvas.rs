//! Paints a scene onto a canvas, and finds the square under a point.

use super::args::{self, Checked};
use super::from_js;
use crate::board::{Puzzle, Square};
use crate::scene::{self, BoardView, Glide, Layout, Point, QUEEN_BOX, QUEEN_PATH, Shape, Theme};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

/// Everything that one painted frame depends on.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    n: u32,
    pinned: Vec<(u8, u8)>,
    blocked: Vec<(u8, u8)>,
    solution: Vec<u8>,
    trial: Vec<(u8, u8)>,
    pointed: Option<(u8, u8)>,
    glide_from: Vec<u8>,
    glide_elapsed: f64,
    #[tsify(type = "'index' | 'chess' | 'none'")]
    labels: String,
    dark: bool,
    /// The canvas's width and height in device pixels.
    side: f64,
    pixel_ratio: f64,
    font: String,
}

impl Frame {
    fn layout(&self) -> Checked<Layout> {
        let labels = match self.labels.as_str() {
            "index" => scene::Labels::Index,
            "chess" => scene::Labels::Chess,
            _ => scene::Labels::None,
        };
        let size = args::size("n", &self.n.into())?;
        Ok(Layout::new(size, labels, self.side, self.pixel_ratio))
    }
}

fn squares(pairs: &[(u8, u8)]) -> Vec<Square> {
    pairs
        .iter()
        .map(|&(row, col)| Square::new(row, col))
        .collect()
}

#[wasm_bindgen]
pub fn paint(context: &Context, frame: Ts<Frame>) -> Checked<()> {
    let frame = from_js(&frame)?;
    let layout = frame.layout()?;
    let view = BoardView {
        puzzle: &Puzzle::new(
            layout.size,
            &squares(&frame.pinned),
            &squares(&frame.blocked),
        ),
        solution: &frame.solution,
        glide: Glide {
            from: &frame.glide_from,
            elapsed: frame.glide_elapsed,
        },
        trial: &squares(&frame.trial),
        pointed: frame.pointed.map(|(row, col)| Square::new(row, col)),
    };
    let painter = Painter {
        context,
        theme: if frame.dark {
            Theme::Dark
        } else {
            Theme::Light
        },
        font: &frame.font,
        queen: Path2d::new_with_path_string(QUEEN_PATH)?,
    };
    context.clear_rect(0.0, 0.0, frame.side, frame.side);
    context.set_line_cap("round");
    context.set_text_align("center");
    context.set_text_baseline("middle");
    scene::draw(&layout, &view)
        .iter()
        .try_for_each(|shape| painter.paint(shape))
}

/// The `[row, col]` under a point, given in the canvas's pixels.
#[wasm_bindgen(js_name = squareAt)]
pub fn square_at(frame: Ts<Frame>, x: f64, y: f64) -> Checked<Option<Vec<u8>>> {
    let square = from_js(&frame)?.layout()?.square_at(Point { x, y });
    Ok(square.map(|square| vec![square.row, square.col]))
}

struct Painter<'a> {
    context: &'a Context,
    theme: Theme,
    font: &'a str,
    queen: Path2d,
}

impl Painter<'_> {
    fn paint(&self, shape: &Shape) -> Checked<()> {
        let context = self.context;
        let fill_with = |ink| context.set_fill_style_str(self.theme.colour(ink));
        let stroke_with = |ink, width| {
            context.set_stroke_style_str(self.theme.colour(ink));
            context.set_line_width(width);
        };
        match *shape {
            Shape::Fill { rect, ink } => {
                fill_with(ink);
                context.fill_rect(rect.x, rect.y, rect.width, rect.height);
            }
            Shape::Outline { rect, width, ink } => {
                stroke_with(ink, width);
                context.stroke_rect(rect.x, rect.y, rect.width, rect.height);
            }
            Shape::Line {
                from,
                to,
                width,
                ink,
            } => {
                stroke_with(ink, width);
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                context.stroke();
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
                context.set_font(&format!("{}px {}", height as u32, self.font));
                context.fill_text(text, centre.x, centre.y)?;
            }
        }
        Ok(())
    }
}
