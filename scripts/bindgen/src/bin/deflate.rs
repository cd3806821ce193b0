//! `deflate FROM TO` packs the wasm for the script to carry. Zopfli takes 4% less room than zlib.

use std::fs::File;
use std::num::NonZeroU64;
use zopfli::{Format, Options};

fn main() -> std::io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let options = Options {
        iteration_count: NonZeroU64::new(5).expect("not zero"),
        ..Options::default()
    };
    zopfli::compress(
        options,
        Format::Deflate,
        File::open(&args[1])?,
        File::create(&args[2])?,
    )
}
