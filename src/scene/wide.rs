//! A part of a board of any size. The work grows with the pixels and with the rows in view.

use super::draw::figure;
use super::scores::score;
use super::{Ink, Point, Rect, Shape};
use crate::board::Place;
use serde::Deserialize;
use std::ops::Range;
use tsify::Tsify;

/// With no more rows than this in view, squares are drawn one by one.
pub const MAX_SQUARES_ACROSS: f64 = 40.0;
/// More attacked queens than this are red dust, and no longer ringed.
const MAX_RINGED: usize = 200;
/// The outer radius of the largest ring, in CSS pixels.
const RING_MARGIN: f64 = 9.5;
/// With more queens than this in the rows in view, an even sample of rows stands for them all.
const MAX_PLOTTED: usize = 1 << 17;
/// In the dust, a pixel with an attacked queen.
pub const ATTACKED_DUST: u8 = u8::MAX;

/// The square part that is in view. It is measured in squares.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Camera {
    pub top: f64,
    pub left: f64,
    pub span: f64,
}

#[derive(Default)]
pub struct WideBoard {
    pub n: u32,
    /// Both are in reading order.
    pub queens: Vec<Place>,
    pub attacked: Vec<Place>,
    /// The queen who is to move, and where to.
    pub chosen: Option<[Place; 2]>,
    /// Along her row, or none.
    pub conflicts: Vec<u8>,
}

/// Queens who are too small to draw, as how dark each pixel is, in reading order.
pub type Dust = Vec<u8>;

/// A camera's view on a picture of so many pixels across.
pub struct Lens {
    camera: Camera,
    side: f64,
    pixel_ratio: f64,
    cell: f64,
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Lens {
    pub fn new(camera: Camera, side: f64, pixel_ratio: f64) -> Self {
        let lines = |first: f64| first as u32..(first + camera.span).ceil() as u32;
        Self {
            camera,
            side,
            pixel_ratio,
            cell: side / camera.span,
            rows: lines(camera.top),
            cols: lines(camera.left),
        }
    }

    fn shows_squares(&self) -> bool {
        self.camera.span <= MAX_SQUARES_ACROSS
    }

    fn rect(&self, [row, col]: Place) -> Rect {
        let edge = |line: u32, first: f64| ((f64::from(line) - first) * self.cell).round();
        let (x, y) = (edge(col, self.camera.left), edge(row, self.camera.top));
        Rect {
            x,
            y,
            width: edge(col + 1, self.camera.left) - x,
            height: edge(row + 1, self.camera.top) - y,
        }
    }

    /// A square's centre. One in view is kept so far from the edges that its ring is whole.
    fn ring_centre(&self, place @ [row, col]: Place) -> Point {
        let Point { x, y } = self.rect(place).centre();
        let is_in_view = self.rows.contains(&row) && self.cols.contains(&col);
        // A canvas draws a line whose end is far outside it badly.
        let margin = if is_in_view {
            (RING_MARGIN * self.pixel_ratio).min(self.side / 2.0)
        } else {
            -self.side
        };
        let [x, y] = [x, y].map(|at| at.clamp(margin, self.side - margin));
        Point { x, y }
    }

    fn in_rows<'a>(&self, places: &'a [Place]) -> &'a [Place] {
        let first_of = |row: u32| places.partition_point(|place| place[0] < row);
        &places[first_of(self.rows.start)..first_of(self.rows.end)]
    }

    pub fn visible(&self, places: &[Place]) -> impl Iterator<Item = Place> {
        let in_rows = self.in_rows(places).iter().copied();
        in_rows.filter(|place| self.cols.contains(&place[1]))
    }
}

impl WideBoard {
    /// The dust, which lies on a light square's colour, and the shapes on top of it.
    pub fn draw(&self, lens: &Lens) -> (Option<Dust>, Vec<Shape>) {
        let mut shapes = Vec::new();
        if lens.shows_squares() {
            self.squares(lens, &mut shapes);
            return (None, shapes);
        }
        let unit = lens.pixel_ratio;
        let mut ring = |place: Place, radius: f64, inks: &[Ink]| {
            let (centre, radius) = (lens.ring_centre(place), radius.max(lens.cell / 2.0));
            let disc = |(at, &ink): (usize, &Ink)| Shape::Disc {
                centre,
                radius: radius + 1.5 * unit * (1.0 - at as f64),
                ink,
            };
            shapes.extend(inks.iter().enumerate().map(disc));
        };
        if let Some([queen, target]) = self.chosen {
            ring(target, 4.0 * unit, &[Ink::Accent, Ink::Paper]);
            ring(queen, 8.0 * unit, &[Ink::Accent, Ink::Paper]);
        }
        if lens.visible(&self.attacked).nth(MAX_RINGED).is_none() {
            for queen in lens.visible(&self.attacked) {
                ring(queen, 4.0 * unit, &[Ink::Paper, Ink::Alert]);
            }
        }
        if let Some(ends) = self.chosen {
            let [from, to] = ends.map(|end| lens.ring_centre(end));
            shapes.insert(
                0,
                Shape::Line {
                    from,
                    to,
                    width: 2.0 * unit,
                    ink: Ink::Accent,
                },
            );
        }
        (Some(self.dust(lens)), shapes)
    }

    fn dust(&self, lens: &Lens) -> Dust {
        let pixels = lens.side * lens.side;
        let queens = lens.in_rows(&self.queens);
        let stride = queens.len().div_ceil(MAX_PLOTTED).max(1);
        let in_view = (queens.len() / stride) as f64 * lens.camera.span / f64::from(self.n);
        // Few queens are large and dark, and many are faint, so that their number shows.
        let size = (0.02 * pixels / in_view)
            .sqrt()
            .min(4.0 * lens.pixel_ratio)
            .max(lens.cell)
            .max(1.0);
        let darkness = (28.0 * pixels / in_view).clamp(1.0, 254.0) as u8;
        let mut dust = vec![0; pixels as usize];
        let darken = |pixel: u8| pixel.saturating_add(darkness).min(ATTACKED_DUST - 1);
        for queens in queens.chunks(32).step_by(stride) {
            scatter(queens, lens, size as usize, &mut dust, darken);
        }
        scatter(
            lens.in_rows(&self.attacked),
            lens,
            size as usize,
            &mut dust,
            |_| ATTACKED_DUST,
        );
        dust
    }

    fn squares(&self, lens: &Lens, shapes: &mut Vec<Shape>) {
        let fill = |place, ink| Shape::Fill {
            rect: lens.rect(place),
            ink,
        };
        let width = (lens.cell * 0.06).max(lens.pixel_ratio).round();
        let outline = |place, ink| Shape::Outline {
            rect: lens.rect(place).inset(width / 2.0),
            width,
            ink,
        };
        for row in lens.rows.clone() {
            let dark = lens.cols.clone().filter(|col| (row + col) % 2 == 1);
            shapes.extend(dark.map(|col| fill([row, col], Ink::DarkSquare)));
        }
        for queen in lens.visible(&self.attacked) {
            shapes.extend([fill(queen, Ink::AlertWash), outline(queen, Ink::Alert)]);
        }
        if let Some([queen @ [row, _], target]) = self.chosen {
            shapes.extend([outline(target, Ink::Accent), outline(queen, Ink::Accent)]);
            let least = self.conflicts.get(target[1] as usize);
            let is_legible = lens.cell >= 19.0 * lens.pixel_ratio;
            for col in lens
                .cols
                .clone()
                .filter(|&col| is_legible && col != queen[1])
            {
                if let Some(count) = self.conflicts.get(col as usize) {
                    shapes.extend(score(
                        lens.rect([row, col]),
                        (*count).into(),
                        Some(count) == least,
                    ));
                }
            }
        }
        let queen = |place| Shape::Queen {
            rect: figure(lens.rect(place), lens.cell, lens.pixel_ratio),
            ink: Ink::Queen,
        };
        shapes.extend(lens.visible(&self.queens).map(queen));
    }
}

/// Changes a square of so many pixels across around each of the queens who are in view.
#[inline(never)]
fn scatter(queens: &[Place], lens: &Lens, size: usize, dust: &mut [u8], change: impl Fn(u8) -> u8) {
    let side = lens.side as usize;
    // In fixed point, since a million conversions from floats would take most of a frame.
    let fixed = |pixels: f64| (pixels * f64::from(u32::MAX)) as i64;
    let origin = |first: f64| fixed((0.5 - first) * lens.cell - (size - 1) as f64 / 2.0);
    let (cell, top, left) = (
        fixed(lens.cell),
        origin(lens.camera.top),
        origin(lens.camera.left),
    );
    let (first_col, width) = (lens.cols.start, lens.cols.len() as u32);
    for &[row, col] in queens {
        if col.wrapping_sub(first_col) >= width {
            continue;
        }
        let y = ((top + i64::from(row) * cell) >> 32) as usize;
        let x = ((left + i64::from(col) * cell) >> 32) as usize;
        let mut mark = |x: usize, y: usize| {
            if x < side && y < side {
                dust[y * side + x] = change(dust[y * side + x]);
            }
        };
        if size == 1 {
            mark(x, y);
        } else {
            (0..size * size)
                .for_each(|at| mark(x.wrapping_add(at % size), y.wrapping_add(at / size)));
        }
    }
}
