//! Stage 2: each recognizer scans the whole text and proposes the boards that it finds.

pub mod cells;
pub mod chess;
pub mod divided;
pub mod grids;
pub mod lists;
pub mod pictures;
pub mod proposal;
pub mod records;
pub mod roles;
pub mod rows;
pub mod sat;
pub mod statements;
pub mod table;
pub mod table_scanner;
pub mod tokens;
pub mod totals;
