//! Draws part of a board of any size. The cost depends on the number of pixels and visible rows.

use super::draw::queen_box;
use super::scores::score;
use super::{Ink, Point, Rect, Shape};
use crate::board::Place;
use serde::Deserialize;
use std::ops::Range;
use tsify::Tsify;

/// If at most this many rows are visible, squares are drawn individually.
pub const MAX_SQUARES_ACROSS: f64 = 40.0;
/// If more attacked queens than this are visible, they are drawn as red pixels without rings.
const MAX_RINGED: usize = 200;
/// The outer radius of the largest ring, in CSS pixels.
const RING_MARGIN: f64 = 9.5;
/// If the visible rows hold more queens than this, an evenly spaced sample of rows is plotted.
const MAX_PLOTTED: usize = 1 << 17;
/// The value in a [`Density`] map for a pixel with an attacked queen.
pub const ATTACKED_PIXEL: u8 = u8::MAX;

/// The square region of the board that is visible, measured in squares.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Camera {
    pub top: f64,
    pub left: f64,
    pub span: f64,
}

#[derive(Default)]
pub struct WideBoard {
    pub n: u32,
    /// `queens` and `attacked` are both sorted in reading order.
    pub queens: Vec<Place>,
    pub attacked: Vec<Place>,
    /// The queen that moves next, and its destination.
    pub chosen: Option<[Place; 2]>,
    /// The number of conflicts on each square of the chosen queen's row, or empty.
    pub conflicts: Vec<u8>,
}

/// A darkness value for each pixel in reading order, used when queens are too small to draw.
pub type Density = Vec<u8>;

/// Maps a camera's view onto a picture that is `side` pixels wide.
pub struct Projection {
    camera: Camera,
    side: f64,
    pixel_ratio: f64,
    cell: f64,
    rows: Range<u32>,
    cols: Range<u32>,
}

impl Projection {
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

    /// Returns a square's center. For a visible square, the point is moved far enough from the
    /// edges that its ring is not clipped.
    fn ring_centre(&self, place @ [row, col]: Place) -> Point {
        let Point { x, y } = self.rect(place).centre();
        let is_in_view = self.rows.contains(&row) && self.cols.contains(&col);
        // A canvas draws a line badly if one end is far outside the canvas.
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
    /// Returns the density map, if one is needed, and the shapes to draw on top of it. The
    /// background is the color of a light square.
    pub fn draw(&self, projection: &Projection) -> (Option<Density>, Vec<Shape>) {
        let mut shapes = Vec::new();
        if projection.shows_squares() {
            self.squares(projection, &mut shapes);
            return (None, shapes);
        }
        let unit = projection.pixel_ratio;
        let mut ring = |place: Place, radius: f64, inks: &[Ink]| {
            let (centre, radius) = (
                projection.ring_centre(place),
                radius.max(projection.cell / 2.0),
            );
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
        if projection.visible(&self.attacked).nth(MAX_RINGED).is_none() {
            for queen in projection.visible(&self.attacked) {
                ring(queen, 4.0 * unit, &[Ink::Paper, Ink::Alert]);
            }
        }
        if let Some(ends) = self.chosen {
            let [from, to] = ends.map(|end| projection.ring_centre(end));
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
        (Some(self.density(projection)), shapes)
    }

    fn density(&self, projection: &Projection) -> Density {
        let pixels = projection.side * projection.side;
        let queens = projection.in_rows(&self.queens);
        let stride = queens.len().div_ceil(MAX_PLOTTED).max(1);
        let in_view = (queens.len() / stride) as f64 * projection.camera.span / f64::from(self.n);
        // Dots are large and dark when there are few queens and faint when there are many, so that
        // the density stays visible.
        let size = (0.02 * pixels / in_view)
            .sqrt()
            .min(4.0 * projection.pixel_ratio)
            .max(projection.cell)
            .max(1.0);
        let darkness = (28.0 * pixels / in_view).clamp(1.0, 254.0) as u8;
        let mut density = vec![0; pixels as usize];
        let darken = |pixel: u8| pixel.saturating_add(darkness).min(ATTACKED_PIXEL - 1);
        for queens in queens.chunks(32).step_by(stride) {
            scatter(queens, projection, size as usize, &mut density, darken);
        }
        scatter(
            projection.in_rows(&self.attacked),
            projection,
            size as usize,
            &mut density,
            |_| ATTACKED_PIXEL,
        );
        density
    }

    fn squares(&self, projection: &Projection, shapes: &mut Vec<Shape>) {
        let fill = |place, ink| Shape::Fill {
            rect: projection.rect(place),
            ink,
        };
        let width = (projection.cell * 0.06).max(projection.pixel_ratio).round();
        let outline = |place, ink| Shape::Outline {
            rect: projection.rect(place).inset(width / 2.0),
            width,
            ink,
        };
        for row in projection.rows.clone() {
            let dark = projection.cols.clone().filter(|col| (row + col) % 2 == 1);
            shapes.extend(dark.map(|col| fill([row, col], Ink::DarkSquare)));
        }
        for queen in projection.visible(&self.attacked) {
            shapes.extend([fill(queen, Ink::AlertWash), outline(queen, Ink::Alert)]);
        }
        if let Some([queen @ [row, _], target]) = self.chosen {
            shapes.extend([outline(target, Ink::Accent), outline(queen, Ink::Accent)]);
            let least = self.conflicts.get(target[1] as usize);
            let is_legible = projection.cell >= 19.0 * projection.pixel_ratio;
            for col in projection
                .cols
                .clone()
                .filter(|&col| is_legible && col != queen[1])
            {
                if let Some(count) = self.conflicts.get(col as usize) {
                    shapes.extend(score(
                        projection.rect([row, col]),
                        (*count).into(),
                        Some(count) == least,
                    ));
                }
            }
        }
        let queen = |place| Shape::Queen {
            rect: queen_box(
                projection.rect(place),
                projection.cell,
                projection.pixel_ratio,
            ),
            ink: Ink::Queen,
        };
        shapes.extend(projection.visible(&self.queens).map(queen));
    }
}

/// Applies `change` to a block of `size` × `size` pixels around each visible queen.
#[inline(never)]
fn scatter(
    queens: &[Place],
    projection: &Projection,
    size: usize,
    density: &mut [u8],
    change: impl Fn(u8) -> u8,
) {
    let side = projection.side as usize;
    // In fixed point, since a million conversions from floats would take most of a frame.
    let fixed = |pixels: f64| (pixels * f64::from(u32::MAX)) as i64;
    let origin = |first: f64| fixed((0.5 - first) * projection.cell - (size - 1) as f64 / 2.0);
    let (cell, top, left) = (
        fixed(projection.cell),
        origin(projection.camera.top),
        origin(projection.camera.left),
    );
    let (first_col, width) = (projection.cols.start, projection.cols.len() as u32);
    for &[row, col] in queens {
        if col.wrapping_sub(first_col) >= width {
            continue;
        }
        let y = ((top + i64::from(row) * cell) >> 32) as usize;
        let x = ((left + i64::from(col) * cell) >> 32) as usize;
        let mut mark = |x: usize, y: usize| {
            if x < side && y < side {
                density[y * side + x] = change(density[y * side + x]);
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
