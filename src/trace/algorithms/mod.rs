//! One file for each algorithm. www/listings has the same ones as programs to read and run.

mod bitmask;
mod fewest;
mod flags;
mod merged;
mod scan;

pub use bitmask::Bitmask;
pub use fewest::Fewest;
pub use flags::Flags;
pub use merged::Merged;
pub use scan::Scan;
