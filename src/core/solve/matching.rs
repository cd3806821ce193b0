//! Checks whether each row can have its own column, ignoring diagonals. Backtracking would take far
//! too long to find that seventeen rows cannot share sixteen columns.

use crate::board::{Size, SquareSet};

/// The row that each column is given to.
type Owners = [Option<usize>; Size::MAX];

pub fn has_perfect_matching(open: &SquareSet) -> bool {
    let mut owners: Owners = [None; Size::MAX];
    (0..open.rows().len()).all(|row| augment(open.rows(), row, &mut 0, &mut owners))
}

/// Kuhn's algorithm: assigns `row` a column, reassigning other rows if necessary.
fn augment(rows: &[u32], row: usize, visited: &mut u32, owners: &mut Owners) -> bool {
    while rows[row] & !*visited != 0 {
        let col = (rows[row] & !*visited).trailing_zeros() as usize;
        *visited |= 1 << col;
        if owners[col].is_none_or(|owner| augment(rows, owner, visited, owners)) {
            owners[col] = Some(row);
            return true;
        }
    }
    false
}
