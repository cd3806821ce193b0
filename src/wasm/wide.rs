//! Exports for a board that is too large to cross the boundary with every frame.

use super::canvas::{Appearance, Painter, Surface};
use crate::scene::{self, ATTACKED_DUST, Camera, Ink, Lens};
use tsify::Ts;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

/// A replay or a checker fills it in. It must be freed.
#[wasm_bindgen]
#[derive(Default)]
pub struct WideBoard(pub(super) scene::WideBoard);

#[wasm_bindgen]
impl WideBoard {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Rows and columns by turns: of all the queens, or of the attacked ones, up to a limit.
    pub fn queens(&self, only_attacked: bool, limit: usize) -> Vec<u32> {
        let all = if only_attacked {
            &self.0.attacked
        } else {
            &self.0.queens
        };
        all[..limit.min(all.len())].as_flattened().to_vec()
    }

    /// The same for the first so many in view.
    pub fn visible(&self, camera: Ts<Camera>, limit: usize) -> Result<Vec<u32>, JsError> {
        let lens = Lens::new(camera.to_rust()?, 1.0, 1.0);
        Ok(lens.visible(&self.0.queens).take(limit).flatten().collect())
    }

    /// Undefined unless each row has one queen.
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
        let (dust, shapes) = self.0.draw(&Lens::new(camera, side, pixel_ratio));
        if let Some(dust) = dust {
            let pixels = pixels_of(&dust, &appearance);
            let image =
                ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side as u32)?;
            context.put_image_data(&image, 0.0, 0.0)?;
        }
        // Under the dust, since pixels that are put replace what is there.
        context.set_global_composite_operation("destination-over")?;
        context.set_fill_style_str(painter.colour(Ink::LightSquare));
        context.fill_rect(0.0, 0.0, side, side);
        context.set_global_composite_operation("source-over")?;
        painter.paint_all(&shapes)
    }
}

fn pixels_of(dust: &[u8], appearance: &Appearance) -> Vec<[u8; 4]> {
    let rgba = |ink, alpha| {
        let [_, red, green, blue] = appearance.theme().rgb(ink).to_be_bytes();
        [red, green, blue, alpha]
    };
    let [red, green, blue, _] = rgba(Ink::Queen, 0);
    let mut palette: [[u8; 4]; 256] = std::array::from_fn(|alpha| [red, green, blue, alpha as u8]);
    palette[usize::from(ATTACKED_DUST)] = rgba(Ink::Alert, u8::MAX);
    dust.iter()
        .map(|&darkness| palette[usize::from(darkness)])
        .collect()
}
