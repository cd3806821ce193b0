//! The viewer, search and reader exports in one module, for the builds that inline their wasm.
//!
//! Three separate modules would each carry a copy of the code that they have in common.

use nqueens_wasm_reader as _;
use nqueens_wasm_search as _;
use nqueens_wasm_viewer as _;
