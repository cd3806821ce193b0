//! Paints a scene onto a canvas or into a file, and finds the square under a point.

use super::args::{self, Checked};
use super::lesson;
use super::trace::Place;
use crate::board::{Size, Square};
use crate::scene::{
    self, BoardView, Glide, Ink, Labels, Layout, Point, Position, QUEEN_BOX, QUEEN_PATH, Shape,
    Theme,
};
use js_sys::{Array, Reflect};
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

// Read through getters: serde's reader would add 25 KB of error formatting to the binary.
#[wasm_bindgen]
extern "C" {
    /// The `Frame` of www/engine/board.ts, which is also a puzzle.
    pub type Frame;

    #[wasm_bindgen(method, getter)]
    fn solution(frame: &Frame) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn heat(frame: &Frame) -> Option<Vec<f64>>;
    #[wasm_bindgen(method, getter = shadesAttacks)]
    fn shades_attacks(frame: &Frame) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn pointed(frame: &Frame) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = glideFrom)]
    fn glide_from(frame: &Frame) -> Vec<u8>;
    #[wasm_bindgen(method, getter = glideElapsed)]
    fn glide_elapsed(frame: &Frame) -> f64;
    #[wasm_bindgen(method, getter)]
    fn place(frame: &Frame) -> Option<Place>;
    #[wasm_bindgen(method, getter)]
    fn pointer(frame: &Frame) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn labels(frame: &Frame) -> String;
    #[wasm_bindgen(method, getter)]
    fn dark(frame: &Frame) -> bool;
    #[wasm_bindgen(method, getter)]
    fn side(frame: &Frame) -> f64;
    #[wasm_bindgen(method, getter = pixelRatio)]
    fn pixel_ratio(frame: &Frame) -> f64;
    #[wasm_bindgen(method, getter)]
    fn font(frame: &Frame) -> String;
    #[wasm_bindgen(method, getter)]
    fn colours(frame: &Frame) -> Option<Array>;
}

fn layout(frame: &Frame, size: Size) -> Layout {
    let labels = match frame.labels().as_str() {
        "index" => Labels::Index,
        "chess" => Labels::Chess,
        _ => Labels::None,
    };
    Layout::new(size, labels, frame.side(), frame.pixel_ratio())
}

fn shapes(frame: &Frame) -> Checked<Vec<Shape>> {
    let puzzle = &args::puzzle(frame)?;
    let attempt = frame
        .place()
        .map(|place| lesson::attempt(&place, &frame.pointer().unwrap_or_default()))
        .transpose()?;
    let squares = |key: &str| args::squares(key, &Reflect::get(frame, &key.into())?, puzzle.size());
    let heat: Vec<u64> = frame
        .heat()
        .unwrap_or_default()
        .iter()
        .map(|&count| count as u64)
        .collect();
    let view = BoardView {
        position: &Position {
            placed: squares("placed")?,
            shades_attacks: frame.shades_attacks() == Some(true),
            hinted: squares("hinted")?,
            to_lift: squares("toLift")?,
            cursor: squares("cursor")?.pop(),
        },
        heat: &heat,
        attempt: attempt.as_ref(),
        puzzle,
        solution: &frame.solution(),
        glide: Glide {
            from: &frame.glide_from(),
            elapsed: frame.glide_elapsed(),
        },
        trial: &squares("trial")?,
        pointed: frame.pointed().map(|pair| Square::new(pair[0], pair[1])),
    };
    Ok(scene::draw(&layout(frame, puzzle.size()), &view))
}

/// The frame as an SVG file, or else as a LaTeX document.
#[wasm_bindgen]
pub fn markup(frame: &Frame, is_svg: bool) -> Checked<String> {
    let write = if is_svg { scene::svg } else { scene::latex };
    Ok(write(frame.side(), &shapes(frame)?))
}

#[wasm_bindgen]
pub fn paint(context: &Context, frame: &Frame) -> Checked<()> {
    let painter = Painter {
        context,
        host_colours: frame.colours().unwrap_or_default(),
        theme: if frame.dark() {
            Theme::Dark
        } else {
            Theme::Light
        },
        font: &frame.font(),
        queen: Path2d::new_with_path_string(QUEEN_PATH)?,
    };
    context.clear_rect(0.0, 0.0, frame.side(), frame.side());
    context.set_line_cap("round");
    context.set_text_align("center");
    context.set_text_baseline("middle");
    shapes(frame)?
        .iter()
        .try_for_each(|shape| painter.paint(shape))
}

/// The `[row, col]` under a point, given in the canvas's pixels.
#[wasm_bindgen(js_name = squareAt)]
pub fn square_at(frame: &Frame, x: f64, y: f64) -> Checked<Option<Vec<u8>>> {
    let square = layout(frame, args::puzzle(frame)?.size()).square_at(Point { x, y });
    Ok(square.map(|square| vec![square.row, square.col]))
}

struct Painter<'a> {
    context: &'a Context,
    theme: Theme,
    /// What a host's style sheet has in place of the theme's colours, in the order of `THEMED`.
    host_colours: Array,
    font: &'a str,
    queen: Path2d,
}

const THEMED: [Ink; 4] = [Ink::LightSquare, Ink::DarkSquare, Ink::Queen, Ink::Label];

impl Painter<'_> {
    fn with_colour(&self, ink: Ink, set: fn(&Context, &str)) {
        let place = THEMED.iter().position(|&themed| themed == ink);
        let own = place.and_then(|at| self.host_colours.get(at as u32).as_string());
        set(
            self.context,
            own.as_deref().unwrap_or(self.theme.colour(ink)),
        );
    }

    fn paint(&self, shape: &Shape) -> Checked<()> {
        let context = self.context;
        let fill_with = |ink| self.with_colour(ink, Context::set_fill_style_str);
        let stroke_with = |ink, width| {
            self.with_colour(ink, Context::set_stroke_style_str);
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
                context.set_font(&format!("{}px {}", height as u32, self.font));
                context.fill_text(text, centre.x, centre.y)?;
            }
        }
        Ok(())
    }
}
