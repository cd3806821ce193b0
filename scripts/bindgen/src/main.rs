//! Writes the JavaScript glue for a wasm file.
//!
//! The generator must match the wasm-bindgen crate's version exactly. As a workspace member it
//! shares Cargo.lock, which keeps the two in step, and it builds far sooner than the full CLI.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, out_dir, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR NAME".into());
    };
    Ok(Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?)
}
