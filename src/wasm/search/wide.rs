//! Exports for a board that is too large to copy between wasm and JavaScript on every frame.

use nqueens_core::board::attacked_queens;
use nqueens_core::scene::{self, ATTACKED_PIXEL, Camera, Ink, Projection};
use nqueens_wasm_shared::painter::{Appearance, Painter, Surface};
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

/// A large board, filled in by a replay or a checker. JavaScript must free it.
#[wasm_bindgen]
#[derive(Default)]
pub struct WideBoard(pub(super) scene::WideBoard);

#[wasm_bindgen]
impl WideBoard {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the queens, given as alternating rows and columns.
    pub fn fill(&mut self, n: u32, queens: &[u32], has_attacks: bool) {
        let queens = queens.as_chunks().0;
        self.0 = scene::WideBoard {
            n,
            queens: queens.into(),
            attacked: if has_attacks {
                attacked_queens(n, queens)
            } else {
                Vec::new()
            },
            ..Default::default()
        };
    }

    /// Returns up to `limit` queens, or only attacked queens, as alternating rows and columns.
    pub fn queens(&self, only_attacked: bool, limit: usize) -> Vec<u32> {
        let all = if only_attacked {
            &self.0.attacked
        } else {
            &self.0.queens
        };
        all[..limit.min(all.len())].as_flattened().to_vec()
    }

    /// Returns the first `limit` visible queens, as alternating rows and columns.
    pub fn visible(&self, camera: Ts<Camera>, limit: usize) -> Result<Vec<u32>, JsError> {
        let projection = Projection::new(camera.to_rust()?, 1.0, 1.0);
        Ok(projection
            .visible(&self.0.queens)
            .take(limit)
            .flatten()
            .collect())
    }

    /// Returns each row's column, or `undefined` unless every row has exactly one queen.
    pub fn columns(&self) -> Option<Vec<u32>> {
        let scene::WideBoard { n, queens, .. } = &self.0;
        let column = |(row, queen): (u32, &[u32; 2])| (queen[0] == row).then_some(queen[1]);
        let columns: Vec<u32> = (0..).zip(queens).map(column).collect::<Option<_>>()?;
        (columns.len() == *n as usize).then_some(columns)
    }

    pub fn paint(
        &self,
        context: &Context,
        camera: Ts<Camera>,
        surface: Ts<Surface>,
        appearance: Ts<Appearance>,
    ) -> Result<(), JsValue> {
        let read =
            || Ok::<_, JsError>((camera.to_rust()?, surface.to_rust()?, appearance.to_rust()?));
        let (
            camera,
            Surface {
                side, pixel_ratio, ..
            },
            appearance,
        ) = read()?;
        let painter = Painter::new(context, &appearance, side)?;
        let (density, shapes) = self.0.draw(&Projection::new(camera, side, pixel_ratio));
        if let Some(density) = density {
            let pixels = pixels_of(&density, &appearance);
            let image =
                ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side as u32)?;
            context.put_image_data(&image, 0.0, 0.0)?;
        }
        // Paint the background behind the density map afterward, since `putImageData` replaces
        // existing pixels.
        context.set_global_composite_operation("destination-over")?;
        context.set_fill_style_str(painter.colour(Ink::LightSquare));
        context.fill_rect(0.0, 0.0, side, side);
        context.set_global_composite_operation("source-over")?;
        painter.paint_all(&shapes)
    }
}

fn pixels_of(density: &[u8], appearance: &Appearance) -> Vec<[u8; 4]> {
    let rgba = |ink, alpha| {
        let [_, red, green, blue] = appearance.theme().rgb(ink).to_be_bytes();
        [red, green, blue, alpha]
    };
    let [red, green, blue, _] = rgba(Ink::Queen, 0);
    let mut palette: [[u8; 4]; 256] = std::array::from_fn(|alpha| [red, green, blue, alpha as u8]);
    palette[usize::from(ATTACKED_PIXEL)] = rgba(Ink::Alert, u8::MAX);
    density
        .iter()
        .map(|&darkness| palette[usize::from(darkness)])
        .collect()
}
