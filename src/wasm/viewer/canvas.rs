//! Paints a scene onto a canvas or into a file, and finds the square under a point.

use nqueens_core::board::Square;
use nqueens_core::scene::{
    self, BoardView, Glide, LocalOverlay, PlayOverlay, Point, SearchOverlay, Shape,
};
use nqueens_wasm_shared::painter::{Appearance, Painter, Surface};
use nqueens_wasm_shared::{Converted, PuzzleData, to_js};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// What is on a board. See `scene::BoardView`.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    board: PuzzleData,
    #[serde(default)]
    solution: Vec<u8>,
    #[serde(default)]
    trial: Vec<Square>,
    #[serde(default)]
    pointed: Option<Square>,
    #[serde(default)]
    heat: Vec<u64>,
    #[serde(default)]
    position: PlayOverlay,
    /// A step of a search, which includes its own queens.
    #[serde(default)]
    search: Option<SearchOverlay>,
    #[serde(default)]
    local: Option<LocalOverlay>,
}

impl Picture {
    fn write(&self, surface: &Surface, format: fn(f64, &[Shape]) -> String) -> String {
        format(surface.side, &self.shapes(surface, Glide::default()))
    }

    fn shapes(&self, surface: &Surface, glide: Glide) -> Vec<Shape> {
        let view = BoardView {
            puzzle: &self.board.puzzle(),
            solution: &self.solution,
            glide,
            trial: &self.trial,
            pointed: self.pointed,
            overlay: self.search.as_ref(),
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

/// Returns the square under a point, given in the canvas's pixels.
#[wasm_bindgen(js_name = squareAt)]
pub fn square_at(n: usize, surface: Ts<Surface>, x: f64, y: f64) -> Converted<Option<Ts<Square>>> {
    let square = surface.to_rust()?.layout(n).square_at(Point { x, y });
    square.map(to_js).transpose()
}

/// Returns the left edge, top edge and side length of the board without its labels, in canvas
/// pixels.
#[wasm_bindgen(js_name = boardArea)]
pub fn board_area(surface: Ts<Surface>) -> Converted<Vec<f64>> {
    let board = surface.to_rust()?.layout(1).board;
    Ok(vec![board.x, board.y, board.width])
}
