//! Writes the JavaScript glue for a wasm file.
//!
//! The generator must match the wasm-bindgen crate's version exactly. As a workspace member it
//! shares Cargo.lock, which keeps the two in step, and it builds far sooner than the full CLI.

use std::{env, error::Error, fs, path::Path};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;

    // Each import's name holds a random hash, which gzip cannot shrink.
    let mut glue = output.js().to_owned();
    for (index, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let short = format!("i{index}");
        glue = glue.replace(&format!("{}:", import.name), &format!("{short}:"));
        import.name = short;
    }
    output.emit(out_dir)?;
    fs::write(Path::new(out_dir).join("nqueens.js"), glue)?;
    Ok(())
}
