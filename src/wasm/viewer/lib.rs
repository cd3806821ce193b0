//! The exports that every board needs: counting, listing, painting and writing.

mod canvas;
mod count;
mod rules;
mod solve;
mod symmetry;
mod writing;
